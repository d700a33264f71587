// Where people can walk.
import { cellAt, isKnown, type BlockSource, type Cell } from '../../blocks/block-source.ts';
import { pathOf } from '../../blocks/block-state.ts';
import { CellSet } from '../../blocks/cell-set.ts';
import { add, dot, DOWN, scale, UP, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isClear, isGateStuff, substanceOf } from '../../blocks/substance.ts';
import { FACING_STEPS } from '../../gate/facing.ts';

/** The highest that a gate is looked for above its floor. */
export const MAX_DROP = 16;
/** How far a way through must be free on each side. */
const APPROACH = 3;
const STRIDES = (['north', 'east', 'south', 'west'] as const).map((facing) => FACING_STEPS[facing]);

export function moved(pos: BlockPos, step: Vec3, times: number = 1): BlockPos {
  return add(pos, scale(step, times));
}

export function isNamed(cell: Cell, pattern: RegExp): boolean {
  return isKnown(cell) && !isClear(cell) && pattern.test(pathOf(cell));
}

/** Doors open, and a schematic may end at the gate. */
export function isPassable(cell: Cell): boolean {
  return isClear(cell) || cell === 'outside' || substanceOf(cell) === 'fitting' || isNamed(cell, /_door$/);
}

/** Where something that falls from a cell comes to rest, if that is near. */
export function landing(source: BlockSource, from: BlockPos): BlockPos | undefined {
  for (let drop = 0; drop <= MAX_DROP; drop++)
    if (!isClear(source.blockAt(from[0], from[1] - drop - 1, from[2]))) return moved(from, DOWN, drop);
  return undefined;
}

/** Where the feet are after a stride, which may go a step up or down. */
export function stride(source: BlockSource, from: BlockPos, step: Vec3): BlockPos | undefined {
  const [x, y, z] = add(from, step);
  const isOpen = (high: number): boolean => isPassable(source.blockAt(x, high, z));
  const feet = [y, y + 1, y - 1].find((high) => {
    const floor = source.blockAt(x, high - 1, z);
    return (floor === 'outside' || !isPassable(floor)) && isOpen(high) && isOpen(high + 1);
  });
  return feet === undefined ? undefined : ([x, feet, z] as Vec3 as BlockPos);
}

/** Whether the next cell holds another gate of the same passage: bars, or boards under stone. */
function meetsGate(source: BlockSource, from: BlockPos, out: Vec3): boolean {
  const at = (high: number, far: number = 1): Cell => cellAt(source, moved(moved(from, out, far), UP, high));
  let height = 0;
  while (height < MAX_DROP && isGateStuff(at(height))) height++;
  const isFramed = substanceOf(at(1)) === 'bars' || substanceOf(at(height)) === 'masonry';
  return height >= 3 && isFramed && isPassable(at(1, 2));
}

/** How much of a sill can be walked up to from one side, from 0 to 1. */
export function approach(source: BlockSource, sill: readonly BlockPos[], out: Vec3): number {
  let sum = 0;
  for (const start of sill) {
    let strides = 0;
    for (let at: BlockPos | undefined = start; at && strides < APPROACH;) {
      if (meetsGate(source, at, out)) strides = APPROACH;
      else if ((at = stride(source, at, out))) strides++;
    }
    sum += (strides / APPROACH) ** 2;
  }
  // The outer columns of a leaf are often behind its jambs.
  return Math.min(1, sum / sill.length / 0.6);
}

/** How many places there are to stand on one side of a sill. The limit, unless they are walled in. */
export function roomBeyond(source: BlockSource, sill: readonly BlockPos[], out: Vec3, limit: number): number {
  const plane = Math.max(...sill.map((cell) => dot(cell, out)));
  const seen = new CellSet(sill);
  const places = [...sill];
  for (const from of places) {
    if (places.length - sill.length >= limit || meetsGate(source, from, out)) return limit;
    for (const step of [out, ...STRIDES]) {
      if (dot(add(from, step), out) <= plane) continue;
      const to = stride(source, from, step);
      const isLedge =
        !to && [0, 1].every((high) => isClear(cellAt(source, moved(add(from, step), UP, high))));
      if (isLedge || cellAt(source, add(from, step)) === 'outside') return limit;
      if (to && seen.add(to[0], to[1], to[2])) places.push(to);
    }
  }
  return places.length - sill.length;
}
