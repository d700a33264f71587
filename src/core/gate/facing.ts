import { cross, equals, scale, UP, type Vec3 } from '../blocks/position.ts';

/** Clockwise from north. */
export const FACINGS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;
export type Facing = (typeof FACINGS)[number];

/** The lattice step out of the gate's front. */
export const FACING_STEPS: Record<Facing, Vec3> = {
  north: [0, 0, -1],
  'north-east': [1, 0, -1],
  east: [1, 0, 0],
  'south-east': [1, 0, 1],
  south: [0, 0, 1],
  'south-west': [-1, 0, 1],
  west: [-1, 0, 0],
  'north-west': [-1, 0, -1],
};

/** The lattice step along the gate, from left to right for someone in front of it who looks at it. */
export function widthStep(facing: Facing): Vec3 {
  return cross(UP, FACING_STEPS[facing]);
}

export function facingOf(step: Vec3): Facing | undefined {
  return FACINGS.find((facing) => equals(FACING_STEPS[facing], step));
}

export function opposite(facing: Facing): Facing {
  return facingOf(scale(FACING_STEPS[facing], -1))!;
}

export function isDiagonal(facing: Facing): boolean {
  return facing.includes('-');
}

/** Up, down, or one of the eight facings' steps: the ways that a leaf can slide and a hinge can lie. */
export function isGateStep(step: Vec3): boolean {
  return facingOf(step) !== undefined || (step[0] === 0 && Math.abs(step[1]) === 1 && step[2] === 0);
}
