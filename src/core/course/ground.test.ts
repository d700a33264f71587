import { expect, test } from 'vitest';
import { Overlay } from '../edit/overlay.ts';
import { createCourse } from './course.ts';
import { generateCourse } from './generate.ts';
import { chunksUnder, groundAt, poleBlocks, standOnGround, surfaceOf } from './ground.ts';

const world = (blockAt) => ({
  blockAt(x, y, z) {
    const name = blockAt(x, y, z);
    return ['ungenerated', 'outside'].includes(name) ? name : `minecraft:${name}`;
  },
});
const flat = (above = () => undefined) => world((x, y, z) => above(x, y, z) ?? (y < 64 ? 'ice' : 'air'));
const ENDS = { start: [0.5, 64, 0.5], finish: [0.5, 64, 60.5] };
const ONE_GATE = createCourse({ ...ENDS, gates: [{ at: [0.5, 64, 10.5], width: 3 }] });

test.each([
  ['under grass and leaves', { 64: 'short_grass', 68: 'oak_leaves' }, 80, 64],
  ['on water', { 64: 'water', 65: 'water' }, 60, 66],
  ['under a bridge', { 70: 'stone' }, 66, 64],
  ['on a bridge', { 70: 'stone' }, 75, 71],
  ['on a floor of pink wool', { 64: 'pink_wool' }, 70, 65],
  ['unknown in ungenerated terrain', { 63: 'ungenerated' }, 70, undefined],
])('the ground is %s', (_, column, near, ground) => {
  expect(
    groundAt(
      flat((_, y) => column[y]),
      [0, near, 0],
    ),
  ).toBe(ground);
});

test('gates follow a hill, and not the cave that the straight line goes through', () => {
  const top = (z) => 94 - Math.abs(z - 30);
  const hill = world((_, y, z) => (y < top(z) && !(y === 64 && z > 5 && z < 55) ? 'stone' : 'air'));
  const { course, unknown } = standOnGround(generateCourse(ENDS, 6), hill);
  expect(course.gates.map(({ at }) => at[1])).toEqual(course.gates.map(({ at }) => top(Math.floor(at[2]))));
  expect(unknown).toEqual([]);
});

test('a gate over unknown terrain is reported, and gets no poles', () => {
  const source = world(() => 'ungenerated');
  expect(standOnGround(ONE_GATE, source)).toEqual({ course: ONE_GATE, unknown: [0] });
  expect(poleBlocks(ONE_GATE, source)).toEqual({ blocks: [], blocked: [0] });
});

test('each pole stands on its own ground with the width clear, and is built once', () => {
  const source = flat((x, y) => (x > 0 && y === 64 ? 'snow_block' : undefined));
  const { blocks } = poleBlocks(ONE_GATE, source);
  expect(blocks.map(({ pos, state }) => `${pos} ${state.replace(/^minecraft:|\[.*/g, '')}`)).toEqual([
    '2,65,10 birch_fence',
    '2,66,10 birch_fence',
    '2,67,10 pink_wool',
    '-2,64,10 birch_fence',
    '-2,65,10 birch_fence',
    '-2,66,10 pink_wool',
  ]);
  const built = Overlay.EMPTY.with(blocks).over(source);
  expect(poleBlocks(ONE_GATE, built)).toEqual({ blocks: [], blocked: [] });
  expect(groundAt(built, [2, 80, 10])).toBe(65);
});

test('a pole never replaces a solid block or a sign', () => {
  const source = {
    ...flat((x, y) => (x === 2 && y === 66 ? 'stone' : x === -2 && y === 64 ? 'oak_sign' : undefined)),
    blockEntityAt: (x, y) => (x === -2 && y === 64 ? 'minecraft:sign' : undefined),
  };
  expect(poleBlocks(ONE_GATE, source)).toEqual({ blocks: [], blocked: [0] });
});

test('the chunks under a slanting course hold every block that it reads', () => {
  const course = generateCourse({ start: [-70, 64, 33], finish: [190, 64, -140], laneWidth: 40 }, 30);
  const unlisted = new Set();
  const source = flat((x, _, z) => void unlisted.add(`${x >> 4},${z >> 4}`));
  poleBlocks(standOnGround(course, source).course, source);
  expect(unlisted.size).toBeGreaterThan(20);
  for (const { x, z } of chunksUnder(course)) unlisted.delete(`${x},${z}`);
  expect([...unlisted]).toEqual([]);
});

test('the surface is the ground, or with no world a slope from gate to gate', () => {
  const course = createCourse({ ...ENDS, gates: [{ at: [0.5, 74, 10.5], width: 3 }] });
  const heights = (source) =>
    [-3, 5, 10, 35, 70].map((along) => surfaceOf(course, source)({ along, across: 2 })[1]);
  expect(heights(null)).toEqual([64, 69, 74, 69, 64]);
  expect(heights(flat())).toEqual([64, 64, 64, 64, 64]);
});
