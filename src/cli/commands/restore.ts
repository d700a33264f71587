import type { Command } from 'commander';
import { restoreBackup } from '../../main/worlds/saving/restore.ts';

export function register(program: Command): void {
  program
    .command('restore')
    .description("put back a world's region files as they were before a save")
    .argument('<world>', 'a world')
    .argument('[backup]', 'an id from the backups command (default: the newest)')
    .action((path: string, id: string | undefined) => {
      const { restored, backup } = restoreBackup(path, id);
      console.log(
        backup
          ? `Restored ${restored.id}. To undo this, restore ${backup.id}.`
          : `The world already is as in ${restored.id}.`,
      );
    });
}
