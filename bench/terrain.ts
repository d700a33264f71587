// Real terrain for the suites: a 1.19.4 region that comes with prismarine-provider-anvil.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildRegion } from '../src/main/anvil/region-builder.ts';
import { regionFileName } from '../src/main/anvil/region-file.ts';
import type { World } from '../src/main/anvil/world.ts';
import { tag, treeOf, writeNbt, type Compound } from '../src/main/nbt/nbt.ts';
import { openSource } from '../src/main/sources/open-source.ts';
import { scratchFolder } from './measure.ts';

export const TERRAIN_VERSION = '1.19.4';
const FIXTURE = join(
  import.meta.dirname,
  'node_modules/prismarine-provider-anvil/test/fixtures',
  TERRAIN_VERSION,
  'r.0.0.mca',
);

/** A world of one region, copied since a peer writes to what it opens. */
export function sampleWorld(): string {
  return worldOf(readFileSync(FIXTURE));
}

/** A world of one region whose 1,024 chunks are all finished terrain. */
export function fullRegionWorld(): string {
  const world = openSource(FIXTURE) as World;
  const folder = world.folderOf('overworld');
  const finished: Compound[] = world
    .listChunks(folder.name, 0, 0)
    .filter(({ x, z }) => world.readChunk(folder.name, x, z).status === 'ready')
    .map(({ x, z }) => treeOf(world.readChunkTags(folder, x, z)!));
  const chunks = Array.from({ length: 1024 }, (_, slot) => {
    const [x, z] = [slot & 31, slot >> 5];
    return {
      x,
      z,
      nbt: writeNbt({ ...finished[slot % finished.length], xPos: tag.int(x), zPos: tag.int(z) }),
    };
  });
  return worldOf(buildRegion(chunks).bytes);
}

/** Each region is a file of its own, with the same terrain. */
export function worldOfRegions(regions: number): string {
  const world = fullRegionWorld();
  const pathOf = (index: number): string => join(world, 'region', regionFileName(index % 32, index >> 5));
  for (let index = 1; index < regions; index++) copyFileSync(pathOf(0), pathOf(index));
  // Or the system would still be writing them out while a suite is timed.
  spawnSync('sync');
  return world;
}

function worldOf(region: Buffer): string {
  const world = scratchFolder();
  mkdirSync(join(world, 'region'));
  writeFileSync(join(world, 'region', regionFileName(0, 0)), region);
  const level = { Data: tag.compound({ LevelName: tag.string('Terrain'), DataVersion: tag.int(3337) }) };
  writeFileSync(join(world, 'level.dat'), gzipSync(writeNbt(level)));
  return world;
}
