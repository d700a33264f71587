// The geometry of a leaf at one angle: from cells back to the closed leaf, and from its blocks forward to cells.
import { add, cross, dot, normalize, scale, subtract, UP, type Vec3 } from '../../blocks/position.ts';
import { turnVector, type Turn } from '../../blocks/turn.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../gate/facing.ts';
import type { Swing } from '../../gate/leaf.ts';
import { rotationAbout } from '../rotation.ts';

/** Far above rounding error and far below a block. The two differ so that no diagonal tie survives. */
const NUDGE = 1e-6;
const SIDE_NUDGE = 0.37e-6;
/** Distances closer than this are a tie. */
export const TIE = 1e-9;

/** A function of a cell, x·a + y·b + z·c + d, spelled out because it runs for every cell of every frame. */
export type Linear = readonly [a: number, b: number, c: number, d: number];

export interface SwingPose {
  /** Where a cell's centre lay in the closed leaf, in the columns, rows and layers of `grain`. */
  readonly column: Linear;
  readonly row: Linear;
  readonly layer: Linear;
  /** How far from its layer a block still claims a cell. More than a half seals a diagonal wall. */
  readonly layerReach: number;
  /** Where a closed block's centre goes: one function for each of x, y and z. */
  readonly forward: readonly [Linear, Linear, Linear];
  /** Half the size of a box around that centre that holds every cell the block can claim. */
  readonly halfBox: Vec3;
}

export function valueAt(f: Linear, x: number, y: number, z: number): number {
  return f[0] * x + f[1] * y + f[2] * z + f[3];
}

/**
 * Everything is relative to the anchor.
 * @param grain The facing whose columns and layers the leaf is built in.
 */
export function swingPose(swing: Swing, degrees: number, facing: Facing, grain: Facing): SwingPose {
  const rotation = rotationAbout(swing.axis, degrees);
  const nudged = add(swing.pivot, nudgeOf(swing, facing));
  const [across, out] = [widthStep(grain), FACING_STEPS[grain]];
  const [turnedAcross, turnedUp, turnedOut] = [across, UP, out].map((v) => turnVector(rotation, v)) as [
    Vec3,
    Vec3,
    Vec3,
  ];
  const back = (step: Vec3, turned: Vec3): Linear => [
    ...turned,
    dot(nudged, step) - dot(swing.pivot, turned),
  ];

  const layerReach = Math.max(1, ...turnedOut.map(Math.abs)) / 2;
  const halfSize = (axis: 0 | 1 | 2): number =>
    (Math.abs(turnedAcross[axis]) + Math.abs(turnedUp[axis])) / 2 +
    (Math.abs(turnedOut[axis]) * layerReach) / dot(out, out) +
    NUDGE;
  return {
    column: back(across, turnedAcross),
    row: back(UP, turnedUp),
    layer: back(out, turnedOut),
    layerReach,
    forward: movedBy(rotation, subtract(swing.pivot, turnVector(rotation, nudged))),
    halfBox: [halfSize(0), halfSize(1), halfSize(2)],
  };
}

/** Breaks ties in the leaf's own frame, so that mirrored and turned gates break them alike. */
function nudgeOf({ axis, degrees }: Swing, facing: Facing): Vec3 {
  const first = axis[1] === 0 ? UP : normalize(FACING_STEPS[facing]);
  const second = scale(cross(normalize(axis), first), Math.sign(degrees));
  return add(scale(first, NUDGE), scale(second, SIDE_NUDGE));
}

function movedBy([east, up, south]: Turn, shift: Vec3): [Linear, Linear, Linear] {
  const along = (axis: 0 | 1 | 2): Linear => [east[axis], up[axis], south[axis], shift[axis]];
  return [along(0), along(1), along(2)];
}

/** A layer's nearest column. On a 45° wall its columns are 2 apart, and odd where the layer is. */
export function nearestColumn(column: number, layer: number, spacing: number): number {
  return spacing === 1 ? Math.round(column) : layer + 2 * Math.round((column - layer) / 2);
}

export function isBetweenColumns(column: number, nearest: number, spacing: number): boolean {
  return Math.abs(column - nearest) > spacing / 2 - TIE;
}
