// Questions about the build around a leaf, from which its type and facing are inferred.
import { cellAt, type BlockSource, type Cell } from '../../blocks/block-source.ts';
import { CellSet } from '../../blocks/cell-set.ts';
import {
  add,
  dot,
  DOWN,
  length,
  scale,
  subtract,
  UP,
  type BlockPos,
  type Vec3,
} from '../../blocks/position.ts';
import { isObstacle } from '../../blocks/replaceable.ts';
import { isClear, isGateStuff, isSolid, isStructure, substanceOf } from '../../blocks/substance.ts';
import { withAir } from '../../blocks/with-air.ts';
import { furthest, spanAlong } from '../../gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../gate/facing.ts';
import { findRopesAndRailings } from '../scan/ropes.ts';

/** How far out a moat or a roof is looked for. */
const LOOK_AHEAD = 8;
const LOOK_UP = 16;
const DOOR_ANGLES = [1, 2, 3, 4, 5, 6].map((twelfths) => (twelfths * Math.PI) / 12);

export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function upTo(last: number): number[] {
  return Array.from({ length: Math.max(0, Math.floor(last)) }, (_, index) => index + 1);
}

export class Probe {
  readonly #source: BlockSource;
  readonly #cells: readonly BlockPos[];
  readonly #own: CellSet;

  constructor(source: BlockSource, cells: readonly BlockPos[]) {
    this.#source = source;
    this.#cells = cells;
    this.#own = new CellSet(cells);
  }

  /** What lies some steps from a cell, with the leaf itself taken away. */
  at(from: BlockPos, step: Vec3, times: number = 1): Cell {
    const pos = add(from, scale(step, times));
    return this.#own.has(pos[0], pos[1], pos[2]) ? 'minecraft:air' : cellAt(this.#source, pos);
  }

  /** The cells that have no other of the leaf next to them in a direction. */
  rim(step: Vec3): BlockPos[] {
    return this.#cells.filter(([x, y, z]) => !this.#own.has(x + step[0], y + step[1], z + step[2]));
  }

  /** The cells that lie furthest in a direction. */
  end(step: Vec3): BlockPos[] {
    return furthest(this.#cells, step);
  }

  /** How many steps the leaf can slide before it meets something, up to a limit. */
  freeSteps(step: Vec3, limit: number): number {
    const rim = this.rim(step);
    let steps = 0;
    while (steps < limit && rim.every((cell) => isClear(this.at(cell, step, steps + 1)))) steps++;
    return steps;
  }

  /** How much of the ground in front of a standing leaf is water or a ditch. */
  moat(facing: Facing, reach: number): number {
    const step = FACING_STEPS[facing];
    const distances = upTo(Math.max(1, Math.min(LOOK_AHEAD, reach / length(step))));
    const ahead = this.end(DOWN).flatMap((cell) => distances.map((far) => add(cell, scale(step, far))));
    return shareOf(ahead, (cell) => {
      const below = this.at(cell, DOWN);
      if (isSolid(this.at(cell, DOWN, 0))) return false;
      return substanceOf(below) === 'liquid' || (isClear(below) && isClear(this.at(cell, DOWN, 2)));
    });
  }

  /** How much of the leaf would meet something if its halves swung open toward a facing. */
  doorsBlocked(facing: Facing): number {
    const paths = this.#doorPaths(facing);
    const meets = (test: (cell: Cell) => boolean): number => shareOf(paths, (path) => path.some(test));
    // A lantern jams a door too, but a torch may hang on the door itself.
    return meets(isSolid) + meets(isObstacle) / 100;
  }

  /** Whether those halves would end up in masonry, as they do deep in an arch. */
  doorsWalledIn(facing: Facing): boolean {
    return this.#doorPaths(facing).some((path) => isStructure(path.at(-1)!) && !isGateStuff(path.at(-1)!));
  }

  #doorPaths(facing: Facing): Cell[][] {
    const [across, out] = [widthStep(facing), FACING_STEPS[facing]];
    const { min, max } = spanAlong(this.#cells, across);
    return this.rim(out).map((cell) => {
      const column = dot(cell, across);
      const arm = (column - min <= max - column ? column - min : column - max) / dot(across, across);
      return DOOR_ANGLES.map((angle) => {
        const [x, y, z] = add(
          scale(across, arm * (Math.cos(angle) - 1)),
          scale(out, Math.abs(arm) * Math.sin(angle)),
        );
        return this.at(cell, [Math.round(x), y, Math.round(z)]);
      });
    });
  }

  /** How much of the way out is under a roof or walled off. */
  roofed(facing: Facing): number {
    const step = FACING_STEPS[facing];
    const ahead = this.end(UP).flatMap((cell) => upTo(LOOK_AHEAD).map((far) => add(cell, scale(step, far))));
    return shareOf(ahead, (cell) => upTo(LOOK_UP).some((high) => isSolid(this.at(cell, UP, high))));
  }

  /** How much of one edge of a flat leaf meets the ground. */
  supported(facing: Facing): number {
    const step = FACING_STEPS[facing];
    return shareOf(
      this.end(step),
      // Where a schematic ends, the ground presumably goes on.
      (cell) =>
        this.at(cell, step) === 'outside' ||
        isStructure(this.at(cell, step)) ||
        isStructure(this.at(cell, add(step, DOWN))),
    );
  }

  /** How much is built above the ground at one edge of a flat leaf, as a gatehouse is at a drawbridge's hinge. */
  builtUp(facing: Facing): number {
    const [across, out] = [widthStep(facing), FACING_STEPS[facing]];
    const around = [-2, 0, 2].flatMap((side) =>
      [0, 1, 2].map((far) => add(scale(across, side), scale(out, far))),
    );
    const ground = this.end(out).flatMap((cell) => around.map((step) => add(cell, step)));
    return shareOf(
      ground.flatMap((cell) => upTo(LOOK_AHEAD).map((high) => this.at(cell, UP, high))),
      isStructure,
    );
  }

  /** Whether two ropes climb from a flat leaf, away from its edge at a facing. Rails stay level. */
  isRoped(facing: Facing): boolean {
    const deck = { cells: this.#cells, facing, isLowered: true };
    const slanting = findRopesAndRailings(withAir(this.#source, this.#cells), deck).ropes.filter((rope) => {
      const line = subtract(rope.at(-1)!.pos, rope[0]!.pos);
      return line[1] >= 2 && dot(line, FACING_STEPS[facing]) < 0;
    });
    return slanting.length >= 2;
  }
}
