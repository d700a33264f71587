// Sky and block light, by the game's rules. Start with `LightField` below, which lights some chunks from their blocks
// alone. optics.ts says what each block does to light, and relight.ts what an edit changes in the light that is stored.
import { SECTION_VOLUME, type ChunkPos, type Indices, type ReadyChunk } from '../blocks/chunk.ts';
import { EMISSION_SHIFT, FACE_SHIFT, FACES, MAX_LIGHT, OPAQUE, opticsOf, type Optics } from './optics.ts';

export type LightKind = 'sky' | 'block';

/** Counted in sections, with both ends inside. The top must be above every block. */
export interface Area {
  readonly min: ChunkPos;
  readonly max: ChunkPos;
  readonly bottom: number;
  readonly top: number;
}

const DOWN_FACE = FACES.indexOf('down');
/** Air's index among a field's optics. */
const CLEAR = 1;

/** Light reaches 14 blocks, so the area's outermost chunks and its lowest sections lack what would come from beyond. */
export class LightField {
  readonly area: Area;
  /** From one cell to the next along z and along y. An opaque shell around the area spares every check of bounds. */
  readonly #row: number;
  readonly #layer: number;
  /** For each cell, an index into `#optics`. A byte is enough, and keeps the field in the processor's cache. */
  readonly #cells: Uint8Array;
  /** Without their emission. */
  readonly #optics: Optics[] = [OPAQUE, 0];
  /** By their emission. */
  readonly #lamps = byLevel();
  readonly #levels: Partial<Record<LightKind, DataView>> = {};

  /** Where there is no chunk, no light comes from and none passes. */
  constructor(area: Area, chunks: Iterable<ReadyChunk>) {
    const { min, max, bottom, top } = (this.area = area);
    this.#row = (max.x - min.x + 1) * 16 + 2;
    this.#layer = this.#row * ((max.z - min.z + 1) * 16 + 2);
    this.#cells = new Uint8Array(this.#layer * ((top - bottom + 1) * 16 + 2));
    for (const chunk of chunks) this.#add(chunk);
  }

  /** A level for each `cellIndex`, copied four at a time. */
  section(
    kind: LightKind,
    { x, z }: ChunkPos,
    y: number,
    into: Uint8Array = new Uint8Array(SECTION_VOLUME),
  ): Uint8Array {
    const levels = (this.#levels[kind] ??= new DataView(this.#light(kind).buffer));
    const [section, start] = [new DataView(into.buffer), this.#startOf(x, y, z)];
    for (let cell = 0; cell < SECTION_VOLUME; cell += 16) {
      const at = this.#rowOf(start, cell);
      section.setInt32(cell, levels.getInt32(at, true), true);
      section.setInt32(cell + 4, levels.getInt32(at + 4, true), true);
      section.setInt32(cell + 8, levels.getInt32(at + 8, true), true);
      section.setInt32(cell + 12, levels.getInt32(at + 12, true), true);
    }
    return into;
  }

  /** Where the row of a section's cell starts. */
  #rowOf(start: number, cell: number): number {
    return start + (cell >> 8) * this.#layer + ((cell >> 4) & 15) * this.#row;
  }

  #startOf(x: number, y: number, z: number): number {
    const { min, bottom } = this.area;
    return ((y - bottom) * 16 + 1) * this.#layer + ((z - min.z) * 16 + 1) * this.#row + (x - min.x) * 16 + 1;
  }

