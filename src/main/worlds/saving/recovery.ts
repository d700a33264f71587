// Ends a save that was cut off: forward if it was committed, and otherwise back.
import { basename, join } from 'node:path';
import { messageOf } from '../../../core/errors.ts';
import type { Layout } from '../layout.ts';
import { disk } from '../storage.ts';
import { MANIFEST, readBackup, shelfOf } from './backups.ts';
import { Checksum } from './content.ts';
import { hasJournal, JOURNAL, jsonContent, readJournal, STAGED, type Change } from './journal.ts';
import { withSessionLock } from './session-lock.ts';
import { diskWriter, type Writer } from './writer.ts';

/** Gives a sentence for the user about each save that it found. It writes nothing where there is none. */
export function recoverWorld(layout: Layout, writer: Writer = diskWriter): string[] {
  return layout.dimensions
    .filter(({ regions }) => hasJournal(regions))
    .flatMap((dimension) => {
      try {
        return withSessionLock(layout, dimension, () => recover(dimension.regions, writer)) ?? [];
      } catch (error) {
        return `A save of ${dimension.name} is unfinished, and cannot be ended now. ${messageOf(error)}`;
      }
    });
}

/** The caller holds the lock. */
export function recover(folder: string, writer: Writer): string | undefined {
  if (!hasJournal(folder)) return undefined;
  const journal = readJournal(folder);
  const backup = journal && join(shelfOf(folder), journal.backup);
  if (!backup || !journal.changes) {
    rollBack(folder, backup, writer);
    return 'An interrupted save was rolled back. The world is as it was before it.';
  }

  const checksumAt = (name: string): string | null => Checksum.of(join(folder, name));
  const pending = journal.changes.filter(({ name, after }) =>
    disk.stat(join(folder, after ? name + STAGED : name)),
  );
  const obstacle = pending.find(
    ({ name, before, after }) => checksumAt(name) !== before || checksumAt(name + STAGED) !== after,
  );
  if (!obstacle) {
    finish(folder, pending, writer);
    return 'An interrupted save was finished.';
  }

  // The game has run since, and what it wrote is worth more than the rest of the edits.
  const isUntouched = pending.length === journal.changes.length;
  if (!isUntouched) dropFromBackup(backup, pending, writer);
  // The journal goes first, or a file that is no longer staged would pass for one that was put in place.
  writer.remove(join(folder, JOURNAL));
  rollBack(folder, isUntouched ? backup : undefined, writer);
  const outcome = isUntouched
    ? 'None of its edits were made.'
    : `Some of its edits were made. Restore backup ${basename(backup)} to undo them.`;
  return `An interrupted save was given up, since ${obstacle.name} has changed since. ${outcome}`;
}

export function finish(folder: string, changes: readonly Change[], writer: Writer): void {
  for (const { name, after } of changes) {
    if (after) writer.rename(join(folder, name + STAGED), join(folder, name));
    else writer.remove(join(folder, name));
  }
  writer.syncFolder(folder);
  writer.remove(join(folder, JOURNAL));
}

export function rollBack(folder: string, backup: string | undefined, writer: Writer): void {
  if (backup) writer.remove(backup);
  for (const name of [...disk.names(folder)]) if (name.endsWith(STAGED)) writer.remove(join(folder, name));
  writer.remove(join(folder, JOURNAL));
}

/** A file that was never replaced needs no restoring, and its backup may be a link to the one in use. */
function dropFromBackup(path: string, changes: readonly Change[], writer: Writer): void {
  const backup = readBackup(path);
  if (!backup) return;
  const { id, folder, ...manifest } = backup;
  const dropped = new Set(changes.map(({ name }) => name));
  const staged = join(folder, MANIFEST + STAGED);
  writer.remove(staged);
  writer.write(
    staged,
    jsonContent({ ...manifest, files: manifest.files.filter(({ name }) => !dropped.has(name)) }),
  );
  writer.rename(staged, join(folder, MANIFEST));
  for (const name of dropped) writer.remove(join(folder, name));
}
