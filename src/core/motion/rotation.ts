import { add, cross, dot, normalize, scale, type Vec3 } from '../blocks/position.ts';
import { axisOf, QUARTER_TURN, quarterTurns, turnFrom, type Turn } from '../blocks/turn.ts';

export function radians(degrees: number): number {
  return degrees * (Math.PI / 180);
}

/** A right-handed rotation by any angle, as where it takes east, up and south. */
export function rotationAbout(axis: Vec3, degrees: number): Turn {
  const unit = normalize(axis);
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return turnFrom((v) =>
    add(add(scale(v, cos), scale(cross(unit, v), sin)), scale(unit, dot(unit, v) * (1 - cos))),
  );
}

/** The nearest whole number of quarter turns, with ties toward closed. */
export function nearestQuarters(degrees: number): number {
  return Math.sign(degrees) * Math.ceil(Math.abs(degrees) / QUARTER_TURN - 0.5) + 0;
}

/** What some quarter turns about a hinge do to block states. */
export function stateTurn(axis: Vec3, quarters: number): Turn {
  const [x, y, z] = axis;
  const isDiagonal = x !== 0 && z !== 0;
  if (isDiagonal && Math.abs(quarters) === 2)
    return turnFrom((v) => add(scale(axis, dot(axis, v)), scale(v, -1)));
  // No state lies at 45°, so a diagonal hinge tips states about the next grid axis clockwise.
  const about: Vec3 = isDiagonal ? [(x - z) / 2, y, (x + z) / 2] : axis;
  return quarterTurns(axisOf(about), quarters * (about[0] + about[1] + about[2]));
}