  #add({ x, z, dataVersion, minY, sections }: ReadyChunk): void {
    // The game lights one section of air below the world.
    for (let y = Math.max(this.area.bottom, (minY >> 4) - 1); y <= this.area.top; y++) {
      const { palette, indices } = sections.find((section) => section.y === y) ?? {};
      const optics = palette?.map((state) => opticsOf(state, dataVersion ?? 0)) ?? [0];
      const start = this.#startOf(x, y, z);
      this.#addCells(
        start,
        Uint8Array.from(optics, (each) => this.#indexOf(each)),
        indices,
      );
      const emissions = Uint8Array.from(optics, (each) => (each >> EMISSION_SHIFT) & MAX_LIGHT);
      if (!emissions.some(Boolean)) continue;
      for (let cell = 0; cell < SECTION_VOLUME; cell++) {
        const emission = emissions[indices ? indices[cell]! : 0]!;
        if (emission) this.#lamps[emission]!.push(this.#rowOf(start, cell) + (cell & 15));
      }
    }
  }

  #indexOf(optics: Optics): number {
    const unlit = optics & ~(MAX_LIGHT << EMISSION_SHIFT);
    const index = this.#optics.indexOf(unlit);
    return index < 0 ? this.#optics.push(unlit) - 1 : index;
  }

  #addCells(start: number, entries: Uint8Array, indices: Indices | null | undefined): void {
    const [cells, fours] = [this.#cells, new DataView(this.#cells.buffer)];
    const four = Math.imul(entries[0]!, 0x01010101);
    for (let row = 0; row < SECTION_VOLUME; row += 16) {
      const at = this.#rowOf(start, row);
      if (indices) for (let x = 0; x < 16; x++) cells[at + x] = entries[indices[row + x]!]!;
      else for (let x = 0; x < 16; x += 4) fours.setInt32(at + x, four);
    }
  }

  #light(kind: LightKind): Uint8Array {
    const levels = new Uint8Array(this.#cells.length);
    const waiting = kind === 'sky' ? byLevel() : this.#lamps;
    if (kind === 'sky') this.#letSkyIn(levels, waiting[MAX_LIGHT]!);
    else waiting.forEach((lamps, level) => lamps.forEach((at) => (levels[at] = level)));
    this.#spread(levels, waiting);
    return levels;
  }

  /** Full daylight falls until something dims or stops it. Only its cells that border on shade need spreading. */
  #letSkyIn(levels: Uint8Array, edge: number[]): void {
    const [cells, optics, row, layer] = [this.#cells, Int32Array.from(this.#optics), this.#row, this.#layer];
    /** For each column, where the layer of its lowest cell in daylight starts. -1 where it has none. */
    const floors = new Int32Array(layer).fill(-1);
    const fallsInto = (at: number): boolean => {
      const here = optics[cells[at]!]!;
      return (here & MAX_LIGHT) === 0 && !isSealed(optics[cells[at + layer]!]!, here, DOWN_FACE);
    };
    // A layer at a time, since that is how they lie in memory.
    const open = floors.map((_, column) => column);
    for (let start = cells.length - 2 * layer, left = layer; left > 0; start -= layer) {
      const columns = left;
      left = 0;
      for (let index = 0; index < columns; index++) {
        const column = open[index]!;
        const at = start + column;
        if ((cells[at] === CLEAR && cells[at + layer] === CLEAR) || fallsInto(at)) {
          levels[at] = MAX_LIGHT;
          open[left++] = column;
        } else if (levels[at + layer]) floors[column] = start + layer;
      }
    }
    floors.forEach((floor, column) => {
      if (floor < 0) return;
      const shade = Math.max(
        floors[column - 1]!,
        floors[column + 1]!,
        floors[column - row]!,
        floors[column + row]!,
      );
      for (let start = floor; start === floor || start < shade; start += layer) edge.push(start + column);
    });
  }

  /** The brightest first, so that no cell is spread twice. */
  #spread(levels: Uint8Array, waiting: readonly number[][]): void {
    const [cells, optics] = [this.#cells, Int32Array.from(this.#optics)];
    const steps = Int32Array.of(-this.#layer, this.#layer, -this.#row, this.#row, -1, 1);
    for (let level = MAX_LIGHT; level > 1; level--) {
      const next = waiting[level - 1]!;
      for (const at of waiting[level]!) {
        if (levels[at] !== level) continue;
        const from = optics[cells[at]!]!;
        for (let face = 0; face < steps.length; face++) {
          const to = at + steps[face]!;
          if (levels[to]! >= level - 1) continue;
          // A block lets in all light but one level, or none.
          const into = optics[cells[to]!]!;
          if ((into & MAX_LIGHT) === OPAQUE || isSealed(from, into, face)) continue;
          levels[to] = level - 1;
          next.push(to);
        }
      }
    }
  }
}

function byLevel(): number[][] {
  return Array.from({ length: MAX_LIGHT + 1 }, () => []);
}

/** Whether two neighbours between them cover the face that they share, as a top slab does beside a bottom slab. */
function isSealed(from: Optics, to: Optics, face: number): boolean {
  return (((from >> (FACE_SHIFT + 4 * face)) | (to >> (FACE_SHIFT + 4 * (face ^ 1)))) & 0b1111) === 0b1111;
}

/** The least area in which some chunks are lit rightly from one section up, given those that stand around them. */
export function areaAround(
  lit: readonly ChunkPos[],
  chunks: readonly ReadyChunk[],
  lowest: number = -Infinity,
): Area {
  const [xs, zs] = [lit.map(({ x }) => x), lit.map(({ z }) => z)];
  const floors = chunks.map(({ minY }) => minY >> 4);
  const tops = chunks.map(({ sections }) => Math.max(...sections.map(({ y }) => y)));
  return {
    min: { x: Math.min(...xs) - 1, z: Math.min(...zs) - 1 },
    max: { x: Math.max(...xs) + 1, z: Math.max(...zs) + 1 },
    bottom: Math.max(lowest, Math.min(...floors) - 1) - 1,
    top: Math.max(...floors, ...tops) + 1,
  };
}
