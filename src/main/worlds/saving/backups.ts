// Each save keeps the files that it replaces, in a folder of their own under the home folder.
import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { compareText } from '../../../core/text.ts';
import { safeFileName } from '../../files.ts';
import { homePath } from '../../home.ts';
import type { DimensionFolder } from '../layout.ts';
import { readSeed } from '../level.ts';
import { disk } from '../storage.ts';
import { backupIdSchema, fileNameSchema, readJson } from './journal.ts';
import type { Writer } from './writer.ts';

export const MANIFEST = 'backup.json';
export const BACKUP_VERSION = 1;
/** For each dimension. */
export const BACKUPS_KEPT = 100;

const manifestSchema = z.object({
  version: z.literal(BACKUP_VERSION),
  created: z.iso.datetime(),
  /** What it was made before. */
  label: z.string(),
  /** The folder that its files came from. */
  regions: z.string(),
  /** The world's, where it is known. Another world may later take the same path. */
  seed: z.number().optional(),
  /** A file that did not exist has no checksum. */
  files: z.array(z.object({ name: fileNameSchema, checksum: z.string().nullable() })),
});

export type Manifest = z.infer<typeof manifestSchema>;

export interface Backup extends Manifest {
  /** The time at which it was made, in UTC: `20260131-174502-031`. */
  readonly id: string;
  readonly folder: string;
}

/** The folder of all the backups of one folder of regions. */
export function shelfOf(regions: string): string {
  const real = realpathSync.native(regions);
  const hash = createHash('sha256').update(real).digest('hex').slice(0, 12);
  return homePath('backups', `${safeFileName(basename(dirname(real)))}-${hash}`);
}

/** Newest first. */
function idsOn(shelf: string): string[] {
  const ids = [...disk.names(shelf)].filter((name) => backupIdSchema.safeParse(name).success);
  return ids.sort((a, b) => compareText(b, a));
}

export function newBackupId(shelf: string): string {
  for (let time = Date.now(); ; time++) {
    const id = new Date(time).toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
    if (!disk.stat(join(shelf, id))) return id;
  }
}

export function readBackup(folder: string): Backup | undefined {
  const manifest = manifestSchema.safeParse(readJson(join(folder, MANIFEST))).data;
  return manifest && { ...manifest, id: basename(folder), folder };
}

export function backupsOf({ regions, root }: DimensionFolder): Backup[] {
  if (!disk.stat(regions)) return [];
  const shelf = shelfOf(regions);
  const seed = readSeed(disk, root);
  return idsOn(shelf)
    .flatMap((id) => readBackup(join(shelf, id)) ?? [])
    .filter((backup) => backup.seed === undefined || seed === undefined || backup.seed === seed);
}

/** Removes the oldest, but never the one just made, whatever the clock says. */
export function pruneBackups({ folder, id }: Backup, writer: Writer): void {
  const others = idsOn(dirname(folder)).filter((other) => other !== id);
  for (const old of others.slice(BACKUPS_KEPT - 1)) writer.remove(join(dirname(folder), old));
}
