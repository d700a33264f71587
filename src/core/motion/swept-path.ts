// The cells that a gate passes through, with no object for each, since there may be millions.
import type { BlockState } from '../blocks/block-state.ts';
import { BRICK_CELLS, CellMap, placeInBrick } from '../blocks/cell-map.ts';
import { blockPos, type BlockPos, type Vec3 } from '../blocks/position.ts';
import type { TimedCell } from '../findings/tally.ts';
import type { Gate, TickRange } from '../gate/gate.ts';

export interface SweptCell extends TimedCell {
  /** The first leaf and block to arrive. */
  readonly leaf: number;
  readonly state: BlockState;
}

// A cell's slot is four words: its two ticks, its first state and leaf, its latest state, and the next slot to be reached.
const [TICKS, ARRIVAL, LATEST, NEXT, WORDS] = [0, 1, 2, 3, 4];
/** Slots come in pages, so that growing copies nothing. */
const PAGE_BITS = 10;
const PAGE_SLOTS = 1 << PAGE_BITS;

/** It lists its cells in order of arrival. */
export class SweptPath implements Iterable<SweptCell> {
  /** The first slot of each brick of 4 × 4 × 4 cells. */
  readonly #starts: CellMap<number>;
  readonly #corners: Vec3[] = [];
  readonly #pages: Int32Array[] = [];
  /** They count from 1, so that 0 marks a slot as empty. */
  readonly #states: BlockState[] = [];
  readonly #stateIds = new Map<BlockState, number>();
  #recentState: BlockState | undefined;
  #recentId = 0;
  #head = 0;
  #tail = 0;
  #size = 0;

  constructor(centre: Vec3) {
    this.#starts = new CellMap([centre[0] >> 2, centre[1] >> 2, centre[2] >> 2]);
  }

  get bricks(): number {
    return this.#corners.length;
  }

  /** Fills a cell for a run of ticks, and says how that compares with the run before, or that this run has it already. */
  visit(
    x: number,
    y: number,
    z: number,
    leaf: number,
    state: BlockState,
    first: number,
    last: number,
  ): 'changed' | 'unchanged' | 'taken' {
    const slot =
      (this.#starts.get(x >> 2, y >> 2, z >> 2) ?? this.#addBrick(x, y, z)) + placeInBrick(x, y, z);
    const page = this.#pageOf(slot);
    const at = wordOf(slot);
    const id = this.#idOf(state);
    const latest = page[at + LATEST]!;
    const ticks = latest === 0 ? first << 16 : page[at + TICKS]!;
    const before = ticks & 0xffff;
    if (latest === 0) {
      page[at + ARRIVAL] = (id << 1) | leaf;
      if (this.#size++ === 0) this.#head = slot;
      else this.#pageOf(this.#tail)[wordOf(this.#tail) + NEXT] = slot;
      this.#tail = slot;
    } else if (before === last) return 'taken';
    page[at + TICKS] = ticks - before + last;
    page[at + LATEST] = id;
    return latest === id && before === first - 1 ? 'unchanged' : 'changed';
  }

  at([x, y, z]: Vec3): SweptCell | undefined {
    const start = this.#starts.get(x >> 2, y >> 2, z >> 2);
    if (start === undefined) return undefined;
    const slot = start + placeInBrick(x, y, z);
    return this.#pageOf(slot)[wordOf(slot) + LATEST] === 0 ? undefined : this.#cellIn(slot);
  }

  *[Symbol.iterator](): Iterator<SweptCell> {
    for (let [slot, left] = [this.#head, this.#size]; left > 0; left--) {
      yield this.#cellIn(slot);
      slot = this.#pageOf(slot)[wordOf(slot) + NEXT]!;
    }
  }

  *positions(): Generator<BlockPos> {
    for (const { pos } of this) yield pos;
  }

  #cellIn(slot: number): SweptCell {
    const page = this.#pageOf(slot);
    const ticks = page[wordOf(slot) + TICKS]!;
    const arrival = page[wordOf(slot) + ARRIVAL]!;
    const corner = this.#corners[Math.floor(slot / BRICK_CELLS)]!;
    return {
      pos: blockPos(corner[0] + (slot & 3), corner[1] + ((slot >> 4) & 3), corner[2] + ((slot >> 2) & 3)),
      leaf: arrival & 1,
      state: this.#states[(arrival >> 1) - 1]!,
      first: ticks >> 16,
      last: ticks & 0xffff,
    };
  }

  #pageOf(slot: number): Int32Array {
    return this.#pages[slot >> PAGE_BITS]!;
  }

  #addBrick(x: number, y: number, z: number): number {
    const start = (this.#corners.push([x & ~3, y & ~3, z & ~3]) - 1) * BRICK_CELLS;
    if (start % PAGE_SLOTS === 0) this.#pages.push(new Int32Array(PAGE_SLOTS * WORDS));
    this.#starts.set(x >> 2, y >> 2, z >> 2, start);
    return start;
  }

  #idOf(state: BlockState): number {
    if (state !== this.#recentState) {
      this.#recentState = state;
      this.#recentId = this.#stateIds.get(state) ?? this.#states.push(state);
      if (this.#recentId > this.#stateIds.size) this.#stateIds.set(state, this.#recentId);
    }
    return this.#recentId;
  }
}

function wordOf(slot: number): number {
  return (slot & (PAGE_SLOTS - 1)) * WORDS;
}

export interface Sweep {
  /** The swept volume. */
  readonly path: SweptPath;
  /** The path as a list, which takes ten times the memory and is made on each use. */
  readonly cells: readonly SweptCell[];
  /** The cells that both leaves want at once. */
  readonly clashes: SweptPath;
  /** The ticks whose frame differs from the one before. */
  readonly changes: readonly number[];
  /** Each run of ticks that was drawn as one, and how many cells each leaf filled. */
  readonly stages: readonly (TickRange & { readonly counts: readonly number[] })[];
}

/** Whether the gate fills a cell while it stands closed or open. */
export function restsIn({ timing }: Gate, { first, last }: SweptCell): boolean {
  return first === 0 || last === timing.durationTicks;
}
