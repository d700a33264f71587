// The way through a wall that a leaf stands in or hangs above.
import { groupBy, meanBy, minBy } from 'es-toolkit';
import { cellAt, type BlockSource, type Cell } from '../../blocks/block-source.ts';
import { add, blockPos, bothWays, DOWN, UP, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isLattice, isSolid, substanceOf } from '../../blocks/substance.ts';
import { furthest } from '../../gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../gate/facing.ts';
import { MAX_WIDENING } from '../infer/gateway.ts';
import { shareOf, upTo } from '../infer/probe.ts';
import { approach, isNamed, landing, moved, roomBeyond, stride } from './walking.ts';

/** What a block is worth as part of a wall, from 0 to 1. */
export type Worth = (cell: Cell) => number;

/** Bare rock may frame a gate, but it frames every mineshaft too. */
const ROCK_WORTH = 0.5;
const WOOD_WORTH = 0.6;

export const stoneWorth: Worth = (cell) => {
  if (isNamed(cell, /glass|leaves|wool$/)) return 0;
  if (substanceOf(cell) === 'masonry' || isNamed(cell, /_wall$/)) return 1;
  return substanceOf(cell) === 'earth' ? ROCK_WORTH : 0;
};

/** Bars stand out from a wall of any kind, even of wood. */
export const wallWorth: Worth = (cell) => {
  if (stoneWorth(cell) > 0) return 1;
  return ['timber', 'metal'].includes(substanceOf(cell)) ? WOOD_WORTH : 0;
};

export class Passage {
  /** From the floor to the top of the leaf. */
  readonly height: number;
  /** The free rows under the leaf. */
  readonly gap: number;
  /** Two posts and a beam frame a way, and do not close it. */
  readonly isFrame: boolean;
  readonly out: Vec3;
  readonly #source: BlockSource;
  readonly #across: Vec3;
  /** At the height of the feet, one for each column of the leaf. */
  readonly #sill: readonly BlockPos[];
  readonly #tops: readonly BlockPos[];

  /** Nothing where there is no floor under the cells. */
  static at(source: BlockSource, cells: readonly BlockPos[], facing: Facing): Passage | undefined {
    const columns = Object.values(groupBy(cells, ([x, , z]) => `${x} ${z}`));
    const floors = columns
      .map(
        (column) =>
          landing(
            source,
            minBy(column, ([, y]) => y)!,
          )?.[1] ?? -Infinity,
      )
      .sort((a, b) => a - b);
    // The outer columns may rest on the jambs.
    const floor = floors[(floors.length - 1) >> 1]!;
    return floor === -Infinity ? undefined : new Passage(source, columns, facing, floor);
  }

  private constructor(source: BlockSource, columns: BlockPos[][], facing: Facing, floor: number) {
    this.#source = source;
    this.out = FACING_STEPS[facing];
    this.#across = widthStep(facing);
    this.#tops = columns.map((column) => minBy(column, ([, y]) => -y)!);
    this.#sill = this.#tops.map(([x, , z]) => blockPos(x, floor, z));
    const heights = columns.flat().map(([, y]) => y - floor);
    this.height = Math.max(...heights) + 1;
    this.gap = Math.min(...heights);
    const bottoms = columns.map((column) => minBy(column, ([, y]) => y)!);
    const outer = bothWays(this.#across).flatMap((side) => furthest(bottoms, side));
    const inner = bottoms.filter((cell) => !outer.includes(cell));
    const short = shareOf(inner, ([, y]) => y - floor >= this.gap + 2);
    // A raised leaf may have long teeth.
    this.isFrame = short > (this.gap > 1 ? 0.7 : 0);
  }

  /** How well it can be walked up to, from the side that a step points to. */
  approach(side: Vec3): number {
    return approach(this.#source, furthest(this.#sill, side), side);
  }

  roomBeyond(side: Vec3, limit: number): number {
    return roomBeyond(this.#source, furthest(this.#sill, side), side, limit);
  }

  /** A window has a parapet: the ground is lower on both sides. */
  get isOnParapet(): boolean {
    return bothWays(this.out).every(
      (side) =>
        meanBy(furthest(this.#sill, side), (cell) =>
          Number((stride(this.#source, cell, side)?.[1] ?? -Infinity) < cell[1]),
        ) > 0.9,
    );
  }

  /** How much wall there is some steps from the leaf, on the side that has less. */
  wallAt(steps: number, worth: Worth): number {
    return this.#onWorseSide((edge, side) => this.#near(moved(edge, side, steps), worth));
  }

  /** Whether the jambs belong to a wall or a tunnel, and are not posts that can be walked around. */
  enclosure(worth: Worth): number {
    return this.#onWorseSide((edge, side) => {
      const jamb = add(edge, side);
      const deep = (way: Vec3): number =>
        Math.min(...[1, 2].map((far) => worth(cellAt(this.#source, moved(jamb, way, far)))));
      const isCutOff = cellAt(this.#source, add(jamb, side)) === 'outside';
      return Math.max(Number(isCutOff), this.#near(add(jamb, side), worth), ...bothWays(this.out).map(deep));
    });
  }

  /** Whether more bars start from a jamb, as at the corner of a cage or along a railing. */
  get barsGoOn(): boolean {
    return bothWays(this.#across).some((side) =>
      furthest(this.#sill, side).some((edge) =>
        [side, ...bothWays(this.out)].some((step) =>
          isLattice(cellAt(this.#source, add(add(edge, side), add(step, UP)))),
        ),
      ),
    );
  }

  lintel(worth: Worth): number {
    return meanBy(this.#tops, (top) => this.#near(add(top, UP), worth));
  }

  /** How much of the leaf's top is hidden in the wall on both sides. */
  slot(worth: Worth): number {
    const covered = (side: Vec3): number =>
      meanBy(furthest(this.#tops, side), (top) => worth(cellAt(this.#source, add(add(top, DOWN), side))));
    return Math.min(...bothWays(this.out).map(covered));
  }

  #onWorseSide(worth: (edge: BlockPos, side: Vec3) => number): number {
    const rows = Array.from({ length: this.height }, (_, row) => row);
    const sides = bothWays(this.#across).map((side) => {
      const edges = furthest(this.#sill, side).flatMap((cell) => rows.map((row) => moved(cell, UP, row)));
      return meanBy(edges, (edge) => worth(this.#widened(edge, side), side));
    });
    return Math.min(...sides);
  }

  /** Under a leaf that hangs in the top of an arch, the way is wider than the leaf. */
  #widened(edge: BlockPos, side: Vec3): BlockPos {
    if (edge[1] >= this.#sill[0]![1] + this.gap) return edge;
    const isWalled = (far: number): boolean =>
      this.#near(moved(edge, side, far), (cell) => Number(isSolid(cell))) > 0;
    return moved(edge, side, (upTo(MAX_WIDENING + 1).find(isWalled) ?? 1) - 1);
  }

  /** A leaf may hang in its opening or just before it. */
  #near(pos: BlockPos, worth: Worth): number {
    return Math.max(...[0, 1, -1].map((far) => worth(cellAt(this.#source, moved(pos, this.out, far)))));
  }
}
