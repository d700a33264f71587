import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, scale } from '../../blocks/position.ts';
import { FACING_STEPS, FACINGS, widthStep } from '../../gate/facing.ts';
import { gridThrough, scanGrid } from './grid.ts';

const STONE_WORLD = { blockAt: () => 'minecraft:stone' };
const threeCorners = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 3, maxLength: 3 });

test('any three corners of a standing gate, in any order, give the grid from its bottom left', () => {
  const side = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(fc.constantFrom(...FACINGS), side, side, threeCorners, (facing, width, height, order) => {
      const anchor = [3, 64, -7];
      const [ref1, ref2] = [add(anchor, scale(widthStep(facing), width)), add(anchor, [0, height, 0])];
      const corners = [anchor, ref1, ref2, add(ref1, [0, height, 0])];
      const grid = gridThrough(
        order.map((index) => corners[index]),
        add(anchor, scale(FACING_STEPS[facing], 20)),
      );
      expect(grid).toMatchObject({ anchor, ref1, ref2, size: [width + 1, height + 1, 1] });
    }),
  );
});

test('the depth runs away from the viewer, or else toward them', () => {
  fc.assert(
    fc.property(threeCorners, fc.constantFrom(1, -1), (order, side) => {
      const floor = [
        [0, 0, 0],
        [4, 0, 0],
        [0, 0, 2],
        [4, 0, 2],
      ];
      const grid = gridThrough(
        order.map((index) => floor[index]),
        [9, 10 * side, 9],
      );
      const heights = (behind) => {
        const { blocks } = scanGrid(STONE_WORLD, { ...grid, size: grid.size.with(2, 2), behind });
        return [blocks.length, blocks.at(-1).pos[1]];
      };
      expect([heights(grid.behind), heights(false)]).toEqual([
        [30, -side],
        [30, side],
      ]);
    }),
  );
});
