import type { Box } from '../blocks/box.ts';
import { add, blockPos, scale, type BlockPos, type Vec3 } from '../blocks/position.ts';

export interface Ray {
  readonly origin: Vec3;
  /** Of length 1. */
  readonly direction: Vec3;
}

export interface RayHit {
  readonly pos: BlockPos;
  /** The step out of the face that was hit. */
  readonly normal: Vec3;
  readonly point: Vec3;
  readonly distance: number;
}

const AXES = [0, 1, 2] as const;

/**
 * The first block along a ray. Integers are cell centres.
 * @param outlineAt What can be hit in a cell, within the unit cube.
 */
export function raycast(
  ray: Ray,
  reach: number,
  outlineAt: (x: number, y: number, z: number) => Box<Vec3> | null,
): RayHit | null {
  const { origin, direction } = ray;
  const cell = AXES.map((axis) => Math.round(origin[axis]));
  const exits = AXES.map((axis) =>
    direction[axis] === 0
      ? Infinity
      : (cell[axis]! + Math.sign(direction[axis]) / 2 - origin[axis]) / direction[axis],
  );
  for (let travelled = 0; travelled <= reach;) {
    const outline = outlineAt(cell[0]!, cell[1]!, cell[2]!);
    const hit = outline && hitOutline(ray, blockPos(cell[0]!, cell[1]!, cell[2]!), outline);
    if (hit) return hit;
    travelled = Math.min(...exits);
    const axis = exits.indexOf(travelled);
    cell[axis]! += Math.sign(direction[axis]!);
    exits[axis]! += 1 / Math.abs(direction[axis]!);
  }
  return null;
}

function hitOutline({ origin, direction }: Ray, pos: BlockPos, { min, max }: Box<Vec3>): RayHit | null {
  let [entry, exit, entryAxis] = [-Infinity, Infinity, 0];
  for (const axis of AXES) {
    const corner = pos[axis] - 0.5 - origin[axis];
    const [a, b] = [(corner + min[axis]) / direction[axis], (corner + max[axis]) / direction[axis]];
    if (Math.min(a, b) > entry) [entry, entryAxis] = [Math.min(a, b), axis];
    if (Math.max(a, b) < exit) exit = Math.max(a, b);
  }
  // A camera inside a block sees through it, so it must not hit it either.
  if (entry > exit || entry < 0) return null;
  const out = (axis: number): number => (axis === entryAxis ? -Math.sign(direction[axis]!) : 0);
  return {
    pos,
    normal: [out(0), out(1), out(2)],
    point: add(origin, scale(direction, entry)),
    distance: entry,
  };
}
