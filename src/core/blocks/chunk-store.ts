import type { BlockSource, Cell } from './block-source.ts';
import { AIR } from './block-state.ts';
import { contains, type Box } from './box.ts';
import { cellIndex, chunkKey, type BlockEntity, type Chunk, type Section } from './chunk.ts';
import type { Contents } from './contents.ts';
import { equals } from './position.ts';

export interface ChunkStoreOptions {
  /** A schematic's extent. */
  readonly bounds?: Box | null;
  /** Reads a chunk when it is first asked for. Without it, such a chunk is `not-loaded` until `put`. */
  readonly load?: (chunkX: number, chunkZ: number) => Chunk;
  /** With `load`, how many chunks to keep. The one that was read first makes room for the next. */
  readonly capacity?: number;
}

interface Column {
  readonly chunk: Chunk;
  /** From the chunk's lowest section up. */
  readonly sections: readonly (Section | undefined)[];
}

/** The chunks in memory, as a block source. */
export class ChunkStore implements BlockSource {
  readonly #columns = new Map<number, Column>();
  readonly #options: ChunkStoreOptions;
  /** Scans ask for the same chunk thousands of times in a row. */
  #recent: Column | undefined;

  constructor(options: ChunkStoreOptions = {}) {
    this.#options = options;
  }

  get size(): number {
    return this.#columns.size;
  }

  put(chunk: Chunk): void {
    const sections: Section[] = [];
    if (chunk.status === 'ready') {
      for (const section of chunk.sections) sections[section.y - (chunk.minY >> 4)] = section;
    }
    this.#columns.set(chunkKey(chunk.x, chunk.z), { chunk, sections });
    this.#recent = undefined;
  }

  drop(chunkX: number, chunkZ: number): void {
    this.#columns.delete(chunkKey(chunkX, chunkZ));
    this.#recent = undefined;
  }

  chunkAt(chunkX: number, chunkZ: number): Chunk | undefined {
    return this.#column(chunkX, chunkZ)?.chunk;
  }

  chunks(): Chunk[] {
    return Array.from(this.#columns.values(), ({ chunk }) => chunk);
  }

  blockAt(x: number, y: number, z: number): Cell {
    const { bounds } = this.#options;
    if (bounds && !contains(bounds, x, y, z)) return 'outside';
    const column = this.#column(x >> 4, z >> 4);
    if (!column) return 'not-loaded';
    const { chunk } = column;
    if (chunk.status !== 'ready') return chunk.status;
    if (y < chunk.minY || y > chunk.maxY) return 'outside';
    const section = column.sections[(y >> 4) - (chunk.minY >> 4)];
    if (!section) return AIR;
    return section.palette[section.indices?.[cellIndex(x, y, z)] ?? 0] ?? 'damaged';
  }

  blockEntityAt(x: number, y: number, z: number): string | undefined {
    return this.#entityAt(x, y, z)?.id;
  }

  contentsAt(x: number, y: number, z: number): Contents | undefined {
    return this.#entityAt(x, y, z)?.contents;
  }

  #entityAt(x: number, y: number, z: number): BlockEntity | undefined {
    const chunk = this.chunkAt(x >> 4, z >> 4);
    if (chunk?.status !== 'ready') return undefined;
    return chunk.blockEntities.find(({ pos }) => equals(pos, [x, y, z]));
  }

  #column(chunkX: number, chunkZ: number): Column | undefined {
    if (this.#recent?.chunk.x === chunkX && this.#recent.chunk.z === chunkZ) return this.#recent;
    const key = chunkKey(chunkX, chunkZ);
    const { load, capacity = Infinity } = this.#options;
    if (load && !this.#columns.has(key)) {
      if (this.#columns.size >= capacity) this.#columns.delete(this.#columns.keys().next().value!);
      this.put(load(chunkX, chunkZ));
    }
    this.#recent = this.#columns.get(key);
    return this.#recent;
  }
}
