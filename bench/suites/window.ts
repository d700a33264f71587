// The window on a 2 GB world.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '../../e2e/app.ts';
import { SAMPLE_CASTLE, SAMPLE_GATES } from '../../scripts/sample-castle/gates.ts';
import type { ChunkPos } from '../../src/core/blocks/chunk.ts';
import { buildRegion } from '../../src/main/anvil/region-builder.ts';
import { regionFileName } from '../../src/main/anvil/region-file.ts';
import type { World } from '../../src/main/anvil/world.ts';
import { tag, treeOf, writeNbt } from '../../src/main/nbt/nbt.ts';
import { openSource } from '../../src/main/sources/open-source.ts';
import {
  inWindow,
  LAUNCHES,
  longestTaskRow,
  memoryOf,
  painted,
  VIEW_DISTANCE,
  type Memory,
} from '../in-window.ts';
import { duration, median, underLimit, type Row } from '../measure.ts';
import { worldOfRegions } from '../terrain.ts';

const WORLD_BYTES = 2 * 2 ** 30;
/** The camera starts in the middle of the first region, about 180 blocks from here. */
const CASTLE_CHUNK = 24;
const CASTLE_REACH = 4;
const [REGIONS_FLOWN, BLOCKS_A_HOP] = [20, 256];

const firstRegionOf = (world: string): string => join(world, 'region', regionFileName(0, 0));

function worldWithCastle(): string {
  const path = worldOfRegions(Math.ceil(WORLD_BYTES / statSync(firstRegionOf(worldOfRegions(1))).size));
  const [terrain, castle] = [path, SAMPLE_CASTLE].map((each) => openSource(each) as World);
  const tagsOf = (world: World, { x, z }: ChunkPos) =>
    treeOf(world.readChunkTags(world.folderOf('overworld'), x, z)!);
  const chunks = Array.from({ length: 1024 }, (_, slot) => {
    const [x, z] = [slot & 31, slot >> 5];
    const inCastle = { x: x - CASTLE_CHUNK, z: z - CASTLE_CHUNK };
    const isCastle = [inCastle.x, inCastle.z].every((part) => part >= -CASTLE_REACH && part < CASTLE_REACH);
    const tags = isCastle ? tagsOf(castle, inCastle) : tagsOf(terrain, { x, z });
    return { x, z, nbt: writeNbt({ ...tags, xPos: tag.int(x), zPos: tag.int(z) }) };
  });
  writeFileSync(firstRegionOf(path), buildRegion(chunks).bytes);
  return path;
}

async function streamIn(
  app: App,
  elapsed: () => number,
): Promise<{ first: number; all: number; longestTask: number }> {
  await painted(app, '.canvas:not([data-sections-meshed="0"])');
  const first = elapsed();
  await app.settled();
  return { first, all: elapsed(), longestTask: await app.page.evaluate(() => window.longestTask ?? 0) };
}

/** Presses a key as soon as the view is there, while the terrain still streams in. */
function timeTo(key: string, selector: string, text?: string) {
  return async (app: App, elapsed: () => number): Promise<number> => {
    await app.page.keyboard.press(key);
    await painted(app, selector, text);
    return elapsed();
  };
}

async function fly(app: App): Promise<Memory> {
  await app.settled();
  const [startX, y, z] = (await app.camera()).target.map(Math.round);
  for (let x = startX; x <= startX + REGIONS_FLOWN * 512; x += BLOCKS_A_HOP) {
    await app.type('Go to coordinates', `${x} ${y} ${z}`);
    await app.settled();
  }
  return memoryOf(app);
}

export async function run(): Promise<Row[]> {
  const world = worldWithCastle();
  const portcullis = `${SAMPLE_GATES.portcullis.blockCount} blocks`;
  const [streams, maps, gates] = [[], [], []];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    streams.push(await inWindow(world, streamIn));
    maps.push(await inWindow(world, timeTo('M', '.map canvas')));
    gates.push(await inWindow(world, timeTo('ControlOrMeta+F', '[aria-label="Gates found"] li', portcullis)));
  }
  const { used, workingSets } = await inWindow(world, fly);
  const longestTask = Math.max(...streams.map((stream) => stream.longestTask));
  const streaming = `a ${VIEW_DISTANCE}-chunk radius streams in (${duration(median(streams.map(({ all }) => all)))})`;
  return [
    underLimit('Opening a 2 GB world: first terrain', median(streams.map(({ first }) => first)), 1500),
    underLimit('Opening a 2 GB world: first map tile', median(maps), 2000),
    underLimit('Opening a 2 GB world: finding a portcullis 180 blocks away', median(gates), 5000),
    longestTaskRow(`${streaming}, worst of ${LAUNCHES}`, longestTask),
    {
      work: `Memory of all processes after flying across ${REGIONS_FLOWN} regions`,
      target: 'Under 1 GB',
      ours: `${used.toFixed(0)} MB (working sets add up to ${workingSets.toFixed(0)} MB)`,
      met: used < 1024,
    },
  ];
}
