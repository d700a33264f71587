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

/** Fetches the wanted tiles in order, one on each core, and forgets those that were fetched longest ago. */
export function useTiles(
  { info: { path }, dimension }: OpenWorld,
  wanted: readonly ChunkPos[],
): { tiles: Tiles; isLoading: boolean } {
  const [tiles, setTiles] = useState<Tiles>(new Map());
  const [fetching, setFetching] = useState<readonly number[]>([]);
  const missing = wanted.slice(0, MOST_TILES).filter(({ x, z }) => !tiles.has(chunkKey(x, z)));
  const next = missing.find(({ x, z }) => !fetching.includes(chunkKey(x, z)));
  useEffect(() => {
    if (!next || fetching.length >= navigator.hardwareConcurrency) return;
    const key = chunkKey(next.x, next.z);
    setFetching((old) => [...old, key]);
    let tile: MapTile | undefined;
    void attempt(async () => (tile = await call('mapTile', { path, dimension, ...next }))).then(() => {
      setTiles((old) => new Map([...old, [key, tile ?? null] as const].slice(-MOST_TILES)));
      setFetching((old) => old.filter((each) => each !== key));
    });
  }, [path, dimension, next, fetching]);
  return { tiles, isLoading: missing.length > 0 };
}
