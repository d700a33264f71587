// The rotation and shift that best carry some points onto others, by Kabsch's method. The plugin floors positions
// that come of it, so an error in the last bit moves a block. A matrix library would sum in another order.
import { sumBy } from 'es-toolkit';
import { add, cross, dot, scale, subtract, type Vec3 } from '../../blocks/position.ts';
import { AXIS_STEPS, inverseTurn, turnFrom, turnVector, type Turn } from '../../blocks/turn.ts';
import { divided } from './rotation.ts';

export interface RigidFit {
  forward(point: Vec3): Vec3;
  back(point: Vec3): Vec3;
}

const FLAT = 1e-9;
const [MOST_SWEEPS, SETTLED, NOTHING] = [100, 1e-14, 1e-300];
const AXIS_PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
] as const;
const ZERO: Vec3 = [0, 0, 0];

/** There is none for fewer than three pairs, or for pairs in a line. */
export function rigidFit(from: readonly Vec3[], to: readonly Vec3[]): RigidFit | undefined {
  if (from.length < 3) return undefined;
  const [fromMiddle, toMiddle] = [from, to].map((points) => divided(points.reduce(add), points.length)) as [
    Vec3,
    Vec3,
  ];
  const covariance = turnFrom((axis) =>
    from.reduce(
      (sum, point, index) =>
        add(sum, scale(subtract(point, fromMiddle), dot(subtract(to[index]!, toMiddle), axis))),
      ZERO,
    ),
  );
  const [first, second, third] = principalAxes(covariance) as [Principal, Principal, Principal];
  if (first.spread <= FLAT || second.spread <= first.spread * FLAT) return undefined;

  const sourceOf = ({ axis, spread }: Principal): Vec3 => divided(turnVector(covariance, axis), spread);
  const sources: Turn = [sourceOf(first), sourceOf(second), cross(sourceOf(first), sourceOf(second))];
  // Both triples are made right-handed, or the fit would be a mirror.
  const hand = Math.sign(dot(cross(first.axis, second.axis), third.axis));
  const targets: Turn = [first.axis, second.axis, scale(third.axis, hand)];
  const turn = turnFrom((axis) => turnVector(targets, turnVector(inverseTurn(sources), axis)));
  const shift = subtract(toMiddle, turnVector(turn, fromMiddle));
  return {
    forward: (point) => add(turnVector(turn, point), shift),
    back: (point) => turnVector(inverseTurn(turn), subtract(point, shift)),
  };
}

interface Principal {
  readonly axis: Vec3;
  readonly spread: number;
}

/** A matrix's right singular vectors and values, the largest first, by Jacobi rotations. */
function principalAxes(columns: Turn): Principal[] {
  const gram = columns.map((a) => columns.map((b) => dot(a, b)));
  const axes = Object.values(AXIS_STEPS);
  const at = (row: number, column: number): number => gram[row]![column]!;
  const set = (row: number, column: number, value: number): number =>
    (gram[row]![column] = gram[column]![row] = value);
  const isSettled = (): boolean => sumBy(AXIS_PAIRS, ([p, q]) => Math.abs(at(p, q))) < SETTLED;
  for (let sweep = 0; sweep < MOST_SWEEPS && !isSettled(); sweep++) {
    for (const [p, q] of AXIS_PAIRS) {
      const other = 3 - p - q;
      const [pp, qq, pq, op, oq] = [at(p, p), at(q, q), at(p, q), at(other, p), at(other, q)];
      if (Math.abs(pq) < NOTHING) continue;
      const cotangent = (qq - pp) / (2 * pq);
      const tan = (cotangent < 0 ? -1 : 1) / (Math.abs(cotangent) + Math.sqrt(cotangent * cotangent + 1));
      const cos = 1 / Math.sqrt(tan * tan + 1);
      const sin = tan * cos;
      set(p, p, cos * cos * pp - 2 * sin * cos * pq + sin * sin * qq);
      set(q, q, sin * sin * pp + 2 * sin * cos * pq + cos * cos * qq);
      set(p, q, 0);
      set(other, p, cos * op - sin * oq);
      set(other, q, sin * op + cos * oq);
      const [a, b] = [axes[p]!, axes[q]!];
      [axes[p], axes[q]] = [subtract(scale(a, cos), scale(b, sin)), add(scale(a, sin), scale(b, cos))];
    }
  }
  const found = axes.map((axis, index) => ({ axis, square: at(index, index) }));
  // Swapped by hand, since a stable sort would order equal spreads otherwise.
  for (const [p, q] of AXIS_PAIRS)
    if (found[q]!.square > found[p]!.square) [found[p], found[q]] = [found[q]!, found[p]!];
  return found.map(({ axis, square }) => ({ axis, spread: Math.sqrt(Math.max(0, square)) }));
}
