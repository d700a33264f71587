// The ways to turn or mirror the block grid onto itself.
import { cross, dot, type Vec3 } from './position.ts';

export const AXES = ['x', 'y', 'z'] as const;
export type Axis = (typeof AXES)[number];

/** Where east, up and south go. */
export type Turn = readonly [east: Vec3, up: Vec3, south: Vec3];

export const AXIS_STEPS: Record<Axis, Vec3> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

export function turnVector([east, up, south]: Turn, [x, y, z]: Vec3): Vec3 {
  return [
    east[0] * x + up[0] * y + south[0] * z + 0,
    east[1] * x + up[1] * y + south[1] * z + 0,
    east[2] * x + up[2] * y + south[2] * z + 0,
  ];
}

/** The turn that does to the three axes what a function does to any vector. */
export function turnFrom(move: (v: Vec3) => Vec3): Turn {
  return [move(AXIS_STEPS.x), move(AXIS_STEPS.y), move(AXIS_STEPS.z)];
}

/** Right-handed: seen from above, a positive turn about y is anticlockwise and takes east to north. */
export function quarterTurns(axis: Axis, quarters: number): Turn {
  const about = AXIS_STEPS[axis];
  return turnFrom((v) => {
    if (dot(v, about) !== 0) return v;
    let turned = v;
    for (let left = quarters & 3; left > 0; left--) turned = cross(about, turned);
    return turned;
  });
}

/** Reverses one axis: x swaps east and west. */
export function mirrorAlong(axis: Axis): Turn {
  return turnFrom((v) => (v === AXIS_STEPS[axis] ? [0 - v[0], 0 - v[1], 0 - v[2]] : v));
}

export function inverseTurn(turn: Turn): Turn {
  return turnFrom((v) => [dot(turn[0], v), dot(turn[1], v), dot(turn[2], v)]);
}

export function axisOf(step: Vec3): Axis {
  return step[0] !== 0 ? 'x' : step[1] !== 0 ? 'y' : 'z';
}

/** In degrees. */
export const QUARTER_TURN = 90;
