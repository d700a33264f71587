// When a gate's cues play.
import { range } from 'es-toolkit';
import type { Cue } from '../gate/cues.ts';
import { moveOf, type Timing, type Way } from '../gate/timing.ts';
import { tickReaching } from './clock.ts';
import { furthestEased } from './easing.ts';

/** The ticks of its move on which a cue plays. One that repeats stops once the gate has arrived. */
export function cueTicks(timing: Timing, { way, at, everyTicks }: Cue): number[] {
  const move = moveOf(timing, way);
  const [first, arrival] = [tickReaching(move, at), tickReaching(move, 1)];
  return everyTicks ? range(first, Math.max(arrival, first + 1), everyTicks) : [first];
}

/** The `at` that puts a cue on a tick. */
export function cueShareAt(timing: Timing, way: Way, tick: number): number {
  const { ticks, easing } = moveOf(timing, way);
  return Math.floor(furthestEased(easing, tick / ticks) * 1e6) / 1e6;
}
