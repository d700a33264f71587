// Where to put a block that jams a rehearsed gate, and which blocks to take away to free it.
import { isAir } from '../../../core/blocks/block-state.ts';
import { blockPos, cellKey, type BlockPos } from '../../../core/blocks/position.ts';
import { frameAt } from '../../../core/frames/frame.ts';
import type { GateState, Rehearsal } from '../../../core/rehearsal/state.ts';

/** A cell that it enters about half way through the rest of its move, or through its next one if it stands still. */
export function cellInTheWay({
  gate,
  footprint,
  position,
  heading,
  travel,
}: GateState): BlockPos | undefined {
  const opens = position === 'closed' || (position !== 'open' && heading === 1);
  const end = opens ? gate.timing.durationTicks : 0;
  for (const tick of [Math.round((travel + end) / 2), end]) {
    const free = frameAt(gate, tick).blocks.filter(
      ({ pos }) => !footprint.fills(pos[0], pos[1], pos[2], travel - 1, travel + 1),
    );
    if (free.length > 0) return free[free.length >> 1]!.pos;
  }
  return undefined;
}

export function blocksInTheWay({ placed }: Rehearsal, { gate, footprint }: GateState): BlockPos[] {
  const set = [...placed.values()].filter(
    ({ pos, state }) => !isAir(state) && footprint.fills(...pos, 0, gate.timing.durationTicks),
  );
  return [
    ...set.map(({ pos }) => blockPos(...pos)),
    ...footprint.obstacles.filter((pos) => !placed.has(cellKey(pos))),
  ];
}
