import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { SAMPLE_CASTLE } from '../../../scripts/sample-castle/gates.ts';
import { corpusPath, hasCorpus } from '../../../test/corpus.ts';
import { scratchFolder, scratchHome } from '../../../test/scratch.ts';
import { isAir } from '../../core/blocks/block-state.ts';
import { NO_HEIGHT, TILE_SIZE, TilePainter } from '../../core/map/tile.ts';
import { GRASS } from '../../core/mesh/colours.ts';
import { openSource } from '../sources/open-source.ts';
import { mapTiles } from './map-tiles.ts';

beforeEach(scratchHome);

const tilesOf = (source, options) => Array.fromAsync(mapTiles(source, options));

function at({ pixels, heights }, x, z) {
  const pixel = (z & 511) * TILE_SIZE + (x & 511);
  const [red, green, blue, alpha] = pixels.subarray(4 * pixel);
  return { red, green, blue, alpha, height: heights[pixel] };
}

describe('mapTiles', () => {
  it('draws the nearest region first, with water, heights and empty terrain', async () => {
    const tiles = await tilesOf(openSource(SAMPLE_CASTLE), { from: [-300, 0, 10] });
    expect(tiles.map(({ x, z }) => `${x},${z}`)).toEqual(['-1,0', '-1,-1', '0,0', '0,-1']);
    const sea = at(tiles[0], -95, 95);
    expect(sea.height).toBe(62);
    expect(sea.blue).toBeGreaterThan(sea.red + 50);
    expect(at(tiles[0], -9, 38)).toMatchObject({ height: 64, alpha: 255 });
    expect(at(tiles[0], -200, 200)).toMatchObject({ height: NO_HEIGHT, alpha: 0 });
  });

  it('lights slopes from the north-west', () => {
    const indices = new Uint16Array(4096).fill(1, 0, 256);
    indices[256 + 5 * 16 + 5] = 1;
    const painter = new TilePainter();
    painter.paint(
      { x: 0, z: 0, sections: [{ y: 0, palette: ['minecraft:air', 'minecraft:grass_block'], indices }] },
      false,
    );
    const tile = painter.finish(0, 0);
    const level = (GRASS >> 8) & 255;
    expect([0, 5, 6].map((x) => Math.sign(at(tile, x, 5).green - level))).toEqual([0, 1, -1]);
  });

  it('keeps to an area, and reads a region again only once it has changed', async () => {
    const world = scratchFolder();
    cpSync(SAMPLE_CASTLE, world, { recursive: true });
    const [source, area] = [openSource(world), { min: [1, 0, 1], max: [9, 0, 9] }];
    const [first, ...others] = await tilesOf(source, { area });
    const reads = vi.spyOn(source, 'readChunk');
    const [cached] = await tilesOf(source, { area });
    expect([others.length, reads.mock.calls.length]).toEqual([0, 0]);
    expect(cached.pixels.every((value, index) => value === first.pixels[index])).toBe(true);
    const sent = structuredClone(cached, { transfer: [cached.pixels.buffer, cached.heights.buffer] });
    expect(at(sent, 5, 5)).toEqual(at(first, 5, 5));

    writeFileSync(join(world, 'region', 'r.0.0.mca'), 'junk');
    expect(at((await tilesOf(source, { area }))[0], 5, 5)).toMatchObject({ height: NO_HEIGHT, alpha: 255 });
  });

  it('stops when aborted', async () => {
    expect(await tilesOf(openSource(SAMPLE_CASTLE), { signal: AbortSignal.abort() })).toEqual([]);
  });

  it.skipIf(!hasCorpus)("shows the floors under the Nether's roof", async () => {
    const source = openSource(corpusPath('worlds/upgraded-26.2'));
    const [tile] = await tilesOf(source, { dimension: 'nether' });
    const shown = [...tile.heights.entries()].filter(([, y]) => y !== NO_HEIGHT);
    const floors = shown.filter(([, y]) => y < 127);
    expect(floors.length).toBeGreaterThan(shown.length * 0.8);
    const blocks = source.blocks('nether');
    const isFloor = ([pixel, y]) =>
      [y, y + 1].map((up) => isAir(blocks.blockAt(pixel & 511, up, pixel >> 9))).join() === 'false,true';
    expect(floors.filter((floor) => !isFloor(floor))).toEqual([]);
  });
});
