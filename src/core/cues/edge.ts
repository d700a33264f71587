import { CellMap } from '../blocks/cell-map.ts';
import type { BlockPos } from '../blocks/position.ts';
import { uncachedFrame } from '../frames/frame.ts';
import { changeTicks } from '../frames/sweep.ts';
import type { Gate } from '../gate/gate.ts';
import type { Instant } from '../gate/timing.ts';

/** Where particles come from: the cells that a gate has just entered, or at the start those that it will leave first. */
export function edgeOf(gate: Gate, { way, tick }: Instant): BlockPos[] {
  const cellsOn = (on: number): BlockPos[] =>
    uncachedFrame(gate, { way, tick: on }, gate.playback).blocks.map(({ pos }) => pos);
  const changes = changeTicks(gate, gate.playback, way);
  const change = changes.findLast((each) => each <= tick) ?? 0;
  const other = CellMap.of(cellsOn(change > 0 ? change - 1 : (changes[0] ?? 0)), (pos) => pos);
  const cells = cellsOn(change);
  const edge = cells.filter((pos) => !other.at(pos));
  // A gate that has slid out of sight has only the cells that it left.
  return [edge, cells, [...other.values()]].find(({ length }) => length > 0) ?? [gate.leaves[0]!.anchor];
}
