// The note that a save leaves beside the regions, from which the next open finishes it or rolls it back.
import { basename, join } from 'node:path';
import { z } from 'zod';
import { GatewrightError } from '../../../core/errors.ts';
import { MEGABYTE } from '../limits.ts';
import { disk, readWhole } from '../storage.ts';
import type { Content } from './content.ts';

export const JOURNAL = 'gatewright-save.json';
export const JOURNAL_VERSION = 1;
/** Added to a file's name while its new content waits beside it. */
export const STAGED = '.gatewright-new';

/** A world may come from anywhere, so names that are read from it must not lead out of their folder. */
export const fileNameSchema = z.string().refine((name) => name === basename(name) && /[^.]/.test(name));
export const backupIdSchema = z.string().regex(/^\d{8}-\d{6}-\d{3}$/);

const changeSchema = z.object({
  name: fileNameSchema,
  /** Checksums, or null for no file. */
  before: z.string().nullable(),
  after: z.string().nullable(),
});

const journalSchema = z.object({
  version: z.literal(JOURNAL_VERSION),
  backup: backupIdSchema,
  /** In the order in which they are to be made. Listing them is what commits the save. */
  changes: z
    .array(changeSchema.refine(({ name, after }) => after !== null || name.endsWith('.mcc')))
    .optional(),
});

export type Change = z.infer<typeof changeSchema>;
export type Journal = z.infer<typeof journalSchema>;

export function hasJournal(folder: string): boolean {
  return disk.stat(join(folder, JOURNAL)) !== undefined;
}

/** Undefined for one that was cut short, which can only happen before anything else is written. */
export function readJournal(folder: string): Journal | undefined {
  const json = readJson(join(folder, JOURNAL));
  if (z.object({ version: z.number().gt(JOURNAL_VERSION) }).safeParse(json).success)
    throw new GatewrightError('A newer Gatewright has left a save unfinished. Open the world with that one.');
  return journalSchema.safeParse(json).data;
}

export function readJson(path: string): unknown {
  const text = readWhole(disk, path, 16 * MEGABYTE)?.toString() ?? '';
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function jsonContent(value: object): Content {
  return [Buffer.from(`${JSON.stringify(value, null, 2)}\n`)];
}
