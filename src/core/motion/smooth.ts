import type { PlacedBlock } from '../blocks/block-state.ts';
import { add, normalize, scale, type Vec3 } from '../blocks/position.ts';
import type { Facing } from '../gate/facing.ts';
import type { Gate } from '../gate/gate.ts';
import { placedBlocks, type Leaf } from '../gate/leaf.ts';
import { shownCellTest } from '../gate/outline.ts';
import { partOf } from './clock.ts';
import { radians } from './rotation.ts';

/** What moves a leaf's closed blocks. In the source's coordinates, where whole numbers are cell centres. */
export type LeafTransform =
  | { readonly kind: 'slide'; readonly translation: Vec3 }
  | { readonly kind: 'swing'; readonly pivot: Vec3; readonly axis: Vec3; readonly radians: number };

/** The motion as drawn, at any progress. The axis has length 1, and the angle is right-handed. */
export function leafTransformAt(gate: Gate, leafIndex: number, progress: number): LeafTransform {
  const { anchor, motion } = gate.leaves[leafIndex]!;
  if (motion.kind === 'slide')
    return { kind: 'slide', translation: scale(motion.step, motion.distance * progress) };
  return {
    kind: 'swing',
    pivot: add(anchor, motion.pivot),
    axis: normalize(motion.axis),
    radians: radians(motion.degrees * progress),
  };
}

/** How many whole steps a leaf that hides its blocks has slid. Which blocks show changes only with this. */
export function stepsSlid(gate: Gate, leafIndex: number, progress: number): number {
  const { motion } = gate.leaves[leafIndex]!;
  if (motion.kind !== 'slide' || !(motion.hide || motion.clip)) return 0;
  return Math.trunc(partOf(motion.distance, progress));
}

/** The closed blocks to transform. One that hides shows until it has wholly left the opening. */
export function smoothBlocks(leaf: Leaf, facing: Facing, steps: number): PlacedBlock[] {
  const { anchor, motion, blocks, attachments = [] } = leaf;
  const isInOpening = shownCellTest(leaf, facing);
  const isShown = (cell: Vec3): boolean =>
    motion.kind !== 'slide' || !isInOpening || isInOpening(add(cell, scale(motion.step, steps)));
  const shown = [...blocks.filter(({ at }) => isShown(at)), ...attachments.filter(({ on }) => isShown(on))];
  return placedBlocks({ anchor, blocks: shown });
}
