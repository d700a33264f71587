// The mirror between the two leaves of double doors.
import type { PlacedBlock } from '../blocks/block-state.ts';
import { add, dot, equals, scale, type Vec3 } from '../blocks/position.ts';
import { spanAlong } from '../gate/extent.ts';
import { widthStep, type Facing } from '../gate/facing.ts';
import type { Swing } from '../gate/leaf.ts';

/** The upright plane halfway between a gate's outer edges. */
export interface Mirror {
  readonly across: Vec3;
  /** Its dot product with `across`. */
  readonly column: number;
}

export function mirrorOf(blocks: readonly PlacedBlock[], facing: Facing): Mirror {
  const across = widthStep(facing);
  const { min, max } = spanAlong(
    blocks.map(({ pos }) => pos),
    across,
  );
  return { across, column: (min + max) / 2 };
}

export function mirrorPoint({ across, column }: Mirror, point: Vec3): Vec3 {
  return add(point, scale(across, (2 * (column - dot(point, across))) / dot(across, across)));
}

export function mirrorStep({ across }: Mirror, step: Vec3): Vec3 {
  return mirrorPoint({ across, column: 0 }, step);
}

/** A mirror reverses the sense of a turn. Where it also reverses the axis, the two cancel. */
export function mirrorTurn(
  mirror: Mirror,
  { axis, degrees }: Pick<Swing, 'axis' | 'degrees'>,
): Pick<Swing, 'axis' | 'degrees'> {
  const image = mirrorStep(mirror, axis);
  return equals(image, scale(axis, -1)) ? { axis, degrees } : { axis: image, degrees: 0 - degrees };
}
