import { describe, expect, test } from 'vitest';
import { AIR } from '../blocks/block-state.ts';
import { cellsOf } from '../blocks/box.ts';
import { ChunkStore } from '../blocks/chunk-store.ts';
import { firstView } from './first-view.ts';
import { groundSection, isUnderground } from './ground.ts';
import { ModelTable } from './model-table.ts';
import { ownModels } from './own-models.ts';
import { cellInTerrain, terrainOfBox, terrainOfChunks } from './terrain.ts';

const STONE = 'minecraft:stone';
const stoneWhere = (isStone) => ({ blockAt: (x, y, z) => (isStone(x, y, z) ? STONE : AIR) });

test('the terrain of chunks tells air from damaged, ungenerated and unloaded cells', () => {
  const store = new ChunkStore();
  const sections = [{ y: -1, palette: [STONE], indices: null }];
  store.put({ status: 'ready', x: -1, z: 0, minY: -64, maxY: 319, sections, blockEntities: [] });
  store.put({ status: 'damaged', x: 0, z: 0, reason: 'cut short' });
  store.put({ status: 'ungenerated', x: 1, z: 0 });
  const terrain = terrainOfChunks(store);
  expect([-16, 0, 16, 32].map((x) => cellInTerrain(terrain, x, -1, 0))).toEqual([
    STONE,
    'damaged',
    'ungenerated',
    'not-loaded',
  ]);
  expect(cellInTerrain(terrain, -1, 0, 0)).toBe(AIR);
  expect(terrain.columns().map(({ x }) => x)).toEqual([-1, 0]);
  expect(terrain.sectionAt(-1, -1, 0)).toBe(sections[0]);
});

test('the terrain of a box holds what its source does', () => {
  const source = stoneWhere((x, y, z) => (x * 7 + y * 3 + z) % 5 === 0);
  const box = { min: [-3, -2, 14], max: [2, 1, 18] };
  const terrain = terrainOfBox(source, box);
  const cells = [...cellsOf(box)];
  expect(cells.map((pos) => cellInTerrain(terrain, ...pos))).toEqual(
    cells.map((pos) => source.blockAt(...pos)),
  );
  expect(cellInTerrain(terrain, 99, 0, 0)).toBe('outside');
});

describe('the lowest section that the sky reaches', () => {
  const table = new ModelTable(ownModels());
  test.each([
    ['flat terrain', (x, y) => y < 40, Infinity, 2],
    ['terrain with a small cave', (x, y) => y < 70 && (y < 3 || y > 6), Infinity, 4],
    ['terrain with a well', (x, y, z) => y < (x === 3 && z === 3 ? 20 : 70), Infinity, 1],
    ['terrain under a floating island', (x, y) => y < 20 || (y > 70 && y < 80), Infinity, 1],
    ['terrain that is cut away', (x, y) => y < 70, 20, 1],
    ['the void', () => false, Infinity, 0],
  ])('in %s', (_, isStone, ceiling, section) => {
    const terrain = terrainOfBox(stoneWhere(isStone), { min: [0, 0, 0], max: [15, 95, 15] });
    expect(groundSection(terrain, terrain.columns()[0], table, ceiling)).toBe(section);
  });
});

describe('the first view', () => {
  test('is of the ground above a player who is down a mine', () => {
    const mine = stoneWhere((x, y) => y < 64 && y !== 12 && y !== 13);
    expect(firstView(mine, [0, 12, 0]).target).toEqual([0, 64, 0]);
  });

  test('does not end in the roof of a cavern beside it', () => {
    const cavern = stoneWhere((x, y, z) => y < 12 || (z > 20 && y > 24 && y < 68));
    expect(firstView(cavern, [0, 12, 0]).position[1]).toBeGreaterThan(68);
  });

  test('rises over a hill that is in the way', () => {
    const { position, target } = firstView(
      stoneWhere((x, y, z) => y < (z > 20 ? 110 : 64)),
      [0, 64, 0],
    );
    expect(target[1] + ((position[1] - target[1]) * 21) / position[2]).toBeGreaterThan(110);
  });
});

test.each([
  ['in the rock', (x, y) => y < 12, Infinity, true],
  ['in a cave', (x, y) => y < 24 && (y < 8 || y > 13), Infinity, true],
  ['in a cave whose roof is cut away', (x, y) => y < 24 && (y < 8 || y > 13), 13, false],
  ['under a wide roof', (x, y) => y < 8 || y === 16 || y === 17, Infinity, false],
  ['inside a wall', (x, y) => y < 8 || Math.abs(x) < 3, Infinity, false],
])('whether an eye %s is underground', (_, isStone, ceiling, expected) => {
  const terrain = terrainOfBox(stoneWhere(isStone), { min: [-16, 0, -16], max: [15, 31, 15] });
  expect(isUnderground(terrain, new ModelTable(ownModels()), [0.5, 10.5, 0.5], ceiling)).toBe(expected);
});
