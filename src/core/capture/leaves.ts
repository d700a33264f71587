// Captured blocks to leaves, each with its type's motion and whatever the user asked for instead.
import { GatewrightError } from '../base/errors.ts';
import type { PlacedBlock } from '../blocks/block-state.ts';
import {
  cellKey,
  compareCells,
  dot,
  DOWN,
  offset,
  subtract,
  toOffset,
  UP,
  type BlockPos,
  type Vec3,
} from '../blocks/position.ts';
import { QUARTER_TURN } from '../blocks/turn.ts';
import { FACING_STEPS, isGateStep, widthStep } from '../gate/facing.ts';
import {
  clearingSlide,
  defaultMotion,
  GATE_TYPE_LABELS,
  partingStep,
  sideOf,
  slides,
  type Side,
} from '../gate/gate-types.ts';
import type { GateType } from '../gate/gate.ts';
import type { Leaf, Motion } from '../gate/leaf.ts';
import { mirrorOf, mirrorPoint, mirrorTurn, type Mirror } from '../motion/mirror.ts';
import { leafFromOpenPose } from '../motion/solid/open-pose.ts';
import { splitDoors } from './doors.ts';
import type { Stance } from './infer/stance.ts';

export const SLIDE_DIRECTIONS = ['VERTICAL', 'LATERAL'] as const;

export interface MotionOverrides {
  readonly direction?: (typeof SLIDE_DIRECTIONS)[number] | undefined;
  /** In blocks. A negative distance reverses the slide. */
  readonly travel?: number | undefined;
  readonly clip?: boolean | undefined;
  readonly hide?: boolean | undefined;
  /** A point on the hinge, in the source's coordinates. The other leaf of double doors mirrors it. */
  readonly hinge?: Vec3 | undefined;
  readonly axis?: Vec3 | undefined;
  /** Right-handed about `axis` if that is given, and otherwise toward the facing. */
  readonly degrees?: number | undefined;
}

export type CapturedBlock = PlacedBlock & { readonly blockEntity?: string };

interface Hinge {
  readonly hinge?: Vec3;
  readonly axis: Vec3;
  readonly degrees: number;
}

export function buildLeaves(
  blocks: readonly CapturedBlock[],
  stance: Stance,
  seeds: readonly BlockPos[],
  overrides: MotionOverrides = {},
): { leaves: Leaf[]; warnings: string[] } {
  const { type, facing } = stance;
  const misfit = misfitOf(type, overrides);
  if (misfit) throw new GatewrightError(misfit);
  if (slides(type)) return { leaves: [slidingLeaf(blocks, stance, overrides)], warnings: [] };
  if (type === 'DRAWBRIDGE')
    return { leaves: [hingedLeaf(blocks, stance, 'left', hingeOf(stance, 'left', overrides))], warnings: [] };

  const { leaves, warnings } = splitDoors(blocks, facing, seeds);
  if (slidesWith(type, overrides))
    return {
      leaves: leaves.map((leaf, index) => slidingLeaf(leaf, stance, overrides, sideOf(index))),
      warnings,
    };
  const mirror = mirrorOf(blocks, facing);
  const isRightGiven =
    leaves.length > 1 && overrides.hinge && dot(overrides.hinge, mirror.across) > mirror.column;
  const givenSide = isRightGiven ? 'right' : 'left';
  const given = hingeOf(stance, givenSide, overrides);
  return {
    leaves: leaves.map((leaf, index) => {
      const side = sideOf(index);
      return hingedLeaf(leaf, stance, side, side === givenSide ? given : mirrorHinge(mirror, given));
    }),
    warnings,
  };
}

/** A closed leaf, anchored at its bottom left block. */
export function closedLeaf(blocks: readonly CapturedBlock[], { type, facing }: Stance, side?: Side): Leaf {
  const [across, out] = [widthStep(facing), FACING_STEPS[facing]];
  const anchor = blocks
    .map(({ pos }) => pos)
    .reduce((a, b) =>
      (a[1] - b[1] || dot(subtract(a, b), across) || dot(subtract(b, a), out)) <= 0 ? a : b,
    );
  const relative = blocks
    .map(({ pos, ...block }) => ({ at: toOffset(anchor, pos), ...block }))
    .sort((a, b) => compareCells(a.at, b.at));
  const cells = relative.map(({ at }) => at);
  return { anchor, motion: defaultMotion(type, facing, cells, side), blocks: relative };
}

