// Changing a gate. Each function gives a new gate, or edits for its world. Start here, with building block by block.
// stamp.ts copies a gate elsewhere, standing.ts finds how it stands in a world, and world-edits.ts changes that
// world.
import { GatewrightError } from '../base/errors.ts';
import { count } from '../base/text.ts';
import { isAir, nameOf, type BlockState, type PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import {
  add,
  blockPos,
  cellKey,
  compareCells,
  length,
  offset,
  scale,
  subtract,
  toOffset,
  toWorld,
  type BlockPos,
} from '../blocks/position.ts';
import { supportStep } from '../blocks/support.ts';
import { widthStep, type Facing } from '../gate/facing.ts';
import { MAX_REACH } from '../gate/fields.ts';
import { createGate } from '../gate/gate-json.ts';
import { defaultMotion, type Side } from '../gate/gate-types.ts';
import type { Gate, GateType, PlaybackName } from '../gate/gate.ts';
import { MAX_LEAF_BLOCKS, type Leaf } from '../gate/leaf.ts';
import { withoutOpenPose, withRigging } from '../gate/rigging.ts';
import { motionFollowing } from './follow-blocks.ts';

export interface NewGate {
  readonly id: string;
  readonly name: string;
  readonly type?: GateType;
  readonly facing?: Facing;
  readonly playback?: PlaybackName;
  readonly target?: Gate['target'];
  /** The bottom left block, as seen from the front. Without it, the gate is not placed yet. */
  readonly anchor?: BlockPos;
  readonly width?: number;
  readonly height?: number;
  readonly state?: BlockState;
}

/** A plain slab to build on. By default it is as near to empty as a gate can be: one block a leaf. */
export function newGate(options: NewGate): Gate {
  const { id, name, type = 'SLIDING', facing = 'south', playback, anchor = blockPos(0, 64, 0) } = options;
  const { height = 1, state = 'minecraft:oak_planks' } = options;
  const width = Math.max(options.width ?? 1, type === 'DOUBLE_DOORS' ? 2 : 1);
  if (Math.max(width, height) > MAX_REACH || width * height > MAX_LEAF_BLOCKS)
    throw new GatewrightError(`A gate of ${width} × ${height} blocks is too large.`);
  const across = widthStep(facing);
  const leaf = (firstColumn: number, columns: number, side: Side): Leaf => {
    const cells = Array.from({ length: columns * height }, (_, index) =>
      add(offset(0, Math.floor(index / columns), 0), scale(across, index % columns)),
    ).sort(compareCells);
    return {
      anchor: add(anchor, scale(across, firstColumn)),
      motion: defaultMotion(type, facing, cells, side),
      blocks: cells.map((at) => ({ at, state })),
    };
  };
  const half = Math.ceil(width / 2);
  const leaves =
    type === 'DOUBLE_DOORS'
      ? [leaf(0, half, 'left'), leaf(half, width - half, 'right')]
      : [leaf(0, width, 'left')];
  return createGate({
    id,
    name,
    type,
    facing,
    playback,
    ...(options.target && { target: options.target }),
    leaves,
    source: options.anchor ? {} : { unplaced: true },
  });
}

/**
 * Places blocks in the closed gate, or removes them where the state is air. A new cell joins the nearest leaf,
 * as an attachment if the leaf holds it up.
 * A motion that was its type's default follows the new shape, and a stored open pose is dropped.
 */
export function setGateBlocks(gate: Gate, changes: readonly PlacedBlock[]): Gate {
  const owners = CellMap.of(
    gate.leaves.flatMap(({ anchor, blocks }, leaf) =>
      blocks.map(({ at }) => ({ pos: toWorld(anchor, at), leaf })),
    ),
    ({ pos }) => pos,
  );
  const byLeaf = Map.groupBy(changes, ({ pos }) => owners.at(pos)?.leaf ?? nearestLeaf(gate, pos));
  return {
    ...gate,
    leaves: gate.leaves.map((_, index) => changedLeaf(gate, index, byLeaf.get(index) ?? [])),
  };
}

function nearestLeaf({ leaves }: Gate, pos: BlockPos): number {
  if (leaves.length === 1) return 0;
  const [left, right] = leaves.map(({ anchor, blocks }) => {
    const cell = toOffset(anchor, pos);
    return blocks.reduce((least, { at }) => Math.min(least, length(subtract(at, cell))), Infinity);
  });
  return left! <= right! ? 0 : 1;
}

function changedLeaf(gate: Gate, index: number, changes: readonly PlacedBlock[]): Leaf {
  const leaf = gate.leaves[index]!;
  const cells = new Map(leaf.blocks.map((block) => [cellKey(block.at), block]));
  const attached = new Map(leaf.attachments?.map((each) => [cellKey(each.at), each]));
  let hasChanged = false;
  for (const { pos, state } of changes) {
    const at = toOffset(leaf.anchor, pos);
    const key = cellKey(at);
    const old = cells.get(key) ?? attached.get(key);
    if (isAir(state) ? !old : old?.state === state) continue;
    if (at.some((part) => Math.abs(part) > MAX_REACH))
      throw new GatewrightError(`${cellKey(pos)} is more than ${count(MAX_REACH, 'block')} from the gate.`);
    const same = old && nameOf(old.state) === nameOf(state) ? old : undefined;
    const block = { at, state, ...(same?.contents && { contents: same.contents }) };
    const step = cells.has(key) ? null : supportStep(state);
    const on = step ? add(at, step) : same && attached.get(key)?.on;
    if (on && (cells.has(cellKey(on)) || attached.has(cellKey(on)))) attached.set(key, { ...block, on });
    else {
      attached.delete(key);
      if (isAir(state)) cells.delete(key);
      else cells.set(key, block);
    }
    hasChanged = true;
  }
  if (!hasChanged) return leaf;
  if (cells.size === 0) throw new GatewrightError('A leaf must keep at least one block.');
  if (cells.size > MAX_LEAF_BLOCKS)
    throw new GatewrightError(`A leaf can hold at most ${count(MAX_LEAF_BLOCKS, 'block')}.`);

  const blocks = [...cells.values()].sort((a, b) => compareCells(a.at, b.at));
  const motion = motionFollowing(gate, index, { anchor: leaf.anchor, blocks });
  return withoutOpenPose(withRigging({ ...leaf, blocks, motion }, [...attached.values()], leaf.ropes ?? []));
}
