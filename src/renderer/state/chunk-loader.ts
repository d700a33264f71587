import type { Box } from '../../core/blocks/box.ts';
import type { ChunkStore } from '../../core/blocks/chunk-store.ts';
import { chunkKey, type Chunk, type ChunkPos } from '../../core/blocks/chunk.ts';
import type { Vec3 } from '../../core/blocks/position.ts';

/** More in one message would stall the page while it is read. */
const CHUNKS_PER_CALL = 16;
/** So that moving to and fro does not load the same chunks again. */
const KEPT_BEYOND_RADIUS = 3;
const MAX_LOADED_BYTES = 320 * 2 ** 20;

export interface LoaderOptions {
  readonly store: ChunkStore;
  readonly read: (chunks: ChunkPos[]) => Promise<Chunk[]>;
  /** After chunks have come or gone, with those that came. */
  readonly onChange: (arrived: readonly Chunk[]) => void;
  readonly maxBytes?: number;
}

/** Keeps the chunks around a point in a store: nearest first, and within a memory cap. */
export class ChunkLoader {
  readonly #options: LoaderOptions;
  #centre: ChunkPos = { x: 0, z: 0 };
  #radius = -1;
  #pinned: ChunkPos[] = [];
  #streaming: Promise<void> | null = null;

  constructor(options: LoaderOptions) {
    this.#options = options;
  }

  get isBusy(): boolean {
    return this.#streaming !== null;
  }

  /** Resolves once everything in reach has loaded. */
  focus([x, , z]: Vec3, radius: number): Promise<void> {
    const centre = { x: Math.round(x) >> 4, z: Math.round(z) >> 4 };
    if (centre.x === this.#centre.x && centre.z === this.#centre.z && radius === this.#radius)
      return Promise.resolve();
    [this.#centre, this.#radius] = [centre, radius];
    return this.#stream();
  }

  /** Loads a box, and keeps it loaded wherever the camera goes, until another is pinned. */
  async pin(box: Box | null): Promise<void> {
    this.#pinned = box ? chunksOf(box) : [];
    await this.load(this.#pinned);
  }

  /** Loads the chunks that are missing, now. They may be dropped again once the camera moves. */
  async load(chunks: readonly ChunkPos[]): Promise<void> {
    await this.reload(chunks.filter(({ x, z }) => !this.#options.store.chunkAt(x, z)));
  }

  /** Reads chunks whether they are loaded or not, as after a save. */
  async reload(chunks: readonly ChunkPos[]): Promise<void> {
    const { store, read, onChange } = this.#options;
    for (let start = 0; start < chunks.length; start += CHUNKS_PER_CALL) {
      const arrived = await read(chunks.slice(start, start + CHUNKS_PER_CALL));
      for (const chunk of arrived) store.put(chunk);
      onChange(arrived);
    }
  }

  stop(): void {
    this.#radius = -1;
  }

  #stream(): Promise<void> {
    const run = async (): Promise<void> => {
      for (let batch = this.#nextBatch(); batch.length > 0; batch = this.#nextBatch())
        await this.reload(batch);
    };
    return (this.#streaming ??= run().finally(() => {
      this.#streaming = null;
      this.#options.onChange([]);
    }));
  }

  /** Drops what is too far or over the cap, and gives the nearest missing chunks that there is room for. */
  #nextBatch(): ChunkPos[] {
    const { store, maxBytes = MAX_LOADED_BYTES } = this.#options;
    const { x: centreX, z: centreZ } = this.#centre;
    // Two sorts call this for each batch, and Math.hypot is several times slower.
    const distance = ({ x, z }: ChunkPos): number => Math.sqrt((x - centreX) ** 2 + (z - centreZ) ** 2);
    const pinned = new Set(this.#pinned.map(({ x, z }) => chunkKey(x, z)));

    let [bytes, reach] = [0, this.#radius];
    for (const chunk of store.chunks().sort((a, b) => distance(a) - distance(b))) {
      const wasFull = bytes >= maxBytes;
      bytes += bytesOf(chunk);
      if (bytes >= maxBytes) reach = Math.min(reach, distance(chunk) - 0.01);
      const isSpare = wasFull || distance(chunk) > this.#radius + KEPT_BEYOND_RADIUS;
      if (isSpare && !pinned.has(chunkKey(chunk.x, chunk.z))) store.drop(chunk.x, chunk.z);
    }

    const missing: ChunkPos[] = [];
    for (let z = centreZ - this.#radius; z <= centreZ + this.#radius; z++) {
      for (let x = centreX - this.#radius; x <= centreX + this.#radius; x++) {
        if (distance({ x, z }) <= reach && !store.chunkAt(x, z)) missing.push({ x, z });
      }
    }
    return missing.sort((a, b) => distance(a) - distance(b)).slice(0, CHUNKS_PER_CALL);
  }
}

export function chunksOf({ min, max }: Box): ChunkPos[] {
  const chunks: ChunkPos[] = [];
  for (let z = min[2] >> 4; z <= max[2] >> 4; z++) {
    for (let x = min[0] >> 4; x <= max[0] >> 4; x++) chunks.push({ x, z });
  }
  return chunks;
}

function bytesOf(chunk: Chunk): number {
  return chunk.status === 'ready'
    ? chunk.sections.reduce((sum, { indices }) => sum + (indices?.byteLength ?? 0), 0)
    : 0;
}
