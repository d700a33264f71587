// Small gates and block sources for tests.
import { join } from 'node:path';
import { AIR, parseState } from '../src/core/blocks/block-state.ts';
import { cellsOf } from '../src/core/blocks/box.ts';
import { add, cellKey, scale } from '../src/core/blocks/position.ts';
import { widthStep } from '../src/core/gate/facing.ts';
import { createGate } from '../src/core/gate/gate-json.ts';
import { defaultMotion } from '../src/core/gate/gate-types.ts';
import { writeGateFile } from '../src/main/library/gate-files.ts';
import { scratchFolder } from './scratch.ts';

/** A source of air in which boxes `[min, max, state]` are filled, later ones over earlier ones. */
export function sourceOf(...boxes) {
  const cells = new Map();
  for (const [min, max, state] of boxes) {
    const cell = ['ungenerated', 'damaged', 'not-loaded', 'outside'].includes(state)
      ? state
      : parseState(state);
    for (const pos of cellsOf({ min, max })) cells.set(cellKey(pos), cell);
  }
  return { blockAt: (x, y, z) => cells.get(cellKey([x, y, z])) ?? AIR };
}

/** A flat rectangular gate with its type's default motion. The anchor is its bottom left block. */
export function rectangularGate({
  type = 'SLIDING',
  facing = 'south',
  width = 4,
  height = 5,
  anchor = [100, 64, 100],
  state = 'minecraft:oak_planks',
  ...rest
} = {}) {
  const leaf = (firstColumn, columns, side) => {
    const cells = [];
    for (let y = 0; y < height; y++) {
      for (let column = 0; column < columns; column++)
        cells.push(add([0, y, 0], scale(widthStep(facing), column)));
    }
    return {
      anchor: add(anchor, scale(widthStep(facing), firstColumn)),
      motion: defaultMotion(type, facing, cells, side),
      blocks: cells.map((at) => ({ at, state })),
    };
  };
  const half = Math.ceil(width / 2);
  const leaves =
    type === 'DOUBLE_DOORS' ? [leaf(0, half, 'left'), leaf(half, width - half, 'right')] : [leaf(0, width)];
  return createGate({ id: 'test-gate', name: 'Test gate', type, facing, leaves, ...rest });
}

/** Saves a gate for the running test, and gives its path. */
export function gateFile(gate, folder = scratchFolder()) {
  const path = join(folder, `${gate.id}.gate.json`);
  writeGateFile(path, gate);
  return path;
}
