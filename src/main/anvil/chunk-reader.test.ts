import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chunkTags, ERAS, sectionOf, STONE, writeFile, writeWorld } from '../../../test/worlds.ts';
import { AIR } from '../../core/blocks/block-state.ts';
import { cellIndex } from '../../core/blocks/chunk.ts';
import { tag } from '../nbt/nbt.ts';
import { openSource } from '../sources/open-source.ts';
import { MAX_CHUNK_BYTES } from '../storage/limits.ts';

const blocksOf = (...chunks) => openSource(writeWorld(chunks)).blocks();

function withPalette(palette, data) {
  const blockStates = tag.compound({ palette, ...(data && { data: tag.longArray(data) }) });
  return blocksOf({ dataVersion: ERAS['26.3'], sectionTags: { block_states: blockStates } });
}

describe('eras', () => {
  test.each([1, 2, 16, 17, 33, 256, 257, 4096])('one region mixes all of them, with %i states', (length) => {
    const palette = Array.from({ length }, (_, index) => `mod:block[n=${index}]`);
    const indices = (length > 256 ? Uint16Array : Uint8Array).from(
      { length: 4096 },
      (_, cell) => cell % length,
    );
    const chunks = Object.values(ERAS).map((dataVersion, x) => ({
      x,
      dataVersion,
      sections: [{ y: 2, palette, indices }],
    }));
    const blocks = blocksOf(...chunks);
    for (const { x, dataVersion } of chunks) {
      const expected = [{ y: 2, palette, indices: length > 1 ? indices : null }];
      expect(blocks.chunkAt(x, 0)).toMatchObject({ dataVersion, sections: expected });
    }
  });

  test.each([
    ['a bare string', tag.list('string', ['minecraft:oak_slab'])],
    ['a wrapped string', tag.list('compound', [{ '': tag.string('minecraft:oak_slab') }])],
    ['an id', tag.list('compound', [{ id: tag.string('minecraft:oak_slab') }])],
  ])('%s of 26.3 is the default state', (_, palette) => {
    expect(withPalette(palette).blockAt(0, 0, 0)).toBe('minecraft:oak_slab[type=bottom,waterlogged=false]');
  });

  test('a custom height is kept', () => {
    const sections = [sectionOf(-30, { 0: STONE }), sectionOf(60, { 4095: STONE })];
    const blocks = blocksOf({ sections, tags: { yPos: tag.int(-30) } });
    expect([-481, -480, 0].map((y) => blocks.blockAt(0, y, 0))).toEqual(['outside', STONE, AIR]);
    expect([975, 976].map((y) => blocks.blockAt(15, y, 15))).toEqual([STONE, 'outside']);
  });

  test('unfinished and missing chunks are not air', () => {
    const blocks = blocksOf({ tags: { Status: tag.string('minecraft:terrain') } });
    expect([0, 16, 999].map((x) => blocks.blockAt(x, 0, 0))).toEqual(Array(3).fill('ungenerated'));
  });

  test('block entities are known by position', () => {
    const chest = { id: tag.string('minecraft:chest'), x: tag.int(3), y: tag.int(4), z: tag.int(5) };
    const world = openSource(writeWorld([{ tags: { block_entities: tag.list('compound', [chest]) } }]));
    expect([3, 4].map((x) => world.blocks().blockEntityAt(x, 4, 5))).toEqual(['minecraft:chest', undefined]);
    expect(world.readBlockEntity('overworld', [3, 4, 5])).toEqual(chest);
  });

  test('numeric ids take their shapes from neighbours, across chunks', () => {
    const numeric = (x, cells) => {
      const ids = new Uint8Array(4096);
      for (const [pos, id] of cells) ids[cellIndex(...pos)] = id;
      const section = {
        Y: tag.byte(0),
        Blocks: tag.byteArray(ids),
        Data: tag.byteArray(new Uint8Array(2048)),
      };
      return { x, root: { Level: tag.compound({ Sections: tag.list('compound', [section]) }) } };
    };
    const blocks = blocksOf(
      numeric(0, [
        [[15, 1, 1], 85],
        [[0, 0, 0], 253],
      ]),
      numeric(1, [[[0, 1, 1], 1]]),
    );
    expect(blocks.blockAt(15, 1, 1)).toBe(
      'minecraft:oak_fence[east=true,north=false,south=false,waterlogged=false,west=false]',
    );
    expect(blocks.blockAt(0, 0, 0)).toBe('legacy:id_253[data=0]');
  });
});

describe('damage', () => {
  const two = tag.list('string', [STONE, AIR]);
  test.each([
    ['unknown form', tag.list('compound', [{ block: tag.string(STONE) }])],
    ['unknown form', tag.list('int', [1])],
    ['empty palette', tag.list('string', [])],
    ['data tag is missing', two],
    ['3 longs', two, new Uint8Array(24)],
    ['not in the palette', two, new Uint8Array(2048).fill(2)],
  ])('a section that fails with "%s" is never read as air', (reason, palette, data) => {
    const blocks = withPalette(palette, data);
    expect(blocks.chunkAt(0, 0).reason).toContain(reason);
    expect(blocks.blockAt(0, 100, 0)).toBe('damaged');
  });

  test.each([
    ['inside the header', (bytes) => bytes.writeUIntBE(1, 0, 3)],
    ['past the end', (bytes) => bytes.writeUIntBE(900, 0, 3)],
    ['unknown compression 127', (bytes) => bytes.writeUInt8(127, 8196)],
    ['compressed data is damaged', (bytes) => bytes.fill(7, 8200, 8220)],
    ['c.0.0.mcc is missing', (bytes) => bytes.writeUInt8(130, 8196)],
  ])('a chunk that fails with "%s" leaves its neighbour readable', (reason, spoil) => {
    const path = join(writeWorld([{}, { x: 1 }]), 'region/r.0.0.mca');
    const bytes = readFileSync(path);
    spoil(bytes);
    const blocks = openSource(writeFile(path, bytes)).blocks();
    expect(blocks.chunkAt(0, 0).reason).toContain(reason);
    expect(blocks.blockAt(16, 0, 0)).toBe(STONE);
  });

  test('an unpadded last sector is no damage', () => {
    const path = join(writeWorld(), 'region/r.0.0.mca');
    const bytes = readFileSync(path);
    writeFile(path, bytes.subarray(0, 8196 + bytes.readUInt32BE(8192)));
    expect(openSource(path).blocks().blockAt(0, 0, 0)).toBe(STONE);
  });

  test('an oversized chunk is read from its own file', () => {
    const world = writeWorld([{ tags: { noise: tag.byteArray(randomBytes(2 ** 20)) } }]);
    expect(openSource(world).blocks().blockAt(0, 0, 0)).toBe(STONE);
    rmSync(join(world, 'region/c.0.0.mcc'));
    expect(openSource(world).blocks().blockAt(0, 0, 0)).toBe('damaged');
  });

  test('a chunk past a limit says which', () => {
    let nested = tag.int(1);
    for (let depth = 0; depth < 600; depth++) nested = tag.compound({ nested });
    const huge = tag.byteArray(new Uint8Array(MAX_CHUNK_BYTES));
    const blocks = blocksOf({ root: { ...chunkTags(), nested } }, { x: 1, tags: { huge } });
    expect(blocks.chunkAt(0, 0).reason).toContain('limit of 512');
    expect(blocks.chunkAt(1, 0).reason).toContain('limit of 64 MB');
  });
});
