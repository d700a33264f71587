// What sets a gate off, beside a command.
import { z } from 'zod';
import { pathOf, type BlockState } from '../blocks/block-state.ts';
import { posSchema } from '../blocks/schemas.ts';
import { openObject } from './fields.ts';

export const MAX_TRIGGERS = 16;
export const MAX_TRIGGER_RANGE = 32;
/** Those that are a block of the world. */
const SWITCH_KINDS = ['lever', 'button', 'plate', 'redstone'] as const;

const works = z.enum(['structure', 'gate']).default('structure');

export const triggerSchema = z.discriminatedUnion('kind', [
  openObject({ kind: z.enum(SWITCH_KINDS), pos: posSchema, works }),
  openObject({ kind: z.literal('click'), works }),
  openObject({
    kind: z.literal('nearby'),
    range: z.number().min(1).max(MAX_TRIGGER_RANGE).default(4),
    works,
  }),
]);

export type Trigger = z.infer<typeof triggerSchema>;
export type Switch = Extract<Trigger, { pos: unknown }>;

/** Whether a player sets it off by being there, and not by hand. */
export function isSensor({ kind }: Trigger): boolean {
  return kind === 'plate' || kind === 'nearby';
}

/** Any other block is read for its redstone power. */
export function switchKindOf(state: BlockState): Switch['kind'] {
  const path = pathOf(state);
  if (path === 'lever') return 'lever';
  if (path.endsWith('_button')) return 'button';
  return path.endsWith('_pressure_plate') ? 'plate' : 'redstone';
}

export const TRIGGER_WORDS: Record<Trigger['kind'], string> = {
  lever: 'a lever',
  button: 'a button',
  plate: 'a pressure plate',
  redstone: 'redstone power',
  click: 'a click',
  nearby: 'a player nearby',
};
