import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES, parseCourse, serializeCourse } from './course.ts';
import { generateCourse, mostGates, roomFor, withDifficulty } from './generate.ts';
import { polesOf } from './ground.ts';
import { laneOf } from './lane.ts';

const ENDS = { start: [0, 64, 0], finish: [0, 64, 100] };
const PIXELS_PER_BLOCK = 16;
const ROUNDING = 0.002;

test.each([
  ['easy', 64],
  ['medium', 48],
  ['hard', 40],
])('%s gates are %i pixels wide', (difficulty, pixels) => {
  const course = generateCourse({ ...ENDS, difficulty }, 3);
  const [x, half] = [course.gates[0].at[0], pixels / PIXELS_PER_BLOCK / 2];
  expect(course.gates.map(({ width }) => width * PIXELS_PER_BLOCK)).toEqual([pixels, pixels, pixels]);
  // Heading south, the rider's left is east.
  expect(polesOf(course, course.gates[0]).map(([poleX]) => poleX)).toEqual([x + half, x - half]);
  expect(withDifficulty(generateCourse(ENDS, 3), difficulty)).toEqual(course);
});

test('gates alternate inside the lane, evenly spaced in tiles of 2 to 4', () => {
  const coordinate = fc.integer({ min: -29_000_000, max: 29_000_000 });
  const reach = fc.integer({ min: -2000, max: 2000 });
  const layouts = fc
    .tuple(
      coordinate,
      coordinate,
      reach,
      reach,
      fc.maxSafeInteger(),
      fc.integer({ min: 8, max: 64 }),
      fc.constantFrom(...DIFFICULTIES),
    )
    .map(([x, z, east, south, seed, laneWidth, difficulty]) => ({
      start: [x, 70, z],
      finish: [x + east, 30, z + south],
      seed,
      laneWidth,
      difficulty,
    }))
    .filter((layout) => mostGates(layout) >= 2);
  fc.assert(
    fc.property(layouts, fc.integer({ min: 2, max: 60 }), (layout, wanted) => {
      const gateCount = Math.min(wanted, mostGates(layout));
      const course = generateCourse(layout, gateCount);
      const lane = laneOf(course);
      const places = course.gates.map(({ at }) => lane.placeOf(at[0], at[2]));
      expect(places).toHaveLength(gateCount);
      for (const [index, { across }] of places.entries()) {
        const share = Math.abs(across) / layout.laneWidth;
        expect(Math.abs(share - 0.15)).toBeLessThan(0.1 + ROUNDING);
        expect(Math.abs(across) + course.gates[index].width / 2).toBeLessThan(
          layout.laneWidth / 2 + ROUNDING,
        );
        if (index > 0) expect(across * places[index - 1].across).toBeLessThan(0);
      }
      // One space lies between the gates of a tile, and two between tiles.
      const space = lane.length / Math.round(lane.length / places[0].along);
      const gaps = [...places.slice(1), { along: lane.length + space }].map(
        ({ along }, index) => (along - places[index].along) / space,
      );
      for (const gap of gaps) expect(gap).toBeCloseTo(Math.round(gap), 2);
      expect(gaps.map(Math.round).join('')).toMatch(/^(1{1,3}2)+$/);
      expect(parseCourse(serializeCourse(course))).toEqual(course);
    }),
  );
});

test('the seed decides the first side and the jitter', () => {
  const firsts = Array.from(
    { length: 200 },
    (_, seed) => generateCourse({ ...ENDS, seed }, 4).gates[0].at[0],
  );
  expect(Math.abs(firsts.filter((x) => x > 0).length - 100)).toBeLessThan(25);
  expect(Math.min(...firsts.map(Math.abs))).toBeLessThan(1);
  expect(Math.max(...firsts.map(Math.abs))).toBeGreaterThan(3.8);
  expect(generateCourse({ ...ENDS, seed: 2 ** 32 }, 4).gates[0].at[0]).not.toBe(firsts[0]);
});

test('refuses a lane that is too short or too long', () => {
  expect(() => generateCourse(ENDS, 51)).toThrow('room for 50 gates, not 51');
  expect(() => generateCourse({ ...ENDS, finish: [0, 10, 0] }, 2)).toThrow('0 blocks apart');
  expect(() => generateCourse({ ...ENDS, finish: [0, 64, 5000] }, 2)).toThrow('finish: Must be 2 to 4096');
});

test('a gate has room between its neighbours and inside the lane', () => {
  const course = generateCourse({ ...ENDS, finish: [0, 64, 30] }, 2);
  expect(roomFor(course, 0)).toMatchObject({
    min: { along: 1.25, across: -6.5 },
    max: { along: 18.75, across: 6.5 },
  });
  expect(roomFor(course, 1)).toMatchObject({ min: { along: 11.25 }, max: { along: 28.75 } });
});
