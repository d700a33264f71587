// The building site: a box of blocks, and the brushes that everything is drawn with.
import { AIR, parseState, type BlockState } from '../../src/core/blocks/block-state.ts';
import { cellsOf } from '../../src/core/blocks/box.ts';
import { cellIndex, SECTION_VOLUME, type Section } from '../../src/core/blocks/chunk.ts';
import { blockPos, type Vec3 } from '../../src/core/blocks/position.ts';
import { withDefaults } from '../../src/core/blocks/registry.ts';

export const GAME = { name: '1.21', dataVersion: 3953 };
/** The site runs from -REACH to REACH - 1 along x and z. */
export const REACH = 96;
export const BOTTOM = 48;
export const TOP = 127;
/** The top block of level ground. */
export const GROUND = 64;

/** A block as people type it, or a way to choose one for each cell. */
export type Paint = string | ((x: number, y: number, z: number) => string);

export class Site {
  readonly #palette: BlockState[] = [AIR];
  readonly #entries = new Map<string, number>();
  readonly #cells = new Uint16Array(4 * REACH * REACH * (TOP - BOTTOM + 1));

  get(x: number, y: number, z: number): BlockState {
    return this.#palette[this.#cells[indexOf(x, y, z)] ?? 0]!;
  }

  set(x: number, y: number, z: number, paint: Paint): void {
    const block = typeof paint === 'string' ? paint : paint(x, y, z);
    if (!this.#entries.has(block))
      this.#entries.set(block, this.#palette.push(withDefaults(parseState(block), GAME.dataVersion)) - 1);
    const index = indexOf(x, y, z);
    if (index >= 0) this.#cells[index] = this.#entries.get(block)!;
  }

  setIfEmpty(x: number, y: number, z: number, paint: Paint): void {
    if (this.get(x, y, z) === AIR) this.set(x, y, z, paint);
  }

  column(x: number, z: number, bottom: number, top: number, paint: Paint): void {
    for (let y = bottom; y <= top; y++) this.set(x, y, z, paint);
  }

  fill(min: Vec3, max: Vec3, paint: Paint): void {
    for (const [x, y, z] of cellsOf({ min: blockPos(...min), max: blockPos(...max) }))
      this.set(x, y, z, paint);
  }

  section(chunkX: number, sectionY: number, chunkZ: number): Section {
    const indices = new Uint16Array(SECTION_VOLUME);
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      const [x, y, z] = [
        chunkX * 16 + (cell & 15),
        sectionY * 16 + (cell >> 8),
        chunkZ * 16 + ((cell >> 4) & 15),
      ];
      indices[cellIndex(x, y, z)] = this.#cells[indexOf(x, y, z)] ?? 0;
    }
    return { y: sectionY, palette: this.#palette, indices };
  }
}

function indexOf(x: number, y: number, z: number): number {
  if (Math.min(x, z) < -REACH || Math.max(x, z) >= REACH || y < BOTTOM || y > TOP) return -1;
  return ((y - BOTTOM) * 2 * REACH + z + REACH) * 2 * REACH + x + REACH;
}

/** Every x and z of a square. */
export function* around(x: number, z: number, reach: number): Generator<[x: number, z: number]> {
  for (let dz = -reach; dz <= reach; dz++) for (let dx = -reach; dx <= reach; dx++) yield [x + dx, z + dz];
}
