import type { Gate, PlaybackName, TickRange } from '../gate/gate.ts';
import { perGate } from '../gate/per-gate.ts';
import { asPlayed } from '../gate/targets.ts';
import { moveOf, type Move, type Way } from '../gate/timing.ts';
import type { LeafPlayer } from '../motion/leaf-player.ts';
import { PLAYBACKS } from './playbacks.ts';

const bothWays = perGate((): Partial<Record<Way, readonly LeafPlayer[]>> => ({}));

/** One for each leaf, in the source's coordinates. */
export function playersOf(gate: Gate, playback: PlaybackName, way: Way = 'opening'): readonly LeafPlayer[] {
  return (bothWays(gate, playback)[way] ??= PLAYBACKS[playback].players(asPlayed(gate, playback), way));
}

export const jamsOf = perGate((gate, playback) => PLAYBACKS[playback].jams(asPlayed(gate, playback)));

/** The timing of one way, as the gate's target plays it. */
export function playedMove(gate: Gate, way: Way, playback?: PlaybackName): Move {
  return moveOf(asPlayed(gate, playback).timing, way);
}

/** Equal for two ticks that have the same blocks. */
function stageOf(players: readonly LeafPlayer[], tick: number): string {
  return players.map((player) => player.stage(tick)).join();
}

/** Each run of ticks on which a gate shows one frame. */
export function stagesOf(
  gate: Gate,
  playback: PlaybackName,
  way: Way,
): (TickRange & { readonly stage: string })[] {
  const [players, { ticks }] = [playersOf(gate, playback, way), playedMove(gate, way, playback)];
  const stages: { stage: string; first: number; last: number }[] = [];
  for (let tick = 0; tick <= ticks; tick++) {
    const [stage, latest] = [stageOf(players, tick), stages.at(-1)];
    if (latest?.stage === stage) latest.last = tick;
    else stages.push({ stage, first: tick, last: tick });
  }
  return stages;
}
