// Each time that a gate's cues play, as its target plays them.
import { jamsOf, playedMove } from '../frames/players.ts';
import type { Cue } from '../gate/cues.ts';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import { perGate } from '../gate/per-gate.ts';
import { asPlayed } from '../gate/targets.ts';
import type { Instant, Way } from '../gate/timing.ts';
import { cueTicks } from '../motion/cue-ticks.ts';

export interface Firing {
  readonly gate: Gate;
  readonly cue: Cue;
  /** Where the gate is in its own move. */
  readonly at: Instant;
  /** On the clock of what is playing: a structure's sequence, or a rehearsal. */
  readonly tick: number;
}

const bothWays = perGate((gate, playback): Firing[] => {
  const { cues = [], timing } = asPlayed(gate, playback);
  return cues.flatMap((cue) => {
    const { way } = cue;
    const { delay } = playedMove(gate, way, playback);
    const jammedAt = Math.min(...jamsOf(gate, playback).flatMap((jam) => (jam.way === way ? jam.tick : [])));
    return cueTicks(timing, cue)
      .filter((tick) => tick <= jammedAt)
      .map((tick) => ({ gate, cue, at: { way, tick }, tick: delay + tick }));
  });
});

/** On the clock of its structure's sequence. None plays past a jam. */
export function firingsOf(gate: Gate, way: Way, playback?: PlaybackName): Firing[] {
  return bothWays(gate, playback).filter(({ at }) => at.way === way);
}

/**
 * Those that play as a gate steps into a frame. Those of a move's start wait for its first step, as in a data pack.
 * @param now The tick of the step, on the caller's clock.
 */
export function firingsOfStep(gate: Gate, { way, tick }: Instant, now: number): Firing[] {
  return bothWays(gate)
    .filter(({ at }) => at.way === way && Math.max(1, at.tick) === tick)
    .map((firing) => ({ ...firing, tick: now }));
}
