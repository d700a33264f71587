// Lays out gates from a seed, and changes them afterwards.
import { GatewrightError } from '../base/errors.ts';
import { count } from '../base/text.ts';
import type { Vec3 } from '../blocks/position.ts';
import {
  createCourse,
  GATE_WIDTHS,
  LANE_WIDTH,
  MAX_GATES,
  type Course,
  type CourseDraft,
  type Difficulty,
} from './course.ts';
import { laneOf, type Place } from './lane.ts';
import { MISS_BUFFER } from './run.ts';

/** As shares of the lane's width: sides at 0.35 and 0.65, so that with jitter a gate stays inside 0.2 to 0.8. */
const SIDE = 0.15;
const JITTER = 0.1;
/** With less, a gate could stand within the miss buffer of the one before. */
const LEAST_BLOCKS_PER_GATE = 2;

export type Layout = Omit<CourseDraft, 'gates'>;

export function mostGates(layout: Layout): number {
  return Math.min(MAX_GATES, Math.floor(laneOf(layout).length / LEAST_BLOCKS_PER_GATE));
}

/** The gates stand on the straight line's slope until `standOnGround` moves them. */
export function generateCourse(layout: Layout, gateCount: number): Course {
  const { seed = 1, laneWidth = LANE_WIDTH.usual, difficulty = 'medium' } = layout;
  const lane = laneOf(layout);
  if (gateCount > mostGates(layout)) {
    throw new GatewrightError(
      `The start and the finish are ${count(Math.floor(lane.length), 'block')} apart, which leaves room for ${count(mostGates(layout), 'gate')}, not ${gateCount}.`,
    );
  }
  const random = randomFrom(seed);
  const firstSide = random() < 0.5 ? -1 : 1;
  const tiles = tileSizes(gateCount, random);
  // A tile of n gates is n + 1 spaces long, so that its gate i stands at i / (n + 1) of it.
  const space = lane.length / (gateCount + tiles.length);
  const gates = tiles
    .flatMap((size, tile) => new Array<number>(size).fill(tile))
    .map((tile, index) => {
      const share = firstSide * (-1) ** index * SIDE + (random() * 2 - 1) * JITTER;
      const at = lane.pointAt({ along: (index + tile + 1) * space, across: share * laneWidth });
      return { at: rounded(at), width: GATE_WIDTHS[difficulty] };
    });
  return createCourse({ ...layout, gates });
}

/** Where a gate may be moved to: between its neighbours, with both poles in the lane. It may always stay where it is. */
export function roomFor(
  course: Course,
  index: number,
): { readonly now: Place; readonly min: Place; readonly max: Place } {
  const lane = laneOf(course);
  const placeOf = ([x, , z]: Vec3): Place => lane.placeOf(x, z);
  const { at, width } = course.gates[index]!;
  const now = placeOf(at);
  const first = placeOf(course.gates[index - 1]?.at ?? course.start).along + MISS_BUFFER;
  const last = placeOf(course.gates[index + 1]?.at ?? course.finish).along - MISS_BUFFER;
  const side = Math.max((course.laneWidth - width) / 2, Math.abs(now.across));
  return {
    now,
    min: { along: Math.min(first, now.along), across: -side },
    max: { along: Math.max(last, now.along), across: side },
  };
}

export function moveGate(course: Course, index: number, to: Vec3): Course {
  return { ...course, gates: course.gates.with(index, { ...course.gates[index]!, at: rounded(to) }) };
}

export function withDifficulty(course: Course, difficulty: Difficulty): Course {
  return {
    ...course,
    difficulty,
    gates: course.gates.map((gate) => ({ ...gate, width: GATE_WIDTHS[difficulty] })),
  };
}

/** Two to four gates each, and never one left over. */
function tileSizes(gateCount: number, random: () => number): number[] {
  const sizes: number[] = [];
  for (let left = gateCount; left > 0; left -= sizes.at(-1)!) {
    const choices = [2, 3, 4].filter((size) => size === left || size <= left - 2);
    sizes.push(choices[Math.floor(random() * choices.length)] ?? left);
  }
  return sizes;
}

/** From 0 up to 1. Users share seeds, so this sequence never changes. */
function randomFrom(seed: number): () => number {
  let state = (seed | 0) ^ Math.imul(Math.floor(seed / 2 ** 32), 0x27d4eb2d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let hash = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
  };
}

function rounded([x, y, z]: Vec3): Vec3 {
  const round = (part: number): number => Math.round(part * 1000) / 1000 + 0;
  return [round(x), round(y), round(z)];
}
