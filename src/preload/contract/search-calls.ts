import { z } from 'zod';
import { posSchema } from '../../core/blocks/schemas.ts';
import type { SearchUpdate } from '../../core/capture/finder/find.ts';
import type { MapTile } from '../../core/map/tile.ts';
import { takes } from './call.ts';
import { editedSourceSchema } from './save-calls.ts';
import { dimensionSchema } from './source-calls.ts';

export const SEARCH_CALLS = {
  /** Works outward from a point, and reports gates as it finds them. */
  findGates: takes(
    editedSourceSchema.extend({
      from: posSchema,
      area: z.object({ min: posSchema, max: posSchema }).optional(),
    }),
  ).gives<void, SearchUpdate>(),
  /** Counted in regions. Nothing where the world has no such region. */
  mapTile: takes(dimensionSchema.extend({ x: z.int(), z: z.int() })).gives<MapTile | undefined>(),
};
