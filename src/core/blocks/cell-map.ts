import type { Vec3 } from './position.ts';

const KEY_BITS = 10;
const HALF_RANGE = 1 << (KEY_BITS - 1);
export const BRICK_CELLS = 4 * 4 * 4;

/**
 * A map from cells to values. Cells are grouped in bricks of 4 × 4 × 4, so that neighbours lie together in memory
 * and a sweep of a million cells stays quick. Bricks near the centre have integer keys, which are faster than text.
 */
export class CellMap<T> {
  readonly #bricks = new Map<number | string, number>();
  /** For each cell of each brick, 1 + the index of its value, or 0. */
  readonly #slots: number[] = [];
  readonly #values: T[] = [];
  readonly #minX: number;
  readonly #minY: number;
  readonly #minZ: number;

  constructor(centre: Vec3 = [0, 0, 0]) {
    this.#minX = (centre[0] >> 2) - HALF_RANGE;
    this.#minY = (centre[1] >> 2) - HALF_RANGE;
    this.#minZ = (centre[2] >> 2) - HALF_RANGE;
  }

  static of<T>(items: readonly T[], cellOf: (item: T) => Vec3): CellMap<T> {
    const map = new CellMap<T>(items[0] && cellOf(items[0]));
    for (const item of items) {
      const cell = cellOf(item);
      map.set(cell[0], cell[1], cell[2], item);
    }
    return map;
  }

  get(x: number, y: number, z: number): T | undefined {
    const brick = this.#bricks.get(this.#brickKey(x, y, z));
    const slot = brick === undefined ? 0 : this.#slots[brick + placeInBrick(x, y, z)]!;
    return slot === 0 ? undefined : this.#values[slot - 1];
  }

  at(cell: Vec3): T | undefined {
    return this.get(cell[0], cell[1], cell[2]);
  }

  set(x: number, y: number, z: number, value: T): void {
    const key = this.#brickKey(x, y, z);
    const index = (this.#bricks.get(key) ?? this.#addBrick(key)) + placeInBrick(x, y, z);
    const slot = this.#slots[index]!;
    if (slot === 0) this.#slots[index] = this.#values.push(value);
    else this.#values[slot - 1] = value;
  }

  /** In the order in which the cells were first set. */
  values(): T[] {
    return this.#values.slice();
  }

  #addBrick(key: number | string): number {
    const start = this.#slots.length;
    this.#bricks.set(key, start);
    for (let cell = 0; cell < BRICK_CELLS; cell++) this.#slots.push(0);
    return start;
  }

  #brickKey(x: number, y: number, z: number): number | string {
    const east = (x >> 2) - this.#minX;
    const up = (y >> 2) - this.#minY;
    const south = (z >> 2) - this.#minZ;
    if ((east | up | south) >>> KEY_BITS !== 0) return `${east},${up},${south}`;
    return (((up << KEY_BITS) | south) << KEY_BITS) | east;
  }
}

export function placeInBrick(x: number, y: number, z: number): number {
  return ((y & 3) << 4) | ((z & 3) << 2) | (x & 3);
}
