// What has been worked out from each region, kept until the region changes.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import manifest from '../../../package.json' with { type: 'json' };
import type { ChunkPos } from '../../core/blocks/chunk.ts';
import { writeWholeFile } from '../files.ts';
import { homePath } from '../home.ts';
import type { Source } from '../worlds/source.ts';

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
      const entry = deserialize(gunzipSync(await readFile(this.#pathOf(region)))) as Entry<Value>;
      return entry.release === manifest.version && entry.stamp === stamp ? entry.value : undefined;
    } catch {
      return undefined;
    }
  }

  write(region: ChunkPos, stamp: string, value: Value): void {
    const entry: Entry<Value> = { release: manifest.version, stamp, value };
    try {
      writeWholeFile(this.#pathOf(region), gzipSync(serialize(entry), { level: 1 }));
    } catch {
      // The next walk works it out again.
    }
  }

  #pathOf({ x, z }: ChunkPos): string {
    return homePath(...this.#folders, `r.${x}.${z}.gz`);
  }
}

interface Entry<Value> {
  readonly release: string;
  readonly stamp: string;
  readonly value: Value;
}
