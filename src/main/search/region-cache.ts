// What has been worked out from each region, kept until the region changes.
import { createHash } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { readFile, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import manifest from '../../../package.json' with { type: 'json' };
import type { ChunkPos } from '../../core/blocks/chunk.ts';
import type { Source } from '../blocks/source.ts';
import { writeWholeFile } from '../storage/files.ts';
import { homePath } from '../storage/home.ts';
import { MEGABYTE } from '../storage/limits.ts';

const MAX_CACHE_BYTES = 1024 * MEGABYTE;
/** Measuring the cache reads the size of every file, so it is done at a process's first write and then only this often. */
const BYTES_BETWEEN_TRIMS = 64 * MEGABYTE;
/** What the smallest file takes of a disk. */
const BLOCK_BYTES = 4096;

let bytesSinceTrim = Infinity;

/** It only ever saves time: an entry that cannot be read or written counts as missing. */
export class RegionCache<Value> {
  readonly #folders: readonly string[];

  constructor(kind: 'gates' | 'map', source: Source, dimension: string) {
    const world = createHash('sha256').update(`${source.info.path}\n${dimension}`).digest('hex');
    this.#folders = ['cache', kind, world.slice(0, 24)];
  }

  /** @param stamp The times at which the regions behind the value were saved. */
  async read(region: ChunkPos, stamp: string): Promise<Value | undefined> {
    try {
      const path = this.#pathOf(region);
      const entry = deserialize(gunzipSync(await readFile(path))) as Entry<Value>;
      if (entry.release !== manifest.version || entry.stamp !== stamp) return undefined;
      await utimes(path, new Date(), new Date());
      return entry.value;
    } catch {
      return undefined;
    }
  }

  write(region: ChunkPos, stamp: string, value: Value): void {
    const entry: Entry<Value> = { release: manifest.version, stamp, value };
    try {
      const bytes = gzipSync(serialize(entry), { level: 1 });
      writeWholeFile(this.#pathOf(region), bytes);
      bytesSinceTrim += Math.max(bytes.length, BLOCK_BYTES);
      if (bytesSinceTrim < BYTES_BETWEEN_TRIMS) return;
      bytesSinceTrim = 0;
      trimCache(MAX_CACHE_BYTES - BYTES_BETWEEN_TRIMS);
    } catch {
      // Nothing is lost: the value is computed again next time.
    }
  }

  #pathOf({ x, z }: ChunkPos): string {
    return homePath(...this.#folders, `r.${x}.${z}.gz`);
  }
}

/** Keeps the entries that were used last. */
export function trimCache(maxBytes: number): void {
  const files = readdirSync(homePath('cache'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap(({ parentPath, name }) => {
      const path = join(parentPath, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? { path, bytes: Math.max(stats.size, BLOCK_BYTES), used: stats.mtimeMs } : [];
    });
  let total = 0;
  for (const { path, bytes } of files.sort((a, b) => b.used - a.used))
    if ((total += bytes) > maxBytes) rmSync(path, { force: true });
}

interface Entry<Value> {
  readonly release: string;
  readonly stamp: string;
  readonly value: Value;
}
