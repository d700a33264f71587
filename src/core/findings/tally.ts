// Some of the cells in a gate's path. All are counted, but only the first are kept, since there may be millions.
import type { BlockState } from '../blocks/block-state.ts';
import { cellKey, type BlockPos } from '../blocks/position.ts';
import type { TickRange } from '../gate/gate.ts';
import { describeAmounts, hashOf, keyOfSum } from './describe.ts';
import type { Report } from './finding.ts';

const MAX_KEPT = 100_000;

/** A cell, and the first and last tick on which the gate fills it. */
export interface TimedCell extends TickRange {
  readonly pos: BlockPos;
}

export class Tally<Item extends TimedCell = TimedCell> {
  /** In order of arrival. */
  readonly kept: Item[] = [];
  readonly #amounts = new Map<BlockState, number>();
  #size = 0;
  #sum = 0;
  #first = Infinity;
  #last = 0;

  static of<Item extends TimedCell>(
    cells: Iterable<Item>,
    test: (cell: Item) => boolean = () => true,
  ): Tally<Item> {
    const tally = new Tally<Item>();
    for (const cell of cells) if (test(cell)) tally.add(cell);
    return tally;
  }

  get size(): number {
    return this.#size;
  }

  /** @param found The block that the gate meets there. */
  add(cell: Item, found?: BlockState): void {
    // A copy: if the original survived, V8 would allocate every later swept cell in its old generation, which is slow.
    if (this.#size++ < MAX_KEPT) this.kept.push({ ...cell, pos: cell.pos.slice() });
    this.#sum = (this.#sum + hashOf(cellKey(cell.pos))) >>> 0;
    this.#first = Math.min(this.#first, cell.first);
    this.#last = Math.max(this.#last, cell.last);
    if (found) this.#amounts.set(found, (this.#amounts.get(found) ?? 0) + 1);
  }

  /** "3 blocks (Stone, Dirt)", of those that were met. */
  describeFound(): string {
    return describeAmounts(this.#amounts);
  }

  /** Points at the cells, from when the gate reaches the first until it leaves the last. */
  where(): Required<Pick<Report, 'key' | 'cells'>> & { readonly ticks: TickRange } {
    const ticks = { first: this.#first, last: this.#last };
    return { key: keyOfSum(this.#sum), cells: this.kept.map(({ pos }) => pos), ticks };
  }
}
