import { z } from 'zod';
import type { ClientJar } from '../../core/mesh/client-jar.ts';
import type { PacksRead } from '../../core/mesh/resource-pack.ts';
import { nothing, takes } from './call.ts';

export const packChoiceSchema = z.object({
  /** `auto` for the installed version that suits the world, `none`, or a path. */
  jar: z.string(),
  /** Paths. The first wins, as at the top of the game's list. */
  packs: z.array(z.string()),
});

export type PackChoice = z.infer<typeof packChoiceSchema>;

export const FIRST_PACK_CHOICE: PackChoice = { jar: 'auto', packs: [] };

export const PACK_CALLS = {
  /** What the user last chose, and the client jars on this computer. */
  packChoice: takes(nothing).gives<{ choice: PackChoice; jars: ClientJar[] }>(),
  setPackChoice: takes(packChoiceSchema).gives<void>(),
  readPacks: takes(z.array(z.string())).gives<PacksRead>(),
};

/** The files that a choice names. */
export function pathsIn({ jar, packs }: PackChoice): string[] {
  return jar === 'auto' || jar === 'none' ? packs : [...packs, jar];
}
