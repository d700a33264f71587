// The gates of a structure move as one sequence. Its clock counts from when it is set off, and each gate
// starts once that has reached the gate's delay.
import { clamp } from 'es-toolkit';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import { asPlayed } from '../gate/targets.ts';
import type { Instant, Way } from '../gate/timing.ts';
import { joiningTick, progressAt } from '../motion/clock.ts';
import { playedMove } from './players.ts';

export function sequenceTicks(gates: readonly Gate[], way: Way, playback?: PlaybackName): number {
  return Math.max(
    0,
    ...gates.map((gate) => playedMove(gate, way, playback)).map(({ delay, ticks }) => delay + ticks),
  );
}

/** How far into its own move a gate is. It keeps any fraction of a tick. */
export function instantIn(gate: Gate, { way, tick }: Instant, playback?: PlaybackName): Instant {
  const { delay, ticks } = playedMove(gate, way, playback);
  return { way, tick: clamp(tick - delay, 0, ticks) };
}

export function progressOf(gate: Gate, { way, tick }: Instant, playback?: PlaybackName): number {
  return progressAt(asPlayed(gate, playback).timing, way, tick);
}

/** The tick of a way that a gate goes on from, when it is sent while it shows an instant. */
export function departureTick(gate: Gate, at: Instant, way: Way, playback?: PlaybackName): number {
  if (at.way === way) return at.tick;
  return joiningTick(asPlayed(gate, playback).timing, way, progressOf(gate, at, playback));
}

export interface Departure {
  /** How many ticks it stays as it is. */
  readonly wait: number;
  /** The tick of its move that it then goes on from. */
  readonly tick: number;
}

/**
 * Sets a sequence off from wherever its gates are. Each holds still until the sequence comes to the progress that it
 * has, so nothing jumps and the order is kept. A sequence that turns round skips ahead to the first such moment.
 */
export function departures(
  stands: readonly { readonly gate: Gate; readonly at: Instant }[],
  way: Way,
  playback?: PlaybackName,
): Departure[] {
  const joins = stands.map(({ gate, at }) => {
    const { delay, ticks } = playedMove(gate, way, playback);
    const tick = departureTick(gate, at, way, playback);
    return { tick, clock: delay + tick, isThere: tick === ticks };
  });
  const isMidway = joins.some(({ tick }) => tick > 0);
  const start = isMidway ? Math.min(...joins.filter(({ isThere }) => !isThere).map(({ clock }) => clock)) : 0;
  return joins.map(({ tick, clock, isThere }) => ({ tick, wait: isThere ? 0 : clock - start }));
}
