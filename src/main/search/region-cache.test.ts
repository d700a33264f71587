import { existsSync, readdirSync, truncateSync, utimesSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { scratchHome } from '../../../test/scratch.ts';
import { writeFile } from '../../../test/worlds.ts';
import { homePath } from '../storage/home.ts';

beforeEach(scratchHome);

/** As a new process has it. */
async function freshCache() {
  vi.resetModules();
  const { RegionCache, trimCache } = await import('./region-cache.ts');
  return { cache: new RegionCache('map', { info: { path: 'world' } }, 'overworld'), trimCache };
}

test('trimming keeps the entries that were read or written last', async () => {
  const { cache, trimCache } = await freshCache();
  const regions = [0, 1, 2].map((x) => ({ x, z: 0 }));
  for (const region of regions) cache.write(region, 'stamp', region.x);
  for (const file of readdirSync(homePath('cache'), { recursive: true }))
    utimesSync(homePath('cache', file), 1, 1);
  await cache.read(regions[0], 'stamp');
  cache.write(regions[2], 'stamp', 2);
  trimCache(2 * 4096);
  expect(await Promise.all(regions.map((region) => cache.read(region, 'stamp')))).toEqual([0, undefined, 2]);
});

test('a write trims a cache that is past its limit', async () => {
  const old = writeFile(homePath('cache', 'map', 'another', 'r.0.0.gz'), '');
  truncateSync(old, 2 ** 30);
  utimesSync(old, 1, 1);
  const { cache } = await freshCache();
  cache.write({ x: 0, z: 0 }, 'stamp', 7);
  expect([existsSync(old), await cache.read({ x: 0, z: 0 }, 'stamp')]).toEqual([false, 7]);
});
