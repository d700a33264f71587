import type { BlockSource } from '../../core/blocks/block-source.ts';
import { isAir } from '../../core/blocks/block-state.ts';
import { centreOf } from '../../core/blocks/box.ts';
import type { ChunkPos, ReadyChunk } from '../../core/blocks/chunk.ts';
import { blockPos, type BlockPos } from '../../core/blocks/position.ts';
import { surfaceAt } from '../../core/blocks/surface.ts';
import type { Source } from '../blocks/source.ts';

/** Enough for four whole regions, and about a second. */
const MAX_CHUNKS_TRIED = 4096;

/**
 * Where to look first: at the player, or the spawn, or else the middle of the terrain nearest to them.
 * Undefined where the dimension has no finished chunk.
 */
export function startPosition(source: Source, dimension: string): BlockPos | undefined {
  const { bounds, player, spawn } = source.info;
  if (bounds) {
    const [x, y, z] = centreOf(bounds);
    return blockPos(Math.floor(x), Math.floor(y), Math.floor(z));
  }
  const blocks = source.blocks(dimension);
  const landmarks = [player, spawn].flatMap((each) => (each?.dimension === dimension ? [each.pos] : []));
  const onTerrain = landmarks.find(([x, , z]) => blocks.chunkAt(x >> 4, z >> 4)?.status === 'ready');
  if (onTerrain) return onTerrain;

  const [nearX, , nearZ] = landmarks[0] ?? [0, 0, 0];
  let emptyTerrain: BlockPos | undefined;
  let tried = 0;
  for (const region of nearestFirst(source.listRegions(dimension), nearX / 512 - 0.5, nearZ / 512 - 0.5)) {
    const chunks = source.listChunks(dimension, region.x, region.z);
    const mean = (axis: 'x' | 'z'): number =>
      chunks.reduce((sum, chunk) => sum + chunk[axis], 0) / chunks.length;
    for (const { x, z } of nearestFirst(chunks, mean('x'), mean('z'))) {
      if (++tried > MAX_CHUNKS_TRIED) return emptyTerrain;
      const chunk = blocks.chunkAt(x, z);
      if (chunk?.status !== 'ready') continue;
      const surface = surfaceOf(chunk, blocks, dimension);
      if (surface) return surface;
      emptyTerrain ??= blockPos(x * 16 + 8, 64, z * 16 + 8);
    }
  }
  return emptyTerrain;
}

function nearestFirst<T extends ChunkPos>(places: T[], x: number, z: number): T[] {
  const distance = (place: T): number => Math.hypot(place.x - x, place.z - z);
  return places.toSorted((a, b) => distance(a) - distance(b));
}

/** The highest empty cell that rests on a block, looking from the middle of the chunk outward. */
function surfaceOf(chunk: ReadyChunk, blocks: BlockSource, dimension: string): BlockPos | undefined {
  if (chunk.sections.every(({ palette }) => palette.every(isAir))) return undefined;
  for (let column = 0; column < 256; column++) {
    const [x, z] = [chunk.x * 16 + ((column + 8) & 15), chunk.z * 16 + (((column >> 4) + 8) & 15)];
    const surface = surfaceAt(blocks, dimension, chunk, x, z);
    if (surface) return surface;
  }
  return undefined;
}
