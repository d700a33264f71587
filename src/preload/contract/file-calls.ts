import { z } from 'zod';
import { takes } from './call.ts';

const filterSchema = z.object({ name: z.string(), extensions: z.array(z.string()) });

/** A source is a world or a schematic. */
export type PathKind = 'gate' | 'gate-folder' | 'course' | 'scenario' | 'batch-list' | 'source';

export const FILE_CALLS = {
  /** Only a path that the user chose, here or by dropping it, is accepted by other calls. Empty if cancelled. */
  choosePaths: takes(
    z.object({
      title: z.string(),
      pick: z.enum(['file', 'files', 'folder']),
      filter: filterSchema.optional(),
    }),
  ).gives<string[]>(),
  kindsOf: takes(z.array(z.string()).readonly()).gives<PathKind[]>(),
  readText: takes(z.string()).gives<string>(),
  /** Asks where, writes there, and gives the path. Null if cancelled. */
  saveAs: takes(
    z.object({
      title: z.string(),
      name: z.string(),
      /** With its dot, such as `.gate.json`. */
      extension: z.string().regex(/^(\.[a-z]+)+$/),
      content: z.union([z.string(), z.instanceof(Uint8Array)]),
    }),
  ).gives<string | null>(),
  /** Writes a gate, course or scenario that was opened or saved before, but never over a world or schematic. */
  saveJson: takes(z.object({ path: z.string(), text: z.string() })).gives<void>(),
};
