// Where the editor's handles stand, in the source's coordinates.
import { boxAround, centreOf } from '../blocks/box.ts';
import { add, cross, dot, length, normalize, scale, subtract, UP, type Vec3 } from '../blocks/position.ts';
import { spanAlong } from '../gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../gate/facing.ts';
import { placedBlocks, type Leaf, type Swing } from '../gate/leaf.ts';
import { radians } from './rotation.ts';

const SHORTEST_ARM = 2;

export interface HingeHandles {
  /** The hinge's line, as far as the leaf reaches along it. */
  readonly ends: readonly [Vec3, Vec3];
  readonly middle: Vec3;
  /** The two lattice steps across the axis. Moving a hinge along its axis changes nothing. */
  readonly steps: readonly [Vec3, Vec3];
  /** Where the leaf's far edge is at some angle. */
  readonly edgeAt: (degrees: number) => Vec3;
}

export function leafCentre(leaf: Leaf): Vec3 {
  return centreOf(boxAround(placedBlocks(leaf).map(({ pos }) => pos)));
}

export function hingeHandles(leaf: Leaf, { pivot, axis }: Swing, facing: Facing): HingeHandles {
  const unit = normalize(axis);
  const hinge = add(leaf.anchor, pivot);
  const cells = leaf.blocks.map(({ at }) => subtract(at, pivot));
  const { min, max } = spanAlong(cells, unit);
  const along = (distance: number): Vec3 => add(hinge, scale(unit, distance));
  const middle = along((min + max) / 2);
  const steps =
    axis[1] === 0 ? ([UP, cross(axis, UP)] as const) : ([widthStep(facing), FACING_STEPS[facing]] as const);

  const toCentre = subtract(leafCentre(leaf), middle);
  const outward = subtract(toCentre, scale(unit, dot(toCentre, unit)));
  const direction = normalize(length(outward) > 0.01 ? outward : steps[0]);
  const arm = scale(direction, Math.max(SHORTEST_ARM, spanAlong(cells, direction).max + 0.5));
  return {
    ends: [along(min - 1), along(max + 1)],
    middle,
    steps,
    edgeAt: (degrees) =>
      add(
        middle,
        add(scale(arm, Math.cos(radians(degrees))), scale(cross(unit, arm), Math.sin(radians(degrees)))),
      ),
  };
}
