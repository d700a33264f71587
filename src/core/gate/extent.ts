import { dot, type Vec3 } from '../blocks/position.ts';
import { FACING_STEPS, widthStep, type Facing } from './facing.ts';

export interface Span {
  readonly min: number;
  readonly max: number;
}

/**
 * Cells measured in a gate's own directions. A column is a cell's dot product with the width step, and a layer
 * with the facing's. On a 45° wall the columns of one layer are 2 apart, and the next layer fills the gaps.
 */
export interface Extent {
  readonly columns: Span;
  readonly rows: Span;
  readonly layers: Span;
}

export function spanAlong(cells: readonly Vec3[], step: Vec3): Span {
  let [min, max] = [Infinity, -Infinity];
  for (const cell of cells) {
    const distance = dot(cell, step);
    min = Math.min(min, distance);
    max = Math.max(max, distance);
  }
  return { min, max };
}

export function extentOf(cells: readonly Vec3[], facing: Facing): Extent {
  return {
    columns: spanAlong(cells, widthStep(facing)),
    rows: spanAlong(cells, [0, 1, 0]),
    layers: spanAlong(cells, FACING_STEPS[facing]),
  };
}

/** How many whole steps take some cells clear of where they stand: a leaf's width, height or thickness. */
export function stepsAcross(cells: readonly Vec3[], step: Vec3): number {
  const { min, max } = spanAlong(cells, step);
  return Math.floor((max - min) / dot(step, step)) + 1;
}

/** The point at a column, row and layer. On a 45° wall it may lie between cells. */
export function pointAt(facing: Facing, column: number, row: number, layer: number): Vec3 {
  const [across, out] = [widthStep(facing), FACING_STEPS[facing]];
  const spacing = dot(out, out);
  return [
    (column * across[0] + layer * out[0]) / spacing + 0,
    row,
    (column * across[2] + layer * out[2]) / spacing + 0,
  ];
}

export function withinSpan({ min, max }: Span, value: number): boolean {
  return value >= min && value <= max;
}

/** A test for lying within the columns, rows and layers that some cells span. For a closed leaf, that is its opening. */
export function withinExtentOf(cells: readonly Vec3[], facing: Facing): (cell: Vec3) => boolean {
  const { columns, rows, layers } = extentOf(cells, facing);
  const [across, out] = [widthStep(facing), FACING_STEPS[facing]];
  return (cell) =>
    withinSpan(rows, cell[1]) && withinSpan(columns, dot(cell, across)) && withinSpan(layers, dot(cell, out));
}

/** The cells that lie furthest in a direction. At 45°, that is both lines of a zigzag. */
export function furthest<Cell extends Vec3>(cells: readonly Cell[], step: Vec3): Cell[] {
  const { max } = spanAlong(cells, step);
  return cells.filter((cell) => dot(cell, step) > max - dot(step, step));
}
