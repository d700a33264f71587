// Both APIs keep points, lists and conditions as JSON inside strings.
import { isNull, omitBy } from 'es-toolkit';
import { z } from 'zod';
import type { Vec3 } from '../blocks/position.ts';
import { guardSpawnSchema, passThroughConditionsSchema } from '../gate/settings.ts';

export const pointSchema = z.object({ x: z.number(), y: z.number(), z: z.number() });
export const pointsSchema = z.array(pointSchema);
export const guardSpawnsSchema = z.array(guardSpawnSchema);

/** A condition that is null is one that is not set, as .NET writes it. */
export const conditionsSchema = z
  .record(z.string(), z.unknown())
  .transform((all) => omitBy(all, isNull))
  .pipe(passThroughConditionsSchema);

export type Point = z.infer<typeof pointSchema>;

export function toPoint([x, y, z]: Vec3): Point {
  return { x, y, z };
}

export function fromPoint({ x, y, z }: Point): Vec3 {
  return [x + 0, y + 0, z + 0];
}

/** The value in a text, or undefined. Keys may lack their quotes, as in the specification's `{x:100, y:64, z:100}`. */
export function parseJsonText(text: string): unknown {
  for (const spelling of [text, text.replace(/([{,]\s*)([a-z]+)\s*:/gi, '$1"$2":')]) {
    try {
      return JSON.parse(spelling);
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Undefined where the text is blank or holds something else. */
export function readJsonText<T>(schema: z.ZodType<T>, text: unknown): T | undefined {
  return schema.safeParse(typeof text === 'string' ? parseJsonText(text) : text).data;
}

/** An empty list or object is the empty string, which is each such field's default. */
export function writeJsonText(value: object): string {
  return Object.values(value).some((item) => item !== undefined) ? JSON.stringify(value) : '';
}
