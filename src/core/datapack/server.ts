// The server that commands are meant for, as far as it differs from the save that a gate came from.
import { z } from 'zod';
import { GatewrightError } from '../base/errors.ts';
import { listOf } from '../base/text.ts';
import type { Course } from '../course/course.ts';
import type { Gate } from '../gate/gate.ts';
import { dataPackVersionFor, type DataPackVersion } from './writing/version.ts';

export const serverSchema = z.object({
  /** Such as `1.21.4`. By default that of the newest save among the gates. */
  gameVersion: z.string().optional(),
  /** What the server calls the dimension, such as a Multiverse world's name. By default, what the save does. */
  dimension: z.string().optional(),
});
export type Server = z.infer<typeof serverSchema>;

type Placed = Gate | Course;

export function newestSave(gates: readonly Gate[]): number | null {
  const saves = gates.flatMap(({ source }) => source.dataVersion ?? []);
  return saves.length > 0 ? Math.max(...saves) : null;
}

/** What their pack is written for if the user names no version. */
export function defaultVersionOf(gates: readonly Gate[]): DataPackVersion {
  return dataPackVersionFor(newestSave(gates));
}

/** Gives each gate or course the dimension that the user has named. */
export function placer(all: readonly Placed[], typed: string | undefined): <T extends Placed>(each: T) => T {
  if (typed === undefined) return (each) => each;
  const dimensions = [...new Set(all.map(({ source }) => source.dimension))];
  if (dimensions.length > 1)
    throw new GatewrightError(
      `These stand in ${listOf(dimensions)}, so one name cannot serve. Export each dimension by itself.`,
    );
  const name = typed.trim().toLowerCase();
  const dimension = name.includes(':') ? name : `minecraft:${name.replace(/^(nether|end)$/, 'the_$1')}`;
  return (each) => ({ ...each, source: { ...each.source, dimension } });
}
