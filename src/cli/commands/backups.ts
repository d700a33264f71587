import type { Command } from 'commander';
import { count } from '../../core/base/text.ts';
import { listBackups } from '../../main/sources/restore.ts';
import { printJson } from '../io/output.ts';
import { openWithNotices } from '../io/source.ts';

export function register(program: Command): void {
  program
    .command('backups')
    .description("list the backups that were made before a world's saves, newest first")
    .argument('<world>', 'a world')
    .option('--json', 'print JSON')
    .action((path: string, options: { json?: true }) => {
      openWithNotices(path);
      const backups = listBackups(path);
      if (options.json) return printJson(backups);
      if (backups.length === 0) console.error('This world has no backups.');
      for (const { id, dimension, files, label } of backups)
        console.log(`${id}  ${dimension}  ${count(files.length, 'file')}  before: ${label}`);
    });
}
