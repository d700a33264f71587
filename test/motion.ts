// Gates of any shape, and their frames as text, for the motion tests.
import { add, scale } from '../src/core/blocks/position.ts';
import { frameAt } from '../src/core/frames/frame.ts';
import { widthStep } from '../src/core/gate/facing.ts';
import { createGate } from '../src/core/gate/gate-json.ts';
import { defaultMotion } from '../src/core/gate/gate-types.ts';

/** One leaf whose columns have these heights. `motion` changes the type's default. */
export function archedGate({
  heights,
  type = 'DRAWBRIDGE',
  facing = 'south',
  anchor = [100, 64, 100],
  state = 'minecraft:oak_planks',
  motion = {},
  leaf = {},
  ...rest
}) {
  const cells = heights.flatMap((height, column) =>
    Array.from({ length: height }, (_, y) => add([0, y, 0], scale(widthStep(facing), column))),
  );
  const blocks = cells.map((at) => ({ at, state: typeof state === 'function' ? state(at) : state }));
  const leaves = [{ anchor, blocks, motion: { ...defaultMotion(type, facing, cells), ...motion }, ...leaf }];
  return createGate({ id: 'arched', name: 'Arched gate', type, facing, leaves, ...rest });
}

/** "x,y,z" for each block of a frame. */
export function cellsAt(gate, tick, playback) {
  return frameAt(gate, tick, playback).blocks.map(({ pos }) => pos.join());
}

/** "x,y,z state" for each block, sorted. */
export function linesOf(blocks) {
  return blocks.map(({ pos, state }) => `${pos.join()} ${state}`).sort();
}
