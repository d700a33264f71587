import { add, normalize, scale, type Vec3 } from '../blocks/position.ts';
import type { Gate } from '../gate/gate.ts';
import { progressAt } from './clock.ts';
import { radians } from './rotation.ts';

/** What moves a leaf's closed blocks. In the source's coordinates, where whole numbers are cell centres. */
export type LeafTransform =
  | { readonly kind: 'slide'; readonly translation: Vec3 }
  | { readonly kind: 'swing'; readonly pivot: Vec3; readonly axis: Vec3; readonly radians: number };

/** The motion as drawn, at any fraction of a tick. The axis has length 1, and the angle is right-handed. */
export function leafTransformAt(gate: Gate, leafIndex: number, tick: number): LeafTransform {
  const { anchor, motion } = gate.leaves[leafIndex]!;
  const progress = progressAt(tick, gate.timing.durationTicks);
  if (motion.kind === 'slide')
    return { kind: 'slide', translation: scale(motion.step, motion.distance * progress) };
  return {
    kind: 'swing',
    pivot: add(anchor, motion.pivot),
    axis: normalize(motion.axis),
    radians: radians(motion.degrees * progress),
  };
}
