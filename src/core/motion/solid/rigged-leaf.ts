// A leaf with its attachments and ropes. They are placed by the cells that the leaf itself fills, and they never
// jam: where the world around the gate has a block, they are out of sight.
import { minBy } from 'es-toolkit';
import { cellAt, type BlockSource } from '../../blocks/block-source.ts';
import { boxAround, cellsOf, grow } from '../../blocks/box.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, blockPos, equals, length, subtract, type Vec3 } from '../../blocks/position.ts';
import { isObstacle } from '../../blocks/replaceable.ts';
import { turnState } from '../../blocks/rotate-state.ts';
import { quarterTurns, turnVector, type Turn } from '../../blocks/turn.ts';
import type { Leaf, Motion } from '../../gate/leaf.ts';
import { partOf } from '../clock.ts';
import { putBlocks, type Block, type PutBlock } from '../leaf-player.ts';
import { nearestQuarters, rotationAbout, stateTurn } from '../rotation.ts';
import type { Mover } from './mover.ts';
import { ropeLine } from './rope.ts';
import { slideShift } from './slide.ts';

/** One frame's rigging, relative to the leaf's anchor. No two blocks share a cell. */
export interface Rigging {
  /** One for each attachment, undefined where it is out of sight. */
  readonly attached: readonly (Block | undefined)[];
  /** The blocks of each rope. */
  readonly ropes: readonly (readonly Block[])[];
  /** The cell of one of the leaf's closed blocks, if it is in sight. */
  readonly cellOf: (at: Vec3) => Vec3 | undefined;
  /** What the motion has done to states and steps. */
  readonly turn: Turn;
}

const AROUND: readonly Vec3[] = [...cellsOf(grow(boxAround([blockPos(0, 0, 0)]), 1))];

export class RiggedLeaf implements Mover {
  readonly #leaf: Leaf;
  readonly #sheet: Mover;
  readonly #around: BlockSource;

  /** @param sheet Plays the leaf's own blocks. */
  constructor(leaf: Leaf, sheet: Mover, around: BlockSource) {
    this.#leaf = leaf;
    this.#sheet = sheet;
    this.#around = around;
  }

  stage(progress: number): number {
    return progress === 1 ? Infinity : this.#sheet.stage(progress);
  }

  draw(progress: number, put: PutBlock): void {
    const { attached, ropes } = this.riggingAt(progress, put);
    putBlocks(this.#leaf.anchor, [...attached.filter((block) => block !== undefined), ...ropes.flat()], put);
  }

  /** @param put Is given the leaf's own blocks. */
  riggingAt(progress: number, put?: PutBlock): Rigging {
    const { anchor, motion, attachments = [], ropes = [] } = this.#leaf;
    const sheet = new CellMap<true>();
    this.#sheet.draw(progress, (x, y, z, state) => {
      sheet.set(x - anchor[0], y - anchor[1], z - anchor[2], true);
      put?.(x, y, z, state);
    });
    const { move, turn } = movement(motion, progress);
    const cellOf = (at: Vec3): Vec3 | undefined => {
      const point = move(at);
      if (motion.kind === 'slide') return sheet.at(point) && point;
      const nearest = point.map(Math.round) as unknown as Vec3;
      const cells = AROUND.map((step) => add(nearest, step)).filter((cell) => sheet.at(cell));
      return minBy(cells, (cell) => length(subtract(cell, point)));
    };
    const isWall = (cell: Vec3): boolean => isObstacle(cellAt(this.#around, add(anchor, cell)));
    const taken = new CellMap<true>();
    const claims = ({ at }: Block): boolean => {
      if (sheet.at(at) || taken.at(at) || isWall(at)) return false;
      taken.set(...at, true);
      return true;
    };

    // By closed cell. Null where that attachment is out of sight, along with all that it holds.
    const holders = new CellMap<Vec3 | null>();
    const attached = attachments.map(({ at, on, state, open }): Block | undefined => {
      const holder = holders.at(on);
      const base = holder === undefined ? cellOf(on) : holder;
      const step = turnVector(turn, subtract(at, on));
      let block: Block | undefined = progress === 1 ? open : undefined;
      if (base && !block) {
        // A slanting leaf is a stair, whose next step may lie on the support.
        const cell = add(base, step);
        block = { at: sheet.at(cell) ? add(cell, step) : cell, state: turnState(state, turn) };
      }
      const shown = block && claims(block) ? block : undefined;
      holders.set(at[0], at[1], at[2], shown?.at ?? null);
      return shown;
    });
    const lines = ropes.map((rope) => {
      const end = cellOf(rope.to);
      if (!end) return [];
      const isAsBuilt = rope.built && equals(end, rope.built.end);
      return (isAsBuilt ? rope.built!.blocks : ropeLine(rope, end, isWall)).filter(claims);
    });
    return { attached, ropes: lines, cellOf, turn };
  }
}

function movement(motion: Motion, progress: number): { move: (at: Vec3) => Vec3; turn: Turn } {
  if (motion.kind === 'slide') {
    const shift = slideShift(motion, progress);
    return { move: (at) => add(at, shift), turn: quarterTurns('y', 0) };
  }
  const degrees = partOf(motion.degrees, progress);
  const rotation = rotationAbout(motion.axis, degrees);
  return {
    move: (at) => add(turnVector(rotation, subtract(at, motion.pivot)), motion.pivot),
    turn: stateTurn(motion.axis, nearestQuarters(degrees)),
  };
}
