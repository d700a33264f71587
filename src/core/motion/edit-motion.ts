// The editor's changes to a gate's motion. Each returns a new gate.
import { clamp } from 'es-toolkit';
import { add, equals, offset, scale, subtract, type Offset, type Vec3 } from '../blocks/position.ts';
import type { Fix } from '../findings/finding.ts';
import { MAX_REACH } from '../gate/fields.ts';
import { clearingSlide, defaultMotion, partingStep, sideOf } from '../gate/gate-types.ts';
import type { Gate } from '../gate/gate.ts';
import { placedBlocks, type Leaf, type Motion } from '../gate/leaf.ts';
import { withoutOpenPose } from '../gate/rigging.ts';
import { mirrorOf, mirrorPoint, mirrorStep, mirrorTurn } from './mirror.ts';

/** Mirrored double doors give the other leaf the mirror image. A stored open pose goes once it no longer fits. */
export function setLeafMotion(gate: Gate, leafIndex: number, motion: Motion): Gate {
  const edited = gate.leaves[leafIndex]!;
  const leaves = gate.leaves.map((leaf, index) => {
    if (index === leafIndex) return withMotion(leaf, motion);
    return gate.mirrored ? withMotion(leaf, mirrorMotion(gate, motion, edited, leaf)) : leaf;
  });
  return { ...gate, leaves };
}

/** The same hinge or track, the other way. */
export function flipMotion(motion: Motion): Motion {
  return motion.kind === 'slide'
    ? { ...motion, distance: 0 - motion.distance }
    : { ...motion, degrees: 0 - motion.degrees };
}

/** The nearest pivot that a gate file can hold: in half blocks, and within reach of the anchor. */
export function storablePivot([x, y, z]: Vec3): Offset {
  const half = (part: number): number => clamp(Math.round(part * 2) / 2, -MAX_REACH, MAX_REACH);
  return offset(half(x), half(y), half(z));
}

function withMotion(leaf: Leaf, motion: Motion): Leaf {
  return { ...(endsAlike(leaf.motion, motion) ? leaf : withoutOpenPose(leaf)), motion };
}

function endsAlike(a: Motion, b: Motion): boolean {
  if (a.kind === 'slide')
    return (
      b.kind === 'slide' &&
      a.clip === b.clip &&
      !a.hide === !b.hide &&
      equals(scale(a.step, a.distance), scale(b.step, b.distance))
    );
  return (
    b.kind === 'swing' &&
    a.deckLength === b.deckLength &&
    equals(a.pivot, b.pivot) &&
    equals(scale(a.axis, a.degrees), scale(b.axis, b.degrees))
  );
}

function mirrorMotion(gate: Gate, motion: Motion, from: Leaf, to: Leaf): Motion {
  const mirror = mirrorOf(gate.leaves.flatMap(placedBlocks), gate.facing);
  if (motion.kind === 'slide') return { ...motion, step: mirrorStep(mirror, motion.step) };
  const hinge = mirrorPoint(mirror, add(from.anchor, motion.pivot));
  return { ...motion, ...mirrorTurn(mirror, motion), pivot: storablePivot(subtract(hinge, to.anchor)) };
}

/** @param change Gives undefined for a motion that it cannot help. If it helps none, there is no fix. */
export function motionFix(
  gate: Gate,
  label: string,
  change: (motion: Motion, leaf: number) => Motion | undefined,
): Fix[] {
  const changed = gate.leaves.reduce((edited, { motion }, leaf) => {
    const next = change(motion, leaf);
    return next ? setLeafMotion({ ...edited, mirrored: false }, leaf, next) : edited;
  }, gate);
  return changed === gate ? [] : [{ kind: 'gate', label, gate: { ...changed, mirrored: gate.mirrored } }];
}

/** Makes the leaves of double doors slide apart, hiding behind the wall, or swing on their usual hinges. */
export function setLeavesKind(gate: Gate, kind: Motion['kind']): Gate {
  const leaves = gate.leaves.map((leaf, index) => {
    if (leaf.motion.kind === kind) return leaf;
    const [cells, side] = [leaf.blocks.map(({ at }) => at), sideOf(index)];
    return withMotion(
      leaf,
      kind === 'slide'
        ? { ...clearingSlide(cells, partingStep(gate.facing, side)), hide: true }
        : defaultMotion('DOUBLE_DOORS', gate.facing, cells, side),
    );
  });
  return { ...gate, leaves };
}
