// Where a gate is at each tick of its travel, worked out once so that a rehearsal never draws a frame.
import type { BlockSource } from '../blocks/block-source.ts';
import { boxAround, centreOf, contains, type Box } from '../blocks/box.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { add, blockPos, dot, normalize, subtract, UP, type BlockPos, type Vec3 } from '../blocks/position.ts';
import { contextOf } from '../checks/rules/context.ts';
import { frameAt } from '../frames/frame.ts';
import { perGate, playersOf, stageOf } from '../frames/players.ts';
import { FACING_STEPS } from '../gate/facing.ts';
import type { Gate } from '../gate/gate.ts';
import { surroundingsSource } from '../gate/surroundings.ts';

const HALF_BLOCK: Vec3 = [0.5, 0.5, 0.5];

export class Footprint {
  /** From the bottom up, so that a search can stop once it is too high. */
  readonly closed: readonly BlockPos[];
  readonly closedBounds: Box;
  readonly sweptBounds: Box;
  /** Of the closed gate, as an entity's position. */
  readonly centre: Vec3;
  /** Out of the gate's front, one block long. */
  readonly front: Vec3;
  readonly surroundings: BlockSource;
  /** The blocks of the surroundings that stand in its way. */
  readonly obstacles: readonly BlockPos[];
  /** The way through it: a trap is passed from above. */
  readonly #normal: Vec3;
  /** For each cell, the first and last tick of each stay: [first, last, first, last, …]. */
  readonly #stays: CellMap<number[]>;

  constructor(gate: Gate) {
    const frame = frameAt(gate, 0).blocks.map(({ pos }) => pos);
    this.closed = frame.length > 0 ? frame : [gate.leaves[0]!.anchor];
    this.closedBounds = boxAround(this.closed);
    this.centre = add(centreOf(this.closedBounds), HALF_BLOCK);
    this.front = normalize(FACING_STEPS[gate.facing]);
    this.#normal = gate.type === 'TRAP' ? UP : this.front;
    this.surroundings = surroundingsSource(gate.surroundings);
    this.obstacles = gate.surroundings ? contextOf(gate, {}).met.jams.kept.map(({ pos }) => pos) : [];
    this.#stays = new CellMap(this.closed[0]);
    this.sweptBounds = boxAround([...this.closed, ...this.#trace(gate)]);
  }

  /** Whether the gate fills a cell on any tick from `first` to `last`, counted from closed. */
  fills(x: number, y: number, z: number, first: number, last: number = first): boolean {
    const stays = contains(this.sweptBounds, x, y, z) ? this.#stays.get(x, y, z) : undefined;
    if (!stays) return false;
    for (let at = 0; at < stays.length; at += 2)
      if (stays[at]! <= last && stays[at + 1]! >= first) return true;
    return false;
  }

  /** Whether any block of the closed gate is that near, so that a wide gate is as near at its edge as at its middle. */
  isWithin(point: Vec3, range: number): boolean {
    const { min, max } = this.closedBounds;
    const limit = range ** 2;
    if (gapSquared(point, min, max) > limit) return false;
    for (const cell of this.closed) {
      if (cell[1] - point[1] > range) break;
      if (gapSquared(point, cell, cell) <= limit) return true;
    }
    return false;
  }

  /** The centre of the closed gate's nearest block. */
  nearestTo(point: Vec3): Vec3 {
    let [nearest, least] = [this.closed[0]!, Infinity];
    for (const cell of this.closed) {
      if (cell[1] > point[1] && (cell[1] - point[1]) ** 2 >= least) break;
      const gap = gapSquared(point, cell, cell);
      if (gap < least) [nearest, least] = [cell, gap];
    }
    return add<Vec3>(nearest, HALF_BLOCK);
  }

  isInFront(point: Vec3): boolean {
    return dot(subtract(point, this.centre), this.#normal) >= 0;
  }

  /** Notes every tick, even those that the tick rate skips: blocks sweep through them. Gives the cells. */
  #trace(gate: Gate): BlockPos[] {
    const players = playersOf(gate, gate.playback);
    const { durationTicks } = gate.timing;
    const cells: BlockPos[] = [];
    for (let first = 0, last = 0; first <= durationTicks; first = ++last) {
      const stage = stageOf(players, first);
      while (last < durationTicks && stageOf(players, last + 1) === stage) last++;
      for (const player of players) {
        player.draw(first, (x, y, z) => {
          const stays = this.#stays.get(x, y, z);
          if (!stays) {
            this.#stays.set(x, y, z, [first, last]);
            cells.push(blockPos(x, y, z));
          } else if (stays.at(-1)! >= first - 1) stays[stays.length - 1] = last;
          else stays.push(first, last);
        });
      }
    }
    return cells;
  }
}

const footprints = perGate((gate) => new Footprint(gate));

export function footprintOf(gate: Gate): Footprint {
  return footprints(gate, gate.playback);
}

function gapSquared(point: Vec3, min: Vec3, max: Vec3): number {
  const x = Math.max(min[0] - point[0], 0, point[0] - max[0] - 1);
  const y = Math.max(min[1] - point[1], 0, point[1] - max[1] - 1);
  const z = Math.max(min[2] - point[2], 0, point[2] - max[2] - 1);
  return x * x + y * y + z * z;
}
