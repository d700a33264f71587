import { cellIndex, chunkKey, SECTION_VOLUME } from './chunk.ts';
import type { Vec3 } from './position.ts';

/** The tallest world has 254 sections. */
const SECTIONS_PER_KEY = 512;

/** A set of cells with no object or string for each, since a fill asks about every block six times. */
export class CellSet {
  readonly #sections = new Map<number, Uint8Array>();
  #recentKey = NaN;
  #recent: Uint8Array | undefined;

  constructor(cells: Iterable<Vec3> = []) {
    for (const cell of cells) this.add(cell[0], cell[1], cell[2]);
  }

  has(x: number, y: number, z: number): boolean {
    return this.#section(x, y, z)?.[cellIndex(x, y, z)] === 1;
  }

  /** Whether the cell is new. */
  add(x: number, y: number, z: number): boolean {
    let section = this.#section(x, y, z);
    if (!section) {
      section = this.#recent = new Uint8Array(SECTION_VOLUME);
      this.#sections.set(this.#recentKey, section);
    }
    const index = cellIndex(x, y, z);
    if (section[index] === 1) return false;
    section[index] = 1;
    return true;
  }

  #section(x: number, y: number, z: number): Uint8Array | undefined {
    const key = chunkKey(x >> 4, z >> 4) * SECTIONS_PER_KEY + (y >> 4);
    if (key !== this.#recentKey) {
      this.#recentKey = key;
      this.#recent = this.#sections.get(key);
    }
    return this.#recent;
  }
}
