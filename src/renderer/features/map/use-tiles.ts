import { useEffect, useState } from 'react';
import { chunkKey, type ChunkPos } from '../../../core/blocks/chunk.ts';
import type { MapTile } from '../../../core/map/tile.ts';
import { call } from '../../state/bridge.ts';
import type { OpenWorld } from '../../state/world.ts';
import { attempt } from '../../ui/notices.ts';

/** A tile takes about 2.5 MB with its canvas. */
const MOST_TILES = 96;

/** By `chunkKey` of the region. Null where the world has none. */
export type Tiles = ReadonlyMap<number, MapTile | null>;

/** Fetches the wanted regions' tiles one by one, in order, and forgets those that were fetched longest ago. */
export function useTiles(
  { info: { path }, dimension }: OpenWorld,
  wanted: readonly ChunkPos[],
): { tiles: Tiles; isLoading: boolean } {
  const [tiles, setTiles] = useState<Tiles>(new Map());
  const [isFetching, setIsFetching] = useState(false);
  const next = wanted.slice(0, MOST_TILES).find(({ x, z }) => !tiles.has(chunkKey(x, z)));
  useEffect(() => {
    if (!next || isFetching) return;
    setIsFetching(true);
    let tile: MapTile | undefined;
    void attempt(async () => (tile = await call('mapTile', { path, dimension, ...next }))).then(() => {
      setTiles(
        (old) => new Map([...old, [chunkKey(next.x, next.z), tile ?? null] as const].slice(-MOST_TILES)),
      );
      setIsFetching(false);
    });
  }, [path, dimension, next, isFetching]);
  return { tiles, isLoading: next !== undefined };
}