function slidingLeaf(
  blocks: readonly CapturedBlock[],
  stance: Stance,
  overrides: MotionOverrides,
  side: Side = 'right',
): Leaf {
  const { type, facing, pose } = stance;
  const { direction, travel, clip = false, hide } = overrides;
  const step = direction === 'LATERAL' ? partingStep(facing, side) : type === 'TRAP' ? DOWN : UP;
  const leaf =
    pose === 'open'
      ? leafFromOpenPose({ blocks, type, facing, step, ...(travel !== undefined && { travel }) })
      : closedLeaf(blocks, stance);
  const slide = clearingSlide(
    leaf.blocks.map(({ at }) => at),
    step,
  );
  return { ...leaf, motion: { ...slide, distance: travel ?? slide.distance, clip, ...(hide && { hide }) } };
}

function hingedLeaf(blocks: readonly CapturedBlock[], stance: Stance, side: Side, given: Hinge): Leaf {
  if (stance.pose === 'open') return leafFromOpenPose({ blocks, ...stance, side, ...given });
  const leaf = closedLeaf(blocks, stance, side);
  const { hinge, axis, degrees } = given;
  const pivot = hinge && { pivot: offset(...subtract(hinge, leaf.anchor)) };
  return { ...leaf, motion: { ...leaf.motion, ...pivot, axis, degrees } as Motion };
}

function hingeOf({ type, facing }: Stance, side: Side, { hinge, axis, degrees }: MotionOverrides): Hinge {
  if (hinge?.some((part) => !Number.isInteger(part * 2)))
    throw new GatewrightError(`The hinge ${cellKey(hinge)} must lie on whole or half blocks.`);
  const usual = type === 'DOUBLE_DOORS' ? UP : widthStep(facing);
  const step = axis ? axisStep(axis) : usual;
  const outward =
    step[1] === 0 ? Math.sign(dot(step, widthStep(facing))) || 1 : step[1] * (side === 'left' ? -1 : 1);
  const turn = axis && degrees !== undefined ? degrees : outward * (degrees ?? QUARTER_TURN);
  return { ...(hinge && { hinge }), axis: step, degrees: turn + 0 };
}

/** Takes an axis of any length, such as 0.707,0,0.707. */
function axisStep(axis: Vec3): Vec3 {
  const longest = Math.max(...axis.map(Math.abs));
  const step: Vec3 = [axis[0] / longest + 0, axis[1] / longest + 0, axis[2] / longest + 0];
  if (isGateStep(step)) return step;
  throw new GatewrightError(
    `The axis ${cellKey(axis)} must be vertical, or level along x, along z or at 45°.`,
  );
}

function mirrorHinge(mirror: Mirror, given: Hinge): Hinge {
  return { ...(given.hinge && { hinge: mirrorPoint(mirror, given.hinge) }), ...mirrorTurn(mirror, given) };
}

function slidesWith(type: GateType, { direction }: MotionOverrides): boolean {
  return slides(type) || (type === 'DOUBLE_DOORS' && direction === 'LATERAL');
}

/** Why a type cannot take these settings, if it cannot. */
export function misfitOf(type: GateType, overrides: MotionOverrides): string | undefined {
  const { direction, travel, clip, hide, hinge, axis, degrees } = overrides;
  const label = GATE_TYPE_LABELS[type].toLowerCase();
  if (slidesWith(type, overrides))
    return (hinge ?? axis ?? degrees) === undefined
      ? undefined
      : `A ${label} gate slides, so it takes no hinge, axis or angle.`;
  const unless = type === 'DOUBLE_DOORS' ? ' Its leaves slide apart if its motion is LATERAL.' : '';
  if ((direction ?? travel) !== undefined || clip)
    return `A ${label} gate swings, so it takes no slide direction, travel or clipping.${unless}`;
  return hide ? `A ${label} gate swings, so it cannot hide behind the wall.${unless}` : undefined;
}
