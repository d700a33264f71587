// The plane that some cells lie in, and how much they look like a leaf.
import { minBy } from 'es-toolkit';
import { cross, dot, UP, type Vec3 } from '../../blocks/position.ts';
import { spanAlong } from '../../gate/extent.ts';
import { FACING_STEPS, isDiagonal, widthStep, type Facing } from '../../gate/facing.ts';

/** One of each pair of opposite facings. Straight ones come first, so that they win ties. */
export const WALL_FACINGS: readonly Facing[] = ['south', 'east', 'south-east', 'south-west'];

/** Every plane that a leaf can lie in. */
export const PLANE_NORMALS: readonly Vec3[] = [
  FACING_STEPS.south,
  FACING_STEPS.east,
  UP,
  FACING_STEPS['south-east'],
  FACING_STEPS['south-west'],
];

const MAX_THICKNESS = 3;
const MIN_COVERAGE = 0.55;

export interface Shape {
  /** Lying like a floor, as opposed to standing like a wall. */
  readonly isFlat: boolean;
  /** This or its opposite is the front. Flat cells have their sides along and across it. */
  readonly facing: Facing;
  /** In blocks. A flat shape's height is its length along the facing. */
  readonly width: number;
  readonly height: number;
  readonly thickness: number;
  /** How much of the rectangle around them the cells fill, seen from the front or, if flat, from above. */
  readonly coverage: number;
}

export function shapeOf(cells: readonly Vec3[]): Shape {
  const facing = minBy(WALL_FACINGS, (each) => lengthAlong(cells, FACING_STEPS[each]))!;
  const isFlat = lengthAlong(cells, UP) < lengthAlong(cells, FACING_STEPS[facing]);
  if (!isFlat) return measure(cells, facing, false);
  const footprint = (each: Facing): number =>
    lengthAlong(cells, FACING_STEPS[each]) * lengthAlong(cells, widthStep(each));
  return measure(cells, minBy<Facing>(['south', 'south-east'], footprint), true);
}

/** Thin and mostly filled in, unlike a house, a tree or a run of fencing. */
export function isLeafLike({ width, height, thickness, coverage }: Shape): boolean {
  return thickness <= Math.min(MAX_THICKNESS, width, height) && coverage >= MIN_COVERAGE;
}

function measure(cells: readonly Vec3[], facing: Facing, isFlat: boolean): Shape {
  const across = widthStep(facing);
  const along = isFlat ? FACING_STEPS[facing] : UP;
  const [columns, rows] = [spanAlong(cells, across), spanAlong(cells, along)];
  const [columnCount, rowCount] = [columns.max - columns.min + 1, rows.max - rows.min + 1];
  const seen = new Set(cells.map((cell) => dot(cell, across) * rowCount + dot(cell, along)));
  // At 45° only every other place holds a cell, unless a second layer fills the gaps.
  const isSparse = isDiagonal(facing) && (isFlat || lengthAlong(cells, FACING_STEPS[facing]) === 1);
  const places = isSparse ? Math.ceil((columnCount * rowCount) / 2) : columnCount * rowCount;
  return {
    isFlat,
    facing,
    width: lengthAlong(cells, across),
    height: lengthAlong(cells, along),
    thickness: lengthAlong(cells, cross(across, along)),
    coverage: Math.min(1, seen.size / places),
  };
}

function lengthAlong(cells: readonly Vec3[], step: Vec3): number {
  const { min, max } = spanAlong(cells, step);
  return (max - min) / Math.sqrt(dot(step, step)) + 1;
}
