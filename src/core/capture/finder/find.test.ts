import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sourceOf } from '../../../../test/gates.ts';
import { boxAround, cellsOf, grow } from '../../blocks/box.ts';
import { cellIndex } from '../../blocks/chunk.ts';
import { add, scale } from '../../blocks/position.ts';
import { FACINGS, widthStep } from '../../gate/facing.ts';
import { GateFinder } from './find.ts';

/** Searches the chunks that a box touches, from y = 0 to 31. */
function find(source, { min, max }) {
  const finder = new GateFinder(source);
  return [...cellsOf({ min: [min[0] >> 4, 0, min[2] >> 4], max: [max[0] >> 4, 0, max[2] >> 4] })].flatMap(
    ([x, , z]) => {
      const sections = [0, 1].map((y) => {
        const [palette, indices] = [[], new Uint16Array(4096)];
        const corner = [x * 16, y * 16, z * 16];
        for (const pos of cellsOf({ min: corner, max: add(corner, [15, 15, 15]) })) {
          const state = source.blockAt(...pos);
          if (!palette.includes(state)) palette.push(state);
          indices[cellIndex(...pos)] = palette.indexOf(state);
        }
        return { y, palette, indices };
      });
      return finder.findIn({ x, z, sections });
    },
  );
}

const AREA = { min: [0, 0, 0], max: [15, 0, 15] };
const GROUND = [[0, 0, 0], [15, 4, 15], 'stone'];
const WALL = [[0, 5, 8], [15, 14, 8], 'stone_bricks'];
const typesIn = (...boxes) =>
  find(sourceOf(...boxes), AREA).map(({ type, capture }) => `${type} ${capture.pose}`);

describe('GateFinder', () => {
  it('finds the smallest portcullis once, wherever the borders of chunks and sections cut it', () => {
    const near = fc.integer({ min: -2, max: 1 });
    fc.assert(
      fc.property(near, near, near, fc.constantFrom(...FACINGS), (x, y, z, facing) => {
        const at = (column, row) => add([x, 15 + y + row, z], scale(widthStep(facing), column));
        const columns = (list, top, state) => list.map((column) => [at(column, 0), at(column, top), state]);
        const source = sourceOf(
          [[-9, 14 + y, -9], [9, 14 + y, 9], 'stone'],
          ...columns([-2, -1, 0, 1, 2], 3, 'stone_bricks'),
          ...columns([-1, 0, 1], 2, 'iron_bars'),
        );
        const box = boxAround([at(-1, 0), at(1, 2)]);
        expect(find(source, grow(box, 1))).toMatchObject([{ type: 'SLIDING', ...box }]);
      }),
      { numRuns: 150 },
    );
  });

  it('finds a lowered drawbridge at a gatehouse, and not a bridge in the open', () => {
    const bridge = [GROUND, [[0, 1, 9], [15, 4, 13], 'air'], [[6, 4, 9], [9, 4, 13], 'oak_planks']];
    expect(typesIn(...bridge, WALL, [[6, 5, 8], [9, 9, 8], 'air'])).toEqual(['DRAWBRIDGE open']);
    expect(typesIn(...bridge, [[0, 5, 0], [0, 5, 0], 'stone_bricks'])).toEqual([]);
  });

  it.each([
    ['a barred window', [WALL, [[5, 9, 8], [8, 12, 8], 'iron_bars']]],
    ['a house door', [WALL, [[5, 5, 8], [6, 6, 8], 'oak_door']]],
    ['a tall fence', [[[2, 5, 8], [9, 8, 8], 'oak_fence']]],
    [
      'planks over a hole in bare rock',
      [[[5, 1, 5], [7, 3, 7], 'air'], [[5, 4, 5], [7, 4, 7], 'oak_planks'], WALL],
    ],
  ])('passes over %s', (_, boxes) => {
    expect(typesIn(GROUND, ...boxes)).toEqual([]);
  });
});
