// The opening that a standing leaf hangs in, measured column by column.
import { type BlockSource } from '../../blocks/block-source.ts';
import { add, dot, DOWN, scale, UP, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isClear, isSolid } from '../../blocks/substance.ts';
import { spanAlong } from '../../gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../gate/facing.ts';
import { Probe, upTo } from './probe.ts';

/** The highest that a leaf is taken to hang, and the furthest that a jamb is looked for beyond its edge. */
const MAX_DROP = 24;
export const MAX_WIDENING = 5;

export class Gateway {
  readonly #cells: readonly BlockPos[];
  readonly #facing: Facing;
  readonly #probe: Probe;

  constructor(source: BlockSource, cells: readonly BlockPos[], facing: Facing) {
    this.#cells = cells;
    this.#facing = facing;
    this.#probe = new Probe(source, cells);
  }

  /** The free rows between the leaf and what most of its columns meet, above or below. 0 if they meet nothing. */
  gap(step: Vec3): number {
    const edge = spanAlong(this.#cells, step).max;
    const columns = Map.groupBy(this.#cells, ([x, , z]) => `${x},${z}`).values();
    const gaps = Array.from(columns, (column) => {
      const last = column.reduce((a, b) => (dot(b, step) > dot(a, step) ? b : a));
      let free = 0;
      while (free <= MAX_DROP && isClear(this.#probe.at(last, step, free + 1))) free++;
      return free > MAX_DROP ? Infinity : Math.max(0, free - (edge - dot(last, step)));
    }).sort((a, b) => a - b);
    const gap = gaps[gaps.length >> 1]!;
    return gap === Infinity ? 0 : gap;
  }

  /** Whether a wall stands on both sides, some rows above or below the leaf. */
  hasJambs(step: Vec3, rows: number): boolean {
    const row = add(this.#probe.end(step)[0]!, scale(step, rows));
    return [1, -1].every((sign) => {
      const side = scale(widthStep(this.#facing), sign);
      const [x, , z] = this.#probe.end(side)[0]!;
      const edge = add(row, [x - row[0], 0, z - row[2]]);
      return upTo(MAX_WIDENING + 1).some((far) => this.#isWalled(add(edge, scale(side, far))));
    });
  }

  /** Whether anything is built over the leaf, in its plane or beside it. */
  hasLintel(): boolean {
    return this.#probe
      .end(UP)
      .some((cell) => [0, 1, 2].some((high) => this.#isWalled(add(cell, scale(UP, high)))));
  }

  /** How far the leaf hangs above the floor of its gateway. */
  drop(): number {
    const gap = this.gap(DOWN);
    const { min, max } = spanAlong(this.#cells, UP);
    return gap <= max - min + 2 || this.hasJambs(DOWN, gap) ? gap : 0;
  }

  /** Whether one can see through the wall at a cell in the leaf's plane, which is not so in a slot. */
  isOpenAt(pos: BlockPos): boolean {
    const out = FACING_STEPS[this.#facing];
    const { min, max } = spanAlong(this.#cells, out);
    const [first, last] = [min, max].map((layer) => Math.trunc((layer - dot(pos, out)) / dot(out, out))) as [
      number,
      number,
    ];
    return upTo(last - first + 3).every((layer) => isClear(this.#probe.at(pos, out, first - 2 + layer)));
  }

  /** A leaf may hang against the face of its wall. */
  #isWalled(pos: BlockPos): boolean {
    return [0, 1, -1].some((layer) => isSolid(this.#probe.at(pos, FACING_STEPS[this.#facing], layer)));
  }
}
