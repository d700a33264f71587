import type { SearchUpdate } from '../../../core/capture/finder/find.ts';
import { TILE_SIZE, type MapTile } from '../../../core/map/tile.ts';
import type { CheckedArgs } from '../../../preload/contract/calls.ts';
import { mapTiles } from '../../search/map-tiles.ts';
import { searchGates } from '../../search/search-gates.ts';
import { freshSourceAt } from './open-sources.ts';
import type { TaskContext } from './rpc.ts';

export async function findGates(
  { path, ...options }: CheckedArgs<'findGates'>,
  { signal, report }: TaskContext<SearchUpdate>,
): Promise<void> {
  for await (const update of searchGates(freshSourceAt(path), { ...options, signal })) report(update);
}

export async function mapTile(
  { path, dimension, x, z }: CheckedArgs<'mapTile'>,
  { signal }: TaskContext,
): Promise<MapTile | undefined> {
  const corner = [x * TILE_SIZE, 0, z * TILE_SIZE] as const;
  for await (const tile of mapTiles(freshSourceAt(path), {
    dimension,
    area: { min: corner, max: corner },
    signal,
  }))
    return tile;
  return undefined;
}
