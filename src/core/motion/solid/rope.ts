// A rope as a line of blocks with no gaps.
import { maxBy, minBy } from 'es-toolkit';
import { propertiesOf, withProperties, type BlockState } from '../../blocks/block-state.ts';
import { DIRECTION_STEPS, DIRECTIONS, isVertical, type Direction } from '../../blocks/direction.ts';
import { add, cross, dot, equals, length, subtract, type Vec3 } from '../../blocks/position.ts';
import { withDefaults } from '../../blocks/registry.ts';
import { AXIS_STEPS } from '../../blocks/turn.ts';
import type { Rope } from '../../gate/leaf.ts';
import type { Block } from '../leaf-player.ts';

/** What a step costs, beside its distance from the straight line. */
const SLACK_COST = 1e4;
const WALL_COST = 1e8;

/** The steps across a face, and then those across an edge. */
const MOVES: readonly Vec3[] = [
  [0, 1, 0],
  [1, 0, 0],
  [0, 0, 1],
  [1, 1, 0],
  [0, 1, 1],
  [1, 0, 1],
];

/** From the rope's fixed cell to `end`, both included. It bends round the corner of a wall where it can. */
export function ropeLine(
  { from, state, stepping }: Rope,
  end: Vec3,
  isWall: (cell: Vec3) => boolean,
): Block[] {
  const direction = subtract(end, from);
  const stepsLeft = (cell: Vec3): number => Math.max(...subtract(end, cell).map(Math.abs));
  const cells: Vec3[] = [from];
  for (let cell: Vec3 = from; !equals(cell, end); cells.push(cell)) {
    const [x, y, z] = subtract(end, cell).map(Math.sign) as [number, number, number];
    const left = stepsLeft(cell);
    const choices = MOVES.slice(0, stepping === 'faces' ? 3 : undefined)
      .map((move) => add(cell, [move[0] * x, move[1] * y, move[2] * z]))
      .filter((next) => !equals(next, cell));
    cell = minBy(
      choices,
      (next) =>
        length(cross(subtract(next, from), direction)) / length(direction) +
        (stepping === 'edges' && stepsLeft(next) === left ? SLACK_COST : 0) +
        (isWall(next) ? WALL_COST : 0),
    )!;
  }
  return cells.map((at, index) => ({
    at,
    state: linked(
      state,
      direction,
      [cells[index - 1], cells[index + 1]].flatMap((other) => (other ? [subtract(other, at)] : [])),
    ),
  }));
}

/** A chain lies along the rope, and bars and fences reach toward the cells before and after them. */
function linked(state: BlockState, direction: Vec3, steps: readonly Vec3[]): BlockState {
  const properties = propertiesOf(withDefaults(state));
  if (properties.axis) {
    // Chains never join at a corner, so a rope reads as one line only if they all lie the same way.
    const axis = maxBy(['y', 'x', 'z'] as const, (each) => Math.abs(dot(direction, AXIS_STEPS[each])));
    return withProperties(state, { axis });
  }
  const sides = DIRECTIONS.filter(
    (side) => !isVertical(side) && /^(true|false)$/.test(properties[side] ?? ''),
  );
  const reaches = (side: Direction): boolean => steps.some((step) => dot(step, DIRECTION_STEPS[side]) > 0);
  return withProperties(state, Object.fromEntries(sides.map((side) => [side, String(reaches(side))])));
}
