import type { Command } from 'commander';
import { restoreBackup, restoreWarning } from '../../main/sources/restore.ts';
import { warn } from '../io/output.ts';
import { openWithNotices } from '../io/source.ts';

export function register(program: Command): void {
  program
    .command('restore')
    .description("put back a world's region files as they were before a save")
    .argument('<world>', 'a world')
    .argument('[backup]', 'an id from the backups command (default: the newest)')
    .action((path: string, id: string | undefined) => {
      openWithNotices(path);
      const warning = restoreWarning(path, id);
      if (warning) warn(warning);
      const { restored, backup } = restoreBackup(path, id);
      console.log(
        backup
          ? `Restored ${restored.id}. To undo this, restore ${backup.id}.`
          : `The world already is as in ${restored.id}.`,
      );
    });
}
