// Where to put a block that jams a rehearsed gate, and which blocks to take away to free it.
import { isAir } from '../../../core/blocks/block-state.ts';
import { blockPos, cellKey, type BlockPos } from '../../../core/blocks/position.ts';
import { frameAt } from '../../../core/frames/frame.ts';
import { playedMove } from '../../../core/frames/players.ts';
import { departureTick } from '../../../core/frames/sequence.ts';
import { wayOf, type GateState, type Rehearsal } from '../../../core/rehearsal/state.ts';
import { isMoving } from '../../../core/rehearsal/status.ts';

/** A cell that it enters about half way through the rest of its move, or through its next one if it stands still. */
export function cellInTheWay({ gate, footprint, position, heading, shown }: GateState): BlockPos | undefined {
  const way = isMoving(position) ? wayOf(heading) : shown.way;
  const now = departureTick(gate, shown, way);
  const end = playedMove(gate, way).ticks;
  const isNear = ([x, y, z]: BlockPos): boolean =>
    [shown, { way, tick: now + 1 }].some((at) => footprint.fills(x, y, z, at));
  for (const tick of [Math.round((now + end) / 2), end]) {
    const free = frameAt(gate, tick, gate.playback, way).blocks.filter(({ pos }) => !isNear(pos));
    if (free.length > 0) return free[free.length >> 1]!.pos;
  }
  return undefined;
}

export function blocksInTheWay({ placed }: Rehearsal, { footprint }: GateState): BlockPos[] {
  const set = [...placed.values()].filter(({ pos, state }) => !isAir(state) && footprint.reaches(...pos));
  return [
    ...set.map(({ pos }) => blockPos(...pos)),
    ...footprint.obstacles.filter((pos) => !placed.has(cellKey(pos))),
  ];
}
