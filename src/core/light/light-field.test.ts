import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sectionOf } from '../../../test/worlds.ts';
import { blockState } from '../blocks/block-state.ts';
import { cellIndex, nibbleAt } from '../blocks/chunk.ts';
import { definitionOf, vanillaBlocks, withDefaults } from '../blocks/registry.ts';
import { areaAround, LightField } from './light-field.ts';
import { EMISSION_SHIFT, MAX_LIGHT, opticsOf } from './optics.ts';
import { lightAfresh, lowestReached, relight } from './relight.ts';

const CHUNK = { x: 0, z: 0, dataVersion: 4671, minY: 0, maxY: 63 };
const areaFrom = (lowest) => ({
  ...areaAround([CHUNK], [{ ...CHUNK, sections: [{ y: 3 }] }], lowest),
  min: CHUNK,
  max: CHUNK,
});

/** From `[x, y, z, state]` for each block. */
function chunkOf(blocks) {
  const sections = Array.from(
    Map.groupBy(blocks, ([, y]) => y >> 4),
    ([height, here]) => {
      const cells = here.map(([x, y, z, path]) => [cellIndex(x, y, z), withDefaults(`minecraft:${path}`)]);
      return sectionOf(height, Object.fromEntries(cells));
    },
  );
  return { ...CHUNK, sections };
}

const fieldOf = (blocks, lowest) => new LightField(areaFrom(lowest), [chunkOf(blocks)]);

const levelAt = (field, kind, x, y, z) => field.section(kind, CHUNK, y >> 4)[cellIndex(x, y, z)];
const layer = (y, path) => Array.from({ length: 256 }, (_, cell) => [cell & 15, y, cell >> 4, path]);

test.each([
  ['glass', 15, 15],
  ['oak_fence', 15, 15],
  ['water', 14, 12],
  ['oak_leaves', 14, 12],
  ['oak_fence[waterlogged=true]', 14, 12],
  ['oak_slab[type=bottom]', 15, 0],
  ['oak_slab[type=top]', 0, 0],
  ['tinted_glass', 0, 0],
])('daylight in and under a roof of %s', (path, ...levels) => {
  const field = fieldOf(layer(17, path));
  expect([17, 15].map((y) => levelAt(field, 'sky', 8, y, 8))).toEqual(levels);
});

test.each([
  ['torch', 14],
  ['soul_lantern', 10],
  ['furnace[lit=false]', 0],
  ['furnace[lit=true]', 13],
  ['candle[candles=3,lit=true]', 9],
  ['light[level=6]', 6],
])('%s gives %i, and one less for each step', (path, level) => {
  const field = fieldOf([[8, 15, 8, path]]);
  expect(levelAt(field, 'block', 8, 15, 8)).toBe(level);
  expect(levelAt(field, 'block', 9, 17, 7)).toBe(Math.max(0, level - 4));
});

test('light goes round a top slab and a bottom slab that stand side by side', () => {
  const beyond = (second) =>
    levelAt(
      fieldOf([
        [0, 8, 8, 'torch'],
        [1, 8, 8, 'oak_slab[type=top]'],
        [2, 8, 8, second],
      ]),
      'block',
      3,
      8,
      8,
    );
  expect(['oak_slab[type=top]', 'oak_slab[type=bottom]'].map(beyond)).toEqual([11, 9]);
});

/** As the game reads them: with no array there is no block light, and sky light comes down from the array above. */
function levelsIn(kind, arrays) {
  let above = new Uint8Array(2048).fill(kind === 'sky' ? 0xff : 0);
  return [4, 3, 2, 1, 0, -1].map((y) => {
    const stored = arrays.get(y);
    if (stored && kind === 'sky') above = stored;
    const levels = new Uint8Array(4096).map((_, cell) =>
      nibbleAt(stored ?? above, stored ? cell : cell & 255),
    );
    return Buffer.from(levels).toString('hex');
  });
}

test('after any edit, the stored light is that of the new blocks', () => {
  const path = fc.constantFrom('stone', 'water', 'glowstone', 'torch', 'oak_stairs', 'air');
  const some = fc.oneof(
    fc.array(fc.tuple(fc.nat(15), fc.nat(63), fc.nat(15), path)),
    fc.tuple(fc.nat(63), path).map(([y, roof]) => layer(y, roof)),
  );
  const blocks = fc.array(some, { maxLength: 3 }).map((parts) => parts.flat());
  fc.assert(
    fc.property(fc.constantFrom('sky', 'block'), blocks, some, (kind, old, edit) => {
      const now = [...old, ...edit];
      const lowest = lowestReached(chunkOf(old), Math.min(3, ...edit.map(([, y]) => y >> 4)));
      const fields = { before: fieldOf(old, lowest), after: fieldOf(now, lowest) };
      // Like the game, leave out each array that need not be stored.
      const stored = new Map(lightAfresh(kind, CHUNK, fieldOf(old)));
      const whole = levelsIn(kind, stored).join();
      for (const [y, nibbles] of [...stored])
        if (stored.delete(y) && levelsIn(kind, stored).join() !== whole) stored.set(y, nibbles);

      const written = new Map([...stored, ...relight(kind, CHUNK, stored, fields)]);
      expect(levelsIn(kind, written)).toEqual(levelsIn(kind, lightAfresh(kind, CHUNK, fieldOf(now))));
    }),
    { numRuns: 40 },
  );
});

test('a byte tells apart all the ways in which blocks stop light', () => {
  const shaping = ['type', 'half', 'facing', 'shape', 'layers', 'waterlogged'];
  const optics = vanillaBlocks().flatMap((name) =>
    Object.entries(definitionOf(name))
      .filter(([key]) => shaping.includes(key))
      .reduce(
        (all, [key, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [key]: value }))),
        [{}],
      )
      .map((properties) => opticsOf(blockState(name, properties), CHUNK.dataVersion)),
  );
  expect(new Set(optics.map((each) => each & ~(MAX_LIGHT << EMISSION_SHIFT))).size).toBeLessThan(256);
});
