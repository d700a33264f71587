import { equals, scale, type Vec3 } from './position.ts';
import { turnVector, type Turn } from './turn.ts';

/** The game's six directions, as block states name them. */
export const DIRECTION_STEPS = {
  north: [0, 0, -1],
  east: [1, 0, 0],
  south: [0, 0, 1],
  west: [-1, 0, 0],
  up: [0, 1, 0],
  down: [0, -1, 0],
} as const satisfies Record<string, Vec3>;

export type Direction = keyof typeof DIRECTION_STEPS;

export const DIRECTIONS = Object.keys(DIRECTION_STEPS) as Direction[];

export function isDirection(word: string | undefined): word is Direction {
  return word !== undefined && Object.hasOwn(DIRECTION_STEPS, word);
}

export function isVertical(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

export function directionOf(step: Vec3): Direction {
  return DIRECTIONS.find((direction) => equals(DIRECTION_STEPS[direction], step))!;
}

export function reverse(direction: Direction): Direction {
  return directionOf(scale(DIRECTION_STEPS[direction], -1));
}

export function turnDirection(turn: Turn, direction: Direction): Direction {
  return directionOf(turnVector(turn, DIRECTION_STEPS[direction]));
}
