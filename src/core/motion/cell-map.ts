import type { Vec3 } from '../blocks/position.ts';

const BITS = 10;
const HALF_RANGE = 1 << (BITS - 1);

/** A map from cells to values. Cells near the centre have small integer keys, which are several times faster than text. */
export class CellMap<T> {
  readonly #values = new Map<number | string, T>();
  readonly #minX: number;
  readonly #minY: number;
  readonly #minZ: number;

  constructor(centre: Vec3 = [0, 0, 0]) {
    this.#minX = centre[0] - HALF_RANGE;
    this.#minY = centre[1] - HALF_RANGE;
    this.#minZ = centre[2] - HALF_RANGE;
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
    return this.#values.get(this.#key(x, y, z));
  }

  at(cell: Vec3): T | undefined {
    return this.get(cell[0], cell[1], cell[2]);
  }

  set(x: number, y: number, z: number, value: T): void {
    this.#values.set(this.#key(x, y, z), value);
  }

  /** In the order in which the cells were first set. */
  values(): T[] {
    return [...this.#values.values()];
  }

  #key(x: number, y: number, z: number): number | string {
    const east = x - this.#minX;
    const up = y - this.#minY;
    const south = z - this.#minZ;
    if ((east | up | south) >>> BITS !== 0) return `${x},${y},${z}`;
    return (((up << BITS) | south) << BITS) | east;
  }
}
