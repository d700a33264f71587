import { add, equals, subtract, type Offset } from '../blocks/position.ts';
import { stepsAcross } from '../gate/extent.ts';
import { MAX_REACH } from '../gate/fields.ts';
import { defaultMotion, sideOf } from '../gate/gate-types.ts';
import type { Gate } from '../gate/gate.ts';
import type { Leaf, Motion } from '../gate/leaf.ts';

/**
 * A leaf's motion once it has other blocks. A slide that just cleared the opening still does, in the same direction,
 * and a hinge in its type's default place moves to the new one. What was set by hand stays where it is in the world.
 */
export function motionFollowing(
  { type, facing, leaves }: Gate,
  leafIndex: number,
  next: Pick<Leaf, 'anchor' | 'blocks'>,
): Motion {
  const old = leaves[leafIndex]!;
  const { motion } = old;
  const [before, after] = [old.blocks.map(({ at }) => at), next.blocks.map(({ at }) => at)];
  if (motion.kind === 'slide') {
    if (Math.abs(motion.distance) !== stepsAcross(before, motion.step)) return motion;
    return { ...motion, distance: Math.sign(motion.distance) * stepsAcross(after, motion.step) };
  }

  const defaultPivot = (cells: readonly Offset[]): Offset | undefined => {
    const usual = defaultMotion(type, facing, cells, sideOf(leafIndex));
    return usual.kind === 'swing' ? usual.pivot : undefined;
  };
  const usual = defaultPivot(before);
  const kept = add(motion.pivot, subtract(old.anchor, next.anchor));
  const follows = (usual && equals(usual, motion.pivot)) || kept.some((part) => Math.abs(part) > MAX_REACH);
  return { ...motion, pivot: follows ? (defaultPivot(after) ?? kept) : kept };
}
