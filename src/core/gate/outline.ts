// The cells in which a sliding leaf can be seen.
import { CellMap } from '../blocks/cell-map.ts';
import { scale, subtract, type Vec3 } from '../blocks/position.ts';
import { withinExtentOf, withinSpan, type Span } from './extent.ts';
import type { Facing } from './facing.ts';
import type { Gate } from './gate.ts';
import type { Leaf } from './leaf.ts';
import { withoutOpenPose } from './rigging.ts';

/** Undefined where every block is always shown. Cells are relative to the leaf's anchor. */
export function shownCellTest(leaf: Leaf, facing: Facing): ((cell: Vec3) => boolean) | undefined {
  const { motion, blocks } = leaf;
  if (motion.kind !== 'slide') return undefined;
  const cells = blocks.map(({ at }) => at);
  if (motion.hide) return withinOutlineOf(cells, motion.step);
  return motion.clip ? withinExtentOf(cells, facing) : undefined;
}

/** On each line along `step`, the outline runs from the first of the cells to the last, so it takes in their gaps. */
function withinOutlineOf(cells: readonly Vec3[], step: Vec3): (cell: Vec3) => boolean {
  const axis = step.findIndex(Boolean);
  const stepsTo = (cell: Vec3): number => cell[axis]! * step[axis]!;
  const lineOf = (cell: Vec3): Vec3 => subtract(cell, scale(step, stepsTo(cell)));
  const spans = new CellMap<Span>();
  for (const cell of cells) {
    const [line, steps] = [lineOf(cell), stepsTo(cell)];
    const { min = steps, max = steps } = spans.at(line) ?? {};
    spans.set(...line, { min: Math.min(min, steps), max: Math.max(max, steps) });
  }
  return (cell) => {
    const span = spans.at(lineOf(cell));
    return span !== undefined && withinSpan(span, stepsTo(cell));
  };
}

/** The gate as it would be with a slot to slide into. */
export function withoutHiding(gate: Gate): Gate {
  if (!gate.leaves.some(({ motion }) => motion.kind === 'slide' && motion.hide)) return gate;
  const leaves = gate.leaves.map((leaf) => {
    if (leaf.motion.kind !== 'slide') return leaf;
    const { hide, ...motion } = leaf.motion;
    return hide ? { ...withoutOpenPose(leaf), motion } : leaf;
  });
  return { ...gate, leaves };
}
