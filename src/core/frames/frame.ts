// A gate's frames in any playback, cached for as long as the gate lives. Start with `frameAt` below. playbacks.ts
// lists the playbacks, and sweep.ts goes through every frame once, for the checks and the timeline.
import { clamp } from 'es-toolkit';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import { perGate } from '../gate/per-gate.ts';
import type { Instant, Way } from '../gate/timing.ts';
import { drawFrame, type Frame } from '../motion/leaf-player.ts';
import { jamsOf, playedMove, playersOf } from './players.ts';

/** Only the latest is kept: drawing is cheap, and a hundred open gates must stay small. */
const latestOf = perGate((): { stage?: string; frame?: Frame } => ({}));

/** The gate's blocks `tick` ticks after it starts to move, if nothing jams. */
export function frameAt(
  gate: Gate,
  tick: number,
  playback: PlaybackName = gate.playback,
  way: Way = 'opening',
): Frame {
  return cachedFrame(
    gate,
    playback,
    way,
    gate.leaves.map(() => tick),
  );
}

/** The same, but a leaf that jams on itself stays where it does. */
export function playedFrame(
  gate: Gate,
  { way, tick }: Instant,
  playback: PlaybackName = gate.playback,
): Frame {
  const stopOf = (leaf: number): number =>
    jamsOf(gate, playback).find((jam) => jam.way === way && jam.leaf === leaf)?.tick ?? Infinity;
  return cachedFrame(
    gate,
    playback,
    way,
    gate.leaves.map((_, leaf) => Math.min(tick, stopOf(leaf))),
  );
}

/** For a frame that is shown beside the current one, and must not take its place in the cache. */
export function uncachedFrame(gate: Gate, { way, tick }: Instant, playback: PlaybackName): Frame {
  return drawFrame(
    playersOf(gate, playback, way),
    gate.leaves.map(() => tick),
  );
}

function cachedFrame(gate: Gate, playback: PlaybackName, way: Way, wanted: readonly number[]): Frame {
  const players = playersOf(gate, playback, way);
  const ticks = wanted.map((tick) => clamp(Math.floor(tick), 0, playedMove(gate, way, playback).ticks));
  const stage = players.map((player, leaf) => player.stage(ticks[leaf]!)).join();
  const latest = latestOf(gate, playback);
  if (latest.frame && latest.stage === stage) return latest.frame;
  latest.frame = drawFrame(players, ticks);
  latest.stage = stage;
  return latest.frame;
}
