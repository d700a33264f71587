// What a gate sounds and looks like as it moves, beside its blocks.
import { z } from 'zod';
import { RESOURCE_NAME } from '../blocks/block-state.ts';
import { openObject } from './fields.ts';
import { MAX_DURATION_TICKS, WAYS } from './timing.ts';

export const MAX_CUES = 32;
const CUE_KINDS = ['sound', 'particles'] as const;

export const cueSchema = openObject({
  kind: z.enum(CUE_KINDS),
  /** The game's name for the sound event or particle. It goes into commands, so it is held to the game's syntax. */
  id: z.string().max(128).regex(RESOURCE_NAME, 'Must be a name such as minecraft:block.chain.place'),
  way: z.enum(WAYS),
  /** How much of the move is done when it plays: 0 at the start, and 1 at the end. */
  at: z.number().min(0).max(1).default(0),
  /** Plays it again this often, for as long as the gate moves. */
  everyTicks: z.int().min(1).max(MAX_DURATION_TICKS).optional(),
  volume: z.number().min(0).max(4).default(1),
  pitch: z.number().min(0.5).max(2).default(1),
  /** Of particles. */
  count: z.int().min(1).max(200).default(20),
});

export type Cue = z.infer<typeof cueSchema>;
