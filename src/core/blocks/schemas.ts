// Positions and block states as they are read from files and from other processes.
import { z } from 'zod';
import { blockState, isStateSyntax, nameOf, propertiesOf, type BlockState } from './block-state.ts';
import type { BlockPos, Vec3 } from './position.ts';

/** A little past the game's world border. */
export const MAX_COORDINATE = 32_000_000;

export function triple<T extends Vec3>(part: z.ZodNumber): z.ZodType<T, Vec3> {
  return z.tuple([part, part, part]) as unknown as z.ZodType<T, Vec3>;
}

export const posSchema = triple<BlockPos>(z.int().min(-MAX_COORDINATE).max(MAX_COORDINATE));

export const stateSchema = z
  .string()
  .refine(isStateSyntax, 'Not a block state such as minecraft:oak_log[axis=y]')
  .transform((text) => blockState(nameOf(text as BlockState), propertiesOf(text as BlockState)));
