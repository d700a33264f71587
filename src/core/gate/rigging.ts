// A leaf's rigging is its attachments and ropes. It lies outside `blocks`, so it has no say in the leaf's size,
// outline or default motion.
import { minBy, uniqBy } from 'es-toolkit';
import { GatewrightError } from '../base/errors.ts';
import { remember } from '../base/remember.ts';
import { count } from '../base/text.ts';
import type { BlockState, PlacedBlock } from '../blocks/block-state.ts';
import { CellSet } from '../blocks/cell-set.ts';
import { cellKey, length, subtract, toOffset, toWorld, type Offset, type Vec3 } from '../blocks/position.ts';
import type { Gate } from './gate.ts';
import {
  MAX_ATTACHMENTS,
  MAX_ROPES,
  placedBlocks,
  type Attachment,
  type Leaf,
  type LeafBlock,
  type Rope,
} from './leaf.ts';

export function isRigged({ attachments, ropes }: Leaf): boolean {
  return attachments !== undefined || ropes !== undefined;
}

/** Replaces a leaf's rigging. Whatever has nothing left to hold it goes. */
export function withRigging(leaf: Leaf, wanted: readonly Attachment[], tied: readonly Rope[]): Leaf {
  const { attachments: _, ropes: __, ...bare } = leaf;
  if (wanted.length + tied.length === 0) return isRigged(leaf) ? bare : leaf;
  const held = new CellSet(leaf.blocks.map(({ at }) => at));
  const ropes = tied.map((rope) =>
    held.has(rope.to[0], rope.to[1], rope.to[2]) ? rope : { ...rope, to: nearestBlock(leaf, rope.to) },
  );
  const attachments = wanted.filter(
    ({ at, on }) => held.has(on[0], on[1], on[2]) && held.add(at[0], at[1], at[2]),
  );
  if (attachments.length > MAX_ATTACHMENTS || ropes.length > MAX_ROPES)
    throw new GatewrightError(
      `A leaf can carry at most ${count(MAX_ATTACHMENTS, 'attachment')} and ${count(MAX_ROPES, 'rope')}.`,
    );
  return { ...bare, ...(attachments.length > 0 && { attachments }), ...(ropes.length > 0 && { ropes }) };
}

function nearestBlock({ blocks }: Leaf, cell: Vec3): Offset {
  return minBy(blocks, ({ at }) => length(subtract(at, cell)))!.at;
}

const bareGateOf = remember((gate: Gate): Gate => ({
  ...gate,
  leaves: gate.leaves.map((leaf) => withRigging(leaf, [], [])),
}));

/** The same object each time, so that its frames are cached. */
export function withoutRigging(gate: Gate): Gate {
  return gate.leaves.some(isRigged) ? bareGateOf(gate) : gate;
}

export function withoutRopes(gate: Gate): Gate {
  return { ...gate, leaves: gate.leaves.map((leaf) => withRigging(leaf, leaf.attachments ?? [], [])) };
}

/** For a leaf whose motion or blocks have changed, so that its stored last frame no longer fits. */
export function withoutOpenPose({ openBlocks, ...leaf }: Leaf): Leaf {
  const attachments = leaf.attachments?.map(({ open, ...attachment }) => attachment);
  return { ...leaf, ...(attachments && { attachments }) };
}

/** Every block that a closed leaf carries, for whoever makes no difference between them. */
export function carriedBlocks({ blocks, attachments }: Leaf): LeafBlock[] {
  return attachments ? uniqBy([...blocks, ...attachments], ({ at }) => cellKey(at)) : blocks;
}

/** A leaf's rigging with each offset and state mapped. */
export function mappedRigging(
  { attachments = [], ropes = [] }: Leaf,
  move: (at: Offset) => Offset,
  turn: (state: BlockState) => BlockState = (state) => state,
): [Attachment[], Rope[]] {
  const moved = <T extends { at: Offset; state: BlockState }>(block: T): T => ({
    ...block,
    at: move(block.at),
    state: turn(block.state),
  });
  return [
    attachments.map((each) => ({
      ...moved(each),
      on: move(each.on),
      ...(each.open && { open: moved(each.open) }),
    })),
    ropes.map(({ built, ...rope }) => ({
      ...rope,
      from: move(rope.from),
      to: move(rope.to),
      ...(built && { built: { ...built, end: move(built.end), blocks: built.blocks.map(moved) } }),
    })),
  ];
}

/** Gives leaves that were built anew the rigging of the old ones, where it stood in the world. */
export function carryRigging(old: Gate, gate: Gate): Gate {
  const leaves = gate.leaves.map((leaf, index) => {
    const parts = old.leaves.map((each) =>
      mappedRigging(withoutOpenPose(each), (at) => toOffset(leaf.anchor, toWorld(each.anchor, at))),
    );
    return withRigging(
      leaf,
      parts.flatMap(([attachments]) => attachments),
      parts[index]?.[1] ?? [],
    );
  });
  return { ...gate, leaves };
}

/** The ropes as they were built, in the source's coordinates. */
export function builtRopes({ leaves }: Gate): PlacedBlock[] {
  return leaves.flatMap(({ anchor, ropes = [] }) =>
    ropes.flatMap(({ built }) => placedBlocks({ anchor, blocks: built?.blocks ?? [] })),
  );
}

/** The closed gate with its attachments, in the source's coordinates. */
export function closedBlocksOf({ leaves }: Pick<Gate, 'leaves'>): PlacedBlock[] {
  return leaves.flatMap((leaf) => placedBlocks({ ...leaf, blocks: carriedBlocks(leaf) }));
}

/** Leaves only the ropes that were built in the world. */
export function withoutDesignedRopes(gate: Gate): Gate {
  if (gate.leaves.every(({ ropes = [] }) => ropes.every(({ built }) => built))) return gate;
  const builtOnly = (leaf: Leaf): Leaf =>
    withRigging(leaf, leaf.attachments ?? [], leaf.ropes?.filter(({ built }) => built) ?? []);
  return { ...gate, leaves: gate.leaves.map(builtOnly) };
}
