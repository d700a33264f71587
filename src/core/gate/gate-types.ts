// Each gate type's label and default motion. Frames depend on the motion, but other code branches on the type too:
// capture infers and splits leaves by it, the finder scores by it, and checks and servers have rules for some types.
import { dot, DOWN, offset, scale, UP, type Offset, type Vec3 } from '../blocks/position.ts';
import { QUARTER_TURN } from '../blocks/turn.ts';
import { extentOf, pointAt, spanAlong, stepsAcross } from './extent.ts';
import { FACING_STEPS, widthStep, type Facing } from './facing.ts';
import type { GateType } from './gate.ts';
import type { Motion, Slide, Swing } from './leaf.ts';

export type Side = 'left' | 'right';

export const GATE_TYPE_LABELS: Record<GateType, string> = {
  SLIDING: 'Sliding',
  TRAP: 'Trap',
  DRAWBRIDGE: 'Drawbridge',
  DOUBLE_DOORS: 'Double doors',
};

export function sideOf(leafIndex: number): Side {
  return leafIndex === 0 ? 'left' : 'right';
}

export function slides(type: GateType): boolean {
  return type === 'SLIDING' || type === 'TRAP';
}

/** @param side Which leaf of double doors these cells are. */
export function defaultMotion(
  type: GateType,
  facing: Facing,
  cells: readonly Offset[],
  side: Side = 'left',
): Motion {
  switch (type) {
    case 'SLIDING':
      return clearingSlide(cells, UP);
    case 'TRAP':
      return clearingSlide(cells, DOWN);
    case 'DRAWBRIDGE':
      return drawbridgeSwing(facing, cells);
    case 'DOUBLE_DOORS':
      return doorSwing(facing, cells, side);
  }
}

/** A slide just far enough to clear the opening. */
export function clearingSlide(cells: readonly Offset[], step: Slide['step']): Slide {
  return { kind: 'slide', step, distance: stepsAcross(cells, step), clip: false };
}

/** The step by which a leaf of double doors slides away from the other. */
export function partingStep(facing: Facing, side: Side): Vec3 {
  return scale(widthStep(facing), side === 'left' ? -1 : 1);
}

/** Hinged through the bottom row of the front layer, and falling toward the facing. */
function drawbridgeSwing(facing: Facing, cells: readonly Offset[]): Swing {
  const { rows, layers } = extentOf(cells, facing);
  const axis = widthStep(facing);
  const front = cells.filter((cell) => dot(cell, FACING_STEPS[facing]) === layers.max);
  const pivot = offset(...pointAt(facing, spanAlong(front, axis).min, rows.min, layers.max));
  return { kind: 'swing', pivot, axis, degrees: QUARTER_TURN };
}

/** Hinged through the outer column of the front layer, and opening toward the facing. */
function doorSwing(facing: Facing, cells: readonly Offset[], side: Side): Swing {
  const { columns, rows, layers } = extentOf(cells, facing);
  const pivot = offset(...pointAt(facing, side === 'left' ? columns.min : columns.max, rows.min, layers.max));
  return { kind: 'swing', pivot, axis: UP, degrees: side === 'left' ? -QUARTER_TURN : QUARTER_TURN };
}
