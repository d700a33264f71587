// Somewhere for a gate to stand that was built in no world.
import type { BlockSource } from '../blocks/block-source.ts';
import { AIR } from '../blocks/block-state.ts';
import { CellSet } from '../blocks/cell-set.ts';
import { dot, type Vec3 } from '../blocks/position.ts';
import { sweepOf } from '../frames/sweep.ts';
import { extentOf, withinSpan } from '../gate/extent.ts';
import { FACING_STEPS, widthStep } from '../gate/facing.ts';
import { PLAYBACK_NAMES, type Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';
import { withSurroundings } from './attach-world.ts';

/** How far the wall reaches beside and above the gateway. */
const WALL_MARGIN = 3;

/**
 * Gives a gate surroundings: a lawn, and a wall with a gateway. The wall stands behind the gate, so that the gate
 * can be built larger without jamming. Its source stays as it is, so it is no more placed than before.
 */
export function withPracticeWall(gate: Gate): Gate {
  const { facing } = gate;
  const { columns, rows, layers } = extentOf(
    gate.leaves.flatMap(placedBlocks).map(({ pos }) => pos),
    facing,
  );
  const [across, out] = [widthStep(facing), FACING_STEPS[facing]];
  // On a 45° wall, columns and layers are half as far apart.
  const spacing = dot(out, out);
  const wall = {
    columns: { min: columns.min - WALL_MARGIN * spacing, max: columns.max + WALL_MARGIN * spacing },
    layers: { min: layers.min - spacing, max: layers.min - 1 },
  };
  const swept = new CellSet();
  for (const playback of PLAYBACK_NAMES)
    for (const { pos } of sweepOf(gate, playback).path) swept.add(...(pos as Vec3));

  const source: BlockSource = {
    blockAt(x, y, z) {
      if (swept.has(x, y, z)) return AIR;
      if (y < rows.min) return y === rows.min - 1 ? 'minecraft:grass_block[snowy=false]' : 'minecraft:dirt';
      const column = dot([x, y, z], across);
      const isWall =
        y <= rows.max + WALL_MARGIN &&
        withinSpan(wall.columns, column) &&
        withinSpan(wall.layers, dot([x, y, z], out));
      return isWall && !(withinSpan(columns, column) && y <= rows.max) ? 'minecraft:stone_bricks' : AIR;
    },
  };
  return withSurroundings(gate, source, []);
}
