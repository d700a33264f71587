// Work over a whole dimension: this file searches it for gates, and map-tiles.ts draws its map. Both walk the
// regions nearest first (outward.ts), and keep each region's result until it changes (region-cache.ts). A search is
// cut into parts (search-part.ts), which search-threads.ts shares between the cores.
import { availableParallelism } from 'node:os';
import { chunk as inGroups, sortBy } from 'es-toolkit';
import { overlaps } from '../../core/blocks/box.ts';
import { chunkKey } from '../../core/blocks/chunk.ts';
import { cellKey } from '../../core/blocks/position.ts';
import { RULES_VERSION, type FoundGate, type SearchUpdate } from '../../core/capture/finder/find.ts';
import type { SectionPatch } from '../../core/edit/overlay.ts';
import { resolveDimension } from '../blocks/dimensions.ts';
import type { RegionInfo, Source } from '../blocks/source.ts';
import { outward, startOf, touches, type WalkOptions } from './outward.ts';
import { RegionCache } from './region-cache.ts';
import type { PartResult } from './search-part.ts';
import { SearchThreads } from './search-threads.ts';

export interface SearchOptions extends WalkOptions {
  /** Unsaved edits, which are searched as if they were saved. */
  readonly patches?: readonly SectionPatch[] | undefined;
  /** The most to use. By default, one for each core. */
  readonly threads?: number | undefined;
}

const CHUNKS_PER_PART = 256;
/** For each thread, so that the others have work while one is in a town. */
const REGIONS_AHEAD = 4;

interface Started {
  readonly region: RegionInfo;
  readonly parts: readonly (PartResult | Promise<PartResult>)[];
  /** Only where the result is to be cached. */
  readonly stamp?: string | undefined;
}

/** Reports gates as it finds them, nearest region first, and each region as it ends. */
export async function* searchGates(
  source: Source,
  options: SearchOptions = {},
): AsyncGenerator<SearchUpdate> {
  const { area, signal, patches = [], threads: threadCount = availableParallelism() } = options;
  const dimension = resolveDimension(source.info, options.dimension);
  const all = source.listRegions(dimension);
  const regions = outward(source, all, options);
  const stampOf = stamps(all, patches);
  const cache = new RegionCache<FoundGate[]>('gates', source, dimension);
  const threads = new SearchThreads({ source, dimension, patches }, threadCount);
  const progress = { regionsDone: 0, regionCount: regions.length, damagedChunks: 0 };

  const [fromX, , fromZ] = startOf(source, options);
  const distance = (x: number, z: number): number => Math.hypot(x - fromX, z - fromZ);

  // A gate on a border is found from both sides.
  const reported = new Set<string>();
  const isNews = (gate: FoundGate): boolean => {
    const key = `${cellKey(gate.min)} ${cellKey(gate.max)}`;
    return (!area || overlaps(area, gate)) && !reported.has(key) && Boolean(reported.add(key));
  };

  async function start(region: RegionInfo): Promise<Started> {
    const stamp = stampOf(region);
    const gates = stamp && (await cache.read(region, stamp));
    if (gates) return { region, parts: [{ gates, damagedChunks: 0 }] };
    const stored = source.listChunks(dimension, region.x, region.z);
    const chunks = stored.filter((chunk) => touches(area, chunk, 16));
    const parts = sortBy(inGroups(chunks, CHUNKS_PER_PART), [
      (part) => Math.min(...part.map(({ x, z }) => distance(x * 16 + 8, z * 16 + 8))),
    ]).map((part) => threads.search(part));
    return { region, parts, stamp: chunks.length === stored.length ? stamp : undefined };
  }

  async function* finish({ region, parts, stamp }: Started): AsyncGenerator<SearchUpdate> {
    const damagedBefore = progress.damagedChunks;
    const found: FoundGate[] = [];
    for (const part of parts) {
      const { gates, damagedChunks } = await part;
      signal?.throwIfAborted();
      progress.damagedChunks += damagedChunks;
      found.push(...gates);
      const news = sortBy(gates.filter(isNews), [({ seed }) => distance(seed[0], seed[2])]);
      if (news.length > 0) yield { gates: news, ...progress };
    }
    signal?.throwIfAborted();
    if (stamp && progress.damagedChunks === damagedBefore) cache.write(region, stamp, found);
    progress.regionsDone++;
    yield { gates: [], ...progress };
  }

  const close = (): void => threads.close();
  signal?.addEventListener('abort', close);
  try {
    const ahead: Started[] = [];
    for (const region of regions) {
      signal?.throwIfAborted();
      ahead.push(await start(region));
      if (ahead.length > REGIONS_AHEAD * threadCount) yield* finish(ahead.shift()!);
    }
    for (const started of ahead) yield* finish(started);
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}

/** A region's gates may reach into the regions around it, so their times count too. Near unsaved edits it has none. */
function stamps(
  regions: readonly RegionInfo[],
  patches: readonly SectionPatch[],
): (region: RegionInfo) => string | undefined {
  const times = new Map(regions.map(({ x, z, modified }) => [chunkKey(x, z), modified]));
  const edited = new Set(patches.map(({ at }) => chunkKey(at[0] >> 5, at[2] >> 5)));
  const steps = [-1, 0, 1];
  return ({ x, z }) => {
    const around = steps.flatMap((dz) => steps.map((dx) => chunkKey(x + dx, z + dz)));
    if (around.some((key) => edited.has(key))) return undefined;
    return [RULES_VERSION, ...around.map((key) => times.get(key))].join();
  };
}
