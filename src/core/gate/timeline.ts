// All that the timeline adds to a gate, as one value. No server plays it, but it must survive a trip to one.
import { isNotNil } from 'es-toolkit';
import { z } from 'zod';
import { gateSchema, type Gate } from './gate.ts';
import { timingSchema } from './timing.ts';

export const timelineSchema = z.object({
  timing: z.object(timingSchema.omit({ durationTicks: true, tickRate: true }).shape),
  gate: z.object(gateSchema.pick({ cues: true, triggers: true, autoCloseTicks: true }).shape),
});

/** Nothing for a gate that has none of it. */
export function timelineOf(gate: Gate): z.infer<typeof timelineSchema> | undefined {
  const timeline = timelineSchema.parse({ timing: gate.timing, gate });
  return Object.values(timeline).flatMap(Object.values).some(isNotNil) ? timeline : undefined;
}
