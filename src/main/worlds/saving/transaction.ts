// Replaces some files of one folder of regions, all or none. docs/saving.md lists the steps.
import { accessSync, constants, lstatSync, statSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { GatewrightError } from '../../../core/errors.ts';
import { fileError } from '../../files.ts';
import type { DimensionFolder } from '../layout.ts';
import { readSeed } from '../level.ts';
import { disk, stampOf } from '../storage.ts';
import {
  BACKUP_VERSION,
  MANIFEST,
  newBackupId,
  pruneBackups,
  shelfOf,
  type Backup,
  type Manifest,
} from './backups.ts';
import { Checksum, contentOf, type Content } from './content.ts';
import { JOURNAL, JOURNAL_VERSION, jsonContent, STAGED, type Change } from './journal.ts';
import { finish, rollBack } from './recovery.ts';
import { changedOnDisk, SaveRefusal } from './refusal.ts';
import type { Access, Writer } from './writer.ts';

/** A file as it was when the save read it. One that did not exist has only its name. */
export interface Original {
  readonly name: string;
  readonly stats: Stats | undefined;
}

export interface Replacement {
  readonly original: Original;
  /** A file that is kept is only backed up. */
  readonly content: Content | 'removed' | 'kept';
}

export function readOriginal(folder: string, name: string): Original {
  const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
  if (stats?.isSymbolicLink())
    throw new SaveRefusal('read-only', `${name} is a link. Open the world that it leads to.`);
  return { name, stats };
}

/**
 * The caller holds the lock. Files are put in place in the order given, and are taken one at a time,
 * so a save of any size fits in memory. Gives no backup where there was nothing to replace.
 */
export function replaceFiles(
  { regions: folder, root }: DimensionFolder,
  label: string,
  replacements: Iterable<Replacement>,
  writer: Writer,
): Backup | undefined {
  let save: Save | undefined;
  let backup: Backup;
  try {
    for (const replacement of replacements) {
      if (!save) (save = new Save(folder, writer)).begin();
      save.stage(replacement);
    }
    if (!save) return undefined;
    backup = save.commit(label, readSeed(disk, root));
  } catch (error) {
    if (save) ignoringFailure(() => rollBack(folder, save!.backupFolder, writer));
    if (error instanceof GatewrightError) throw error;
    const { path = folder } = error as NodeJS.ErrnoException;
    throw new GatewrightError(`${fileError('write', path, error).message} Nothing was saved.`, {
      cause: error,
    });
  }

  try {
    writer.syncFolder(folder);
    finish(folder, save.changes, writer);
  } catch (error) {
    const advice = 'The save is safely stored, and will be finished when the world is next opened here.';
    throw new GatewrightError(`${fileError('write', folder, error).message} ${advice}`, { cause: error });
  }
  ignoringFailure(() => pruneBackups(backup, writer));
  return backup;
}

/** For tidying, which a later open or save takes up again. */
function ignoringFailure(tidy: () => void): void {
  try {
    tidy();
  } catch {
    return;
  }
}

class Save {
  readonly backupFolder: string;
  readonly changes: Change[] = [];
  readonly #id: string;
  readonly #folder: string;
  readonly #writer: Writer;
  readonly #backedUp: Manifest['files'] = [];
  readonly #stamps = new Map<string, string | undefined>();

  constructor(folder: string, writer: Writer) {
    const shelf = shelfOf(folder);
    this.#id = newBackupId(shelf);
    this.backupFolder = join(shelf, this.#id);
    this.#folder = folder;
    this.#writer = writer;
  }

  begin(): void {
    this.#writer.write(
      join(this.#folder, JOURNAL),
      jsonContent({ version: JOURNAL_VERSION, backup: this.#id }),
    );
    this.#writer.makeFolder(this.backupFolder);
  }

  stage({ original, content }: Replacement): void {
    const { name, stats } = original;
    const path = join(this.#folder, name);
    const before = Checksum.of(path);
    const isChanged = content !== 'kept';
    // Renaming would get past a file that its owner has made read-only.
    if (isChanged && stats) accessSync(path, constants.W_OK);
    this.#stamps.set(name, stats && stampOf(stats));
    this.#backedUp.push({ name, checksum: before });
    this.#backUp(original, isChanged);
    if (!isChanged) return;

    const { uid, gid, mode } = stats ?? statSync(this.#folder);
    const after = new Checksum();
    if (content !== 'removed')
      this.#stageFile(name, after.passing(content), { uid, gid, mode: mode & 0o666 });
    this.changes.push({ name, before, after: content === 'removed' ? null : after.value });
  }

  commit(label: string, seed: number | undefined): Backup {
    const [folder, writer] = [this.#folder, this.#writer];
    const created = new Date().toISOString();
    const manifest: Manifest = {
      version: BACKUP_VERSION,
      created,
      label,
      regions: folder,
      seed,
      files: this.#backedUp,
    };
    writer.write(join(this.backupFolder, MANIFEST), jsonContent(manifest));
    writer.syncFolder(this.backupFolder);
    writer.syncFolder(dirname(this.backupFolder));

    this.#stageFile(
      JOURNAL,
      jsonContent({ version: JOURNAL_VERSION, backup: this.#id, changes: this.changes }),
    );
    writer.syncFolder(folder);
    // Versions before 1.16, and other tools, write without taking the lock.
    for (const [name, stamp] of this.#stamps) {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      if ((stats && stampOf(stats)) !== stamp) throw changedOnDisk(name);
    }
    writer.rename(join(folder, JOURNAL + STAGED), join(folder, JOURNAL));
    return { ...manifest, id: this.#id, folder: this.backupFolder };
  }

  #stageFile(name: string, content: Content, access?: Access): void {
    const path = join(this.#folder, name + STAGED);
    this.#writer.remove(path);
    this.#writer.write(path, content, access);
  }

  /** A file that is about to leave the world is never written to again, so on the same disk a link is enough. */
  #backUp({ name, stats }: Original, isLeaving: boolean): void {
    if (!stats) return;
    const path = join(this.backupFolder, name);
    try {
      if (isLeaving && stats.nlink === 1) return this.#writer.link(join(this.#folder, name), path);
    } catch {
      // It is on another disk, or one that has no links.
    }
    this.#writer.write(path, contentOf(join(this.#folder, name)));
  }
}
