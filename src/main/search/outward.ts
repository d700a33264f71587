// The walk over a dimension that the gate search and the map share.
import { setImmediate } from 'node:timers/promises';
import { centreOf, type Box } from '../../core/blocks/box.ts';
import type { ChunkPos } from '../../core/blocks/chunk.ts';
import type { Vec3 } from '../../core/blocks/position.ts';
import type { RegionInfo, Source } from '../blocks/source.ts';

export interface WalkOptions {
  /** By default the source's first. */
  readonly dimension?: string | undefined;
  /** Where to start. By default the middle of the area, or the spawn. */
  readonly from?: Vec3 | undefined;
  readonly area?: Box<Vec3> | undefined;
  /** Ends the walk quietly. */
  readonly signal?: AbortSignal | undefined;
}

const REGION_BLOCKS = 512;
const CHUNKS_PER_TURN = 32;

export function startOf(source: Source, { from, area }: WalkOptions): Vec3 {
  return from ?? (area && centreOf(area)) ?? source.info.spawn?.pos ?? [0, 0, 0];
}

/** Those that touch the area, nearest first. */
export function outward(source: Source, regions: readonly RegionInfo[], options: WalkOptions): RegionInfo[] {
  const [x, , z] = startOf(source, options);
  const distance = (region: RegionInfo): number =>
    Math.hypot((region.x + 0.5) * REGION_BLOCKS - 0.5 - x, (region.z + 0.5) * REGION_BLOCKS - 0.5 - z);
  return regions
    .filter((region) => touches(options.area, region, REGION_BLOCKS))
    .sort((a, b) => distance(a) - distance(b));
}

/** Whether a square of a grid, such as a chunk or a region, reaches into the area. */
export function touches(area: Box<Vec3> | undefined, { x, z }: ChunkPos, size: number): boolean {
  if (!area) return true;
  const { min, max } = area;
  return x * size <= max[0] && (x + 1) * size > min[0] && z * size <= max[2] && (z + 1) * size > min[2];
}

/** A few chunks at a time, with a pause in which the thread can answer messages and notice a cancel. */
export async function* inTurns(
  chunks: readonly ChunkPos[],
  signal?: AbortSignal,
): AsyncGenerator<ChunkPos[]> {
  for (let start = 0; start < chunks.length; start += CHUNKS_PER_TURN) {
    await setImmediate();
    if (signal?.aborted) return;
    yield chunks.slice(start, start + CHUNKS_PER_TURN);
  }
}
