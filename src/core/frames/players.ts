import { mapValues } from 'es-toolkit';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import type { LeafPlayer } from '../motion/leaf-player.ts';
import { PLAYBACKS } from './playbacks.ts';

/** Remembers a result for as long as its gate lives. Gates are never changed in place. */
export function perGate<T>(
  make: (gate: Gate, playback: PlaybackName) => T,
): (gate: Gate, playback: PlaybackName) => T {
  const made = mapValues(PLAYBACKS, () => new WeakMap<Gate, T>());
  return (gate, playback) => {
    if (!made[playback].has(gate)) made[playback].set(gate, make(gate, playback));
    return made[playback].get(gate)!;
  };
}

/** One for each leaf, in the source's coordinates. */
export const playersOf = perGate((gate, playback): readonly LeafPlayer[] =>
  PLAYBACKS[playback].players(gate),
);

/** Equal for two frame ticks that have the same blocks. */
export function stageOf(players: readonly LeafPlayer[], tick: number): string {
  return players.map((player) => player.stage(tick)).join();
}
