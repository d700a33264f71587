import { TilePainter, type MapTile } from '../../core/map/tile.ts';
import { NETHER, resolveDimension } from '../blocks/dimensions.ts';
import type { Source } from '../blocks/source.ts';
import { inTurns, outward, type WalkOptions } from './outward.ts';
import { RegionCache } from './region-cache.ts';

/** A whole tile for each region that touches the area, nearest first. */
export async function* mapTiles(source: Source, options: WalkOptions = {}): AsyncGenerator<MapTile> {
  const { signal } = options;
  const dimension = resolveDimension(source.info, options.dimension);
  const cache = new RegionCache<MapTile>('map', source, dimension);
  for (const region of outward(source, source.listRegions(dimension), options)) {
    const stamp = String(region.modified);
    const cached = await cache.read(region, stamp);
    if (signal?.aborted) return;
    if (cached) {
      // As read, both arrays are views of one buffer, which could not be transferred twice.
      yield { ...cached, pixels: cached.pixels.slice(), heights: cached.heights.slice() };
      continue;
    }

    const painter = new TilePainter();
    let isSound = true;
    for await (const turn of inTurns(source.listChunks(dimension, region.x, region.z), signal)) {
      for (const { x, z } of turn) {
        const chunk = source.readChunk(dimension, x, z);
        if (chunk.status === 'ready') painter.paint(chunk, dimension === NETHER);
        if (chunk.status === 'damaged') painter.paintDamage(x, z);
        isSound &&= chunk.status !== 'damaged';
      }
    }
    if (signal?.aborted) return;
    const tile = painter.finish(region.x, region.z);
    // A file that was only locked or being written may read well next time.
    if (isSound) cache.write(region, stamp, tile);
    yield tile;
  }
}
