// Places a leaf's anchor and reference points so that the plugin derives the leaf's motion from them.
import { clamp } from 'es-toolkit';
import { boxAround, centreOf } from '../../blocks/box.ts';
import {
  add,
  cross,
  dot,
  equals,
  offset,
  scale,
  subtract,
  UP,
  type Offset,
  type Vec3,
} from '../../blocks/position.ts';
import { extentOf, pointAt } from '../../gate/extent.ts';
import { facingOf, widthStep, type Facing } from '../../gate/facing.ts';
import { MAX_REACH } from '../../gate/fields.ts';
import type { Leaf, Slide, Swing } from '../../gate/leaf.ts';
import { storablePivot } from '../edit-motion.ts';

export interface DoorGeometry {
  /** The door's anchor, relative to the leaf's. */
  readonly anchor: Offset;
  /** The step toward the first reference point. The second is always straight up. */
  readonly across: Vec3;
  readonly size: readonly [width: number, height: number, depth: number];
  readonly motionType: 'VERTICAL' | 'LATERAL' | 'ROTATION';
  readonly distance: number;
  readonly degrees: number;
}

const SERVER_DEFAULT_DEGREES = 90;

export function doorGeometry(leaf: Leaf, facing: Facing): DoorGeometry {
  const cells = leaf.blocks.map(({ at }) => at);
  const { motion } = leaf;
  if (motion.kind === 'slide') return slideGeometry(cells, motion, facing);
  const pivot = hingeOnCells(motion, cells);
  return motion.axis[1] === 0
    ? bridgeGeometry(cells, motion, pivot)
    : doorLeafGeometry(cells, motion, pivot, facing);
}

/** The nearest pivot whose hinge runs through cell centres, as the plugin's must. Ties go toward the leaf. */
export function hingeOnCells({ pivot, axis }: Pick<Swing, 'pivot' | 'axis'>, cells: readonly Vec3[]): Offset {
  const middle = centreOf(boxAround(cells));
  const round = (step: Vec3): number => {
    const value = dot(pivot, step);
    return dot(middle, step) < value ? Math.ceil(value - 0.5) : Math.floor(value + 0.5);
  };
  if (axis[1] !== 0) return offset(round([1, 0, 0]), pivot[1], round([0, 0, 1]));
  return offset(...pointAt(frontOf(axis), dot(pivot, axis), round(UP), round(cross(axis, UP))));
}

/** `hingeOnCells` for any point, as a pivot that a gate file can hold. */
export function pivotOnCells({ motion, blocks }: Leaf, point: Vec3): Offset {
  if (motion.kind !== 'swing') return storablePivot(point);
  const inReach = (axis: 0 | 1 | 2): number => clamp(point[axis], -MAX_REACH, MAX_REACH);
  const pivot = offset(inReach(0), inReach(1), inReach(2));
  return storablePivot(
    hingeOnCells(
      { pivot, axis: motion.axis },
      blocks.map(({ at }) => at),
    ),
  );
}

/** The facing whose width step this is. The plugin counts thickness that way. */
function frontOf(across: Vec3): Facing {
  return facingOf(cross(across, UP))!;
}

/** The last cell of a layer at or before a column. */
function cellBefore(across: Vec3, column: number, row: number, layer: number): Offset {
  const gap = Math.abs(column - layer) % dot(across, across);
  return offset(...pointAt(frontOf(across), column - gap, row, layer));
}

function cornerOf(cells: readonly Offset[], across: Vec3): Offset {
  const { columns, rows, layers } = extentOf(cells, frontOf(across));
  return cellBefore(across, columns.min, rows.min, layers.min);
}

function slideGeometry(cells: readonly Offset[], { step, distance }: Slide, facing: Facing): DoorGeometry {
  const isVertical = step[1] !== 0;
  const along = isVertical ? widthStep(facing) : step;
  // Either end will do, so keep the designer's anchor where it is one of them.
  const ends = [along, scale(along, -1)];
  const across = ends.find((each) => equals(cornerOf(cells, each), [0, 0, 0])) ?? along;
  const anchor = cornerOf(cells, across);
  const { columns, rows, layers } = extentOf(
    cells.map((cell) => subtract(cell, anchor)),
    frontOf(across),
  );
  // Rounded up, or clipping would hide the in-between cells of a zigzag wall.
  const steps = (reach: number): number => Math.ceil(reach / dot(across, across)) + 1;
  return {
    anchor,
    across,
    size: [steps(columns.max), rows.max + 1, steps(layers.max)],
    motionType: isVertical ? 'VERTICAL' : 'LATERAL',
    distance: distance * Math.sign(dot(step, isVertical ? UP : across)) + 0,
    degrees: SERVER_DEFAULT_DEGREES,
  };
}

/** Only a positive angle is keyframed, so a bridge that falls the other way is anchored at its other end. */
function bridgeGeometry(cells: readonly Offset[], swing: Swing, pivot: Offset): DoorGeometry {
  const across = scale(swing.axis, swing.degrees < 0 ? -1 : 1);
  const { columns } = extentOf(cells, frontOf(across));
  const anchor = cellBefore(across, columns.min, pivot[1], dot(pivot, cross(across, UP)));
  return swingGeometry(cells, anchor, across, Math.abs(swing.degrees), swing.deckLength ?? 0);
}

/** Anchored at the foot of the hinge, and measured toward the free edge. */
function doorLeafGeometry(
  cells: readonly Offset[],
  swing: Swing,
  pivot: Offset,
  facing: Facing,
): DoorGeometry {
  const { columns, rows } = extentOf(cells, facing);
  const isHingedRight = 2 * dot(pivot, widthStep(facing)) > columns.min + columns.max;
  const anchor = add(pivot, [0, rows.min - pivot[1], 0]);
  const across = scale(widthStep(facing), isHingedRight ? -1 : 1);
  return swingGeometry(cells, anchor, across, swing.degrees * swing.axis[1] + 0, 0);
}

function swingGeometry(
  cells: readonly Offset[],
  anchor: Offset,
  across: Vec3,
  degrees: number,
  distance: number,
): DoorGeometry {
  const { columns, rows, layers } = extentOf(
    cells.map((cell) => subtract(cell, anchor)),
    frontOf(across),
  );
  const steps = (reach: number): number => Math.max(0, Math.floor(reach / dot(across, across))) + 1;
  const size = [steps(columns.max), Math.max(0, rows.max) + 1, steps(layers.max - layers.min)] as const;
  return { anchor, across, size, motionType: 'ROTATION', distance, degrees };
}
