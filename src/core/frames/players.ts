import type { BlockState } from '../blocks/block-state.ts';
import { stateInVersion } from '../blocks/state-in-version.ts';
import { originOf, type Gate, type PlaybackName } from '../gate/gate.ts';
import { KNK_DATA_VERSION } from '../motion/knk/door.ts';
import { knkDoors } from '../motion/knk/doors.ts';
import { knkPlayer } from '../motion/knk/knk.ts';
import type { LeafPlayer } from '../motion/leaf-player.ts';
import { solidPlayer } from '../motion/solid/solid.ts';

/** Remembers a result for as long as its gate lives. Gates are never changed in place. */
export function perGate<T>(
  make: (gate: Gate, playback: PlaybackName) => T,
): (gate: Gate, playback: PlaybackName) => T {
  const made = { solid: new WeakMap<Gate, T>(), knk: new WeakMap<Gate, T>() };
  return (gate, playback) => {
    if (!made[playback].has(gate)) made[playback].set(gate, make(gate, playback));
    return made[playback].get(gate)!;
  };
}

/** One for each leaf, in the source's coordinates. */
export const playersOf = perGate((gate, playback): readonly LeafPlayer[] =>
  playback === 'knk'
    ? knkPlayers(gate)
    : gate.leaves.map((leaf) => solidPlayer(leaf, gate.facing, gate.timing.durationTicks)),
);

/** Equal for two frame ticks that have the same blocks. */
export function stageOf(players: readonly LeafPlayer[], tick: number): string {
  return players.map((player) => player.stage(tick)).join();
}

function knkPlayers(gate: Gate): LeafPlayer[] {
  const [east, up, south] = originOf(gate);
  const spellings = new Map<BlockState, BlockState>();
  const blocks = gate.leaves.flatMap((leaf) => leaf.blocks.concat(leaf.openBlocks ?? []));
  for (const state of new Set(blocks.map((block) => block.state)))
    spellings.set(stateInVersion(state, KNK_DATA_VERSION) ?? state, state);

  return knkDoors(gate).doors.map((door) => {
    const player = knkPlayer(door, spellings);
    return {
      stage: (tick) => player.stage(tick),
      draw: (tick, put) => player.draw(tick, (x, y, z, state) => put(x - east, y - up, z - south, state)),
    };
  });
}
