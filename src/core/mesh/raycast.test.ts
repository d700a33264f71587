import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, cellKey, dot, normalize, scale } from '../blocks/position.ts';
import { raycast } from './raycast.ts';

const CUBE = { min: [0, 0, 0], max: [1, 1, 1] };
const SLAB = { min: [0, 0, 0], max: [1, 0.5, 1] };
const among = (outlines) => (x, y, z) => outlines[cellKey([x, y, z])] ?? null;
const eastFrom = (origin) => ({ origin, direction: [1, 0, 0] });

test('names the block, its face and the distance', () => {
  expect(raycast(eastFrom([-9, 0, 0]), 20, among({ '-4,0,0': CUBE }))).toEqual({
    pos: [-4, 0, 0],
    normal: [-1, 0, 0],
    point: [-4.5, 0, 0],
    distance: 4.5,
  });
});

test('passes over a slab, out of the block that it starts in, and no further than its reach', () => {
  const blocks = among({ '0,0,0': CUBE, '2,0,0': SLAB, '9,0,0': CUBE });
  expect(raycast(eastFrom([0, -0.2, 0]), 20, blocks).pos).toEqual([2, 0, 0]);
  expect(raycast(eastFrom([0, 0.2, 0]), 20, blocks).pos).toEqual([9, 0, 0]);
  expect(raycast(eastFrom([0, 0.2, 0]), 8, blocks)).toBeNull();
});

test('hits a sheet with no thickness', () => {
  const ladder = { min: [0.9, 0, 0], max: [0.9, 1, 1] };
  expect(raycast(eastFrom([0, 0, 0]), 9, among({ '3,0,0': ladder })).distance).toBeCloseTo(3.4);
});

test('a ray with no direction hits nothing', () => {
  expect(raycast({ origin: [0, 0, 0], direction: [NaN, NaN, NaN] }, 9, () => null)).toBeNull();
});

test('never passes through a block on the way to its hit', () => {
  const part = fc.integer({ min: -4, max: 4 });
  const cells = fc.array(fc.tuple(part, part, part), { minLength: 150, maxLength: 200 });
  const directions = fc
    .tuple(part, part, part)
    .filter((v) => v.some(Boolean))
    .map(normalize);
  fc.assert(
    fc.property(cells, directions, (solid, direction) => {
      const outlineAt = among({
        ...Object.fromEntries(solid.map((cell) => [cellKey(cell), CUBE])),
        '0,0,0': null,
      });
      const origin = [0.113, -0.271, 0.337];
      const cellAt = (distance) =>
        add(origin, scale(direction, distance)).map((each) => Math.round(each) + 0);
      const hit = raycast({ origin, direction }, 10, outlineAt);
      const before = Array.from({ length: Math.floor((hit?.distance ?? 10) * 50) }, (_, step) =>
        cellAt(step / 50),
      );
      expect(before.filter((cell) => outlineAt(...cell))).toEqual([]);
      if (!hit) return;
      expect(cellAt(hit.distance + 1e-6)).toEqual(hit.pos);
      expect(dot(hit.normal, direction)).toBeLessThan(0);
    }),
    { seed: 1 },
  );
});
