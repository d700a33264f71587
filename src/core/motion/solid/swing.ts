// A swing with no holes: each cell asks which block it came from. docs/motion.md has the method.
import { compareText } from '../../base/text.ts';
import { nameOf, type BlockState } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { dot, type Vec3 } from '../../blocks/position.ts';
import { turnState } from '../../blocks/rotate-state.ts';
import { spanAlong, stepsAcross } from '../../gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../gate/facing.ts';
import type { Leaf, Swing } from '../../gate/leaf.ts';
import { partOf } from '../clock.ts';
import { putBlocks, type PutBlock } from '../leaf-player.ts';
import { nearestQuarters, stateTurn } from '../rotation.ts';
import type { Mover } from './mover.ts';
import { isBetweenColumns, nearestColumn, swingPose, TIE, valueAt, type SwingPose } from './swing-pose.ts';

const NONE = -1;

interface Stray {
  readonly cell: Vec3;
  readonly block: number;
  readonly distance: number;
}

export class SolidSwing implements Mover {
  readonly #leaf: Leaf;
  readonly #swing: Swing;
  readonly #facing: Facing;
  readonly #grain: Facing;
  readonly #spacing: number;
  readonly #middleColumn: number;
  /** Each block's index, by column, row and layer. */
  readonly #blocks = new CellMap<number>();
  readonly #statesByQuarters = new Map<number, BlockState[]>();

  constructor(leaf: Leaf, swing: Swing, facing: Facing) {
    this.#leaf = leaf;
    this.#swing = swing;
    this.#facing = facing;
    const cells = leaf.blocks.map(({ at }) => at);
    // A flat hatch fills the plain grid, whichever way it faces.
    const isFlat = stepsAcross(cells, [0, 1, 0]) < stepsAcross(cells, FACING_STEPS[facing]);
    this.#grain = isFlat ? 'south' : facing;
    const [across, out] = [widthStep(this.#grain), FACING_STEPS[this.#grain]];
    this.#spacing = dot(out, out);
    const { min, max } = spanAlong(cells, across);
    this.#middleColumn = (min + max) / 2;
    cells.forEach((at, index) => this.#blocks.set(dot(at, across), at[1], dot(at, out), index));
  }

  stage(progress: number): number {
    return partOf(this.#swing.degrees, progress);
  }

  draw(progress: number, put: PutBlock): void {
    const { anchor, blocks } = this.#leaf;
    const degrees = this.stage(progress);
    if (degrees === 0) return putBlocks(anchor, blocks, put);

    const pose = swingPose(this.#swing, degrees, this.#facing, this.#grain);
    const states = this.#statesAt(nearestQuarters(degrees));
    const [toX, toY, toZ] = pose.forward;
    const [halfX, halfY, halfZ] = pose.halfBox;
    const hasCell = new Uint8Array(blocks.length);
    for (let block = 0; block < blocks.length; block++) {
      const { at } = blocks[block]!;
      const centreX = valueAt(toX, at[0], at[1], at[2]);
      const centreY = valueAt(toY, at[0], at[1], at[2]);
      const centreZ = valueAt(toZ, at[0], at[1], at[2]);
      for (let y = Math.ceil(centreY - halfY) | 0; y <= centreY + halfY; y++) {
        for (let z = Math.ceil(centreZ - halfZ) | 0; z <= centreZ + halfZ; z++) {
          for (let x = Math.ceil(centreX - halfX) | 0; x <= centreX + halfX; x++) {
            if (this.#ownerOf(pose, x, y, z, hasCell) === block)
              put(anchor[0] + x, anchor[1] + y, anchor[2] + z, states[block]!);
          }
        }
      }
    }
    for (const { cell, block } of this.#strays(pose, hasCell))
      put(anchor[0] + cell[0], anchor[1] + cell[1], anchor[2] + cell[2], states[block]!);
  }

  /** The block that fills a cell, which it marks in `hasCell`. */
  #ownerOf(pose: SwingPose, x: number, y: number, z: number, hasCell: Uint8Array): number {
    const column = valueAt(pose.column, x, y, z);
    const row = Math.round(valueAt(pose.row, x, y, z));
    const layer = valueAt(pose.layer, x, y, z);
    const nearest = Math.round(layer);
    const owner = this.#blockIn(column, row, nearest, hasCell);
    if (owner !== NONE) return owner;
    const next = layer > nearest ? nearest + 1 : nearest - 1;
    return Math.abs(layer - next) < pose.layerReach ? this.#blockIn(column, row, next, hasCell) : NONE;
  }

  #blockIn(column: number, row: number, layer: number, hasCell: Uint8Array): number {
    const nearest = nearestColumn(column, layer, this.#spacing);
    const block = this.#blocks.get(nearest, row, layer);
    if (block === undefined) return NONE;
    if (!isBetweenColumns(column, nearest, this.#spacing)) {
      hasCell[block] = 1;
      return block;
    }
    const beside = nearest + Math.sign(column - nearest) * this.#spacing;
    const other = this.#blocks.get(beside, row, layer);
    if (other === undefined) return NONE;
    hasCell[block] = hasCell[other] = 1;
    const lead = Math.abs(nearest - this.#middleColumn) - Math.abs(beside - this.#middleColumn);
    return (lead || this.#compareNames(block, other)) <= 0 ? block : other;
  }

  /** Blocks that no cell chose go to their nearest cell, if it is empty. */
  #strays(pose: SwingPose, hasCell: Uint8Array): Stray[] {
    const strays = new CellMap<Stray>();
    const [toX, toY, toZ] = pose.forward;
    for (let block = hasCell.indexOf(0); block >= 0; block = hasCell.indexOf(0, block + 1)) {
      const [east, up, south] = this.#leaf.blocks[block]!.at;
      const centre = [toX, toY, toZ].map((to) => valueAt(to, east, up, south)) as [number, number, number];
      const [x, y, z] = [Math.round(centre[0]) | 0, Math.round(centre[1]) | 0, Math.round(centre[2]) | 0];
      if (this.#ownerOf(pose, x, y, z, hasCell) !== NONE) continue;
      const distance = (centre[0] - x) ** 2 + (centre[1] - y) ** 2 + (centre[2] - z) ** 2;
      const rival = strays.get(x, y, z);
      const lead = rival ? distance - rival.distance : -1;
      if ((Math.abs(lead) > TIE ? lead : this.#compareNames(block, rival!.block)) < 0)
        strays.set(x, y, z, { cell: [x, y, z], block, distance });
    }
    return strays.values();
  }

  #compareNames(a: number, b: number): number {
    const { blocks } = this.#leaf;
    return compareText(nameOf(blocks[a]!.state), nameOf(blocks[b]!.state));
  }

  #statesAt(quarters: number): BlockState[] {
    let states = this.#statesByQuarters.get(quarters);
    if (!states) {
      const turn = stateTurn(this.#swing.axis, quarters);
      const closed = this.#leaf.blocks.map(({ state }) => state);
      const turned = new Map([...new Set(closed)].map((state) => [state, turnState(state, turn)]));
      states = closed.map((state) => turned.get(state)!);
      this.#statesByQuarters.set(quarters, states);
    }
    return states;
  }
}
