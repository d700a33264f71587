// Work over a whole dimension: this file searches it for gates, and map-tiles.ts draws its map. Both walk the
// regions nearest first (outward.ts), and keep each region's result until it changes (region-cache.ts).
import { overlaps } from '../../core/blocks/box.ts';
import { chunkKey } from '../../core/blocks/chunk.ts';
import { cellKey } from '../../core/blocks/position.ts';
import { isGateLead } from '../../core/capture/finder/find-seeds.ts';
import { GateFinder, type FoundGate, type SearchUpdate } from '../../core/capture/finder/find.ts';
import { resolveDimension } from '../blocks/dimensions.ts';
import { lazyBlocks, type RegionInfo, type Source } from '../blocks/source.ts';
import { inTurns, outward, touches, type WalkOptions } from './outward.ts';
import { RegionCache } from './region-cache.ts';

/** Searches region by region, nearest first. It reports gates as it finds them, and each region as it ends. */
export async function* searchGates(source: Source, options: WalkOptions = {}): AsyncGenerator<SearchUpdate> {
  const { area, signal } = options;
  const dimension = resolveDimension(source.info, options.dimension);
  const all = source.listRegions(dimension);
  const regions = outward(source, all, options);
  const stampOf = stamps(all);
  const cache = new RegionCache<FoundGate[]>('gates', source, dimension);
  const progress = { regionsDone: 0, regionCount: regions.length, damagedChunks: 0 };

  // A gate on a border is found from both sides.
  const reported = new Set<string>();
  const isNews = (gate: FoundGate): boolean => {
    const key = `${cellKey(gate.min)} ${cellKey(gate.max)}`;
    return (!area || overlaps(area, gate)) && !reported.has(key) && Boolean(reported.add(key));
  };

  async function* searchRegion(region: RegionInfo): AsyncGenerator<SearchUpdate> {
    const stored = source.listChunks(dimension, region.x, region.z);
    const chunks = stored.filter((chunk) => touches(area, chunk, 16));
    // Chunks that were read earlier may be older than the file times that the result is cached under.
    const finder = new GateFinder(lazyBlocks(source, dimension));
    const damagedBefore = progress.damagedChunks;
    const found: FoundGate[] = [];
    for await (const turn of inTurns(chunks, signal)) {
      const gates = turn.flatMap(({ x, z }) => {
        const chunk = source.readChunk(dimension, x, z, { wanted: isGateLead });
        if (chunk.status === 'damaged') progress.damagedChunks++;
        return chunk.status === 'ready' ? finder.findIn(chunk) : [];
      });
      found.push(...gates);
      const news = gates.filter(isNews);
      if (news.length > 0) yield { gates: news, ...progress };
    }
    const isWhole = chunks.length === stored.length && progress.damagedChunks === damagedBefore;
    if (isWhole && !signal?.aborted) cache.write(region, stampOf(region), found);
  }

  for (const region of regions) {
    const cached = await cache.read(region, stampOf(region));
    if (!cached) yield* searchRegion(region);
    if (signal?.aborted) return;
    progress.regionsDone++;
    yield { gates: cached?.filter(isNews) ?? [], ...progress };
  }
}

/** A region's gates may reach into the regions around it, so their times count too. */
function stamps(regions: readonly RegionInfo[]): (region: RegionInfo) => string {
  const times = new Map(regions.map(({ x, z, modified }) => [chunkKey(x, z), modified]));
  const steps = [-1, 0, 1];
  return ({ x, z }) => steps.flatMap((dz) => steps.map((dx) => times.get(chunkKey(x + dx, z + dz)))).join();
}
