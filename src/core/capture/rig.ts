// Makes attachments and ropes of blocks that stand on a gate, in the pose in which it was captured.
import { minBy, sumBy } from 'es-toolkit';
import type { BlockSource } from '../blocks/block-source.ts';
import { propertiesOf, withProperties, type PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { CellSet } from '../blocks/cell-set.ts';
import { contentsSchema, type Contents } from '../blocks/contents.ts';
import {
  add,
  equals,
  length,
  offset,
  subtract,
  toOffset,
  type BlockPos,
  type Offset,
  type Vec3,
} from '../blocks/position.ts';
import { turnState } from '../blocks/rotate-state.ts';
import { inverseTurn, turnVector } from '../blocks/turn.ts';
import type { Gate } from '../gate/gate.ts';
import type { Attachment, Leaf, Rope } from '../gate/leaf.ts';
import { carriedBlocks, withRigging } from '../gate/rigging.ts';
import { drawnBlocks } from '../motion/leaf-player.ts';
import type { Rigging } from '../motion/solid/rigged-leaf.ts';
import { riggedLeaf } from '../motion/solid/solid.ts';
import type { Held } from './scan/ropes.ts';

export function capturedTick({ leaves, timing }: Gate): number {
  return leaves[0]!.capture?.pose === 'open' ? timing.durationTicks : 0;
}

/** 0 if it was captured closed, and 1 if open. */
export function capturedProgress(gate: Gate): number {
  return Math.sign(capturedTick(gate));
}

export function capturedPose(gate: Gate): PlacedBlock[] {
  return gate.leaves.flatMap((leaf) => standingBlocks(gate, leaf, true));
}

/** A leaf's blocks and attachments. */
export function standingBlocks(gate: Gate, leaf: Leaf, withRopes: boolean = false): PlacedBlock[] {
  const shown = withRopes ? leaf : withRigging(leaf, leaf.attachments ?? [], []);
  return drawnBlocks(riggedLeaf(gate, shown), capturedProgress(gate));
}

export function sheetCells(gate: Gate, leaf: Leaf): BlockPos[] {
  return standingBlocks(gate, withRigging(leaf, [], [])).map(({ pos }) => pos);
}

/** Contents that are past the limit, or that hold tags which SNBT here cannot spell, are not kept. */
export function contentsIn(source: BlockSource, [x, y, z]: BlockPos): { contents?: Contents } {
  const contents = source.contentsAt?.(x, y, z);
  return contents && contentsSchema.safeParse(contents).success ? { contents } : {};
}

/**
 * @param held Each comes after the block that holds it.
 * @param lines Each runs from the leaf to its fixed end.
 */
export function rig(
  gate: Gate,
  leaf: Leaf,
  source: BlockSource,
  held: readonly Held[],
  lines: readonly (readonly PlacedBlock[])[] = [],
): Leaf {
  if (held.length + lines.length === 0) return leaf;
  const { anchor, blocks, attachments = [], ropes = [] } = leaf;
  const progress = capturedProgress(gate);
  const drawn = (of: Leaf): Rigging => riggedLeaf({ ...gate, surroundings: null }, of).riggingAt(progress);
  const { cellOf, turn, attached } = drawn(leaf);
  const back = inverseTurn(turn);

  const places = blocks.flatMap(({ at }) => {
    const cell = cellOf(at);
    return cell ? [{ at, cell }] : [];
  });
  const nearest = (cell: Vec3): (typeof places)[number] =>
    minBy(places, (each) => length(subtract(each.cell, cell)))!;
  const closedCells = new CellMap<Offset>();
  for (const { at, cell } of places) closedCells.set(...cell, at);
  attached.forEach((block, index) => block && closedCells.set(...block.at, attachments[index]!.at));
  const filled = new CellSet(carriedBlocks(leaf).map(({ at }) => at));

  const added = held.map((block): Attachment => {
    const [cell, holder] = [toOffset(anchor, block.pos), toOffset(anchor, block.on)];
    const on = closedCells.at(holder) ?? nearest(holder).at;
    const step = turnVector(back, subtract(cell, holder));
    let at = add(on, step);
    // A diagonal deck has more cells than its closed leaf has blocks.
    while (!filled.add(at[0], at[1], at[2])) at = add(at, step);
    closedCells.set(cell[0], cell[1], cell[2], at);
    return { at, state: turnState(block.state, back), on, ...contentsIn(source, block.pos) };
  });
  const tied = lines.map((line): Rope => {
    const built = line.map(({ pos, state }) => ({ at: toOffset(anchor, pos), state }));
    const { at: to, cell: end } = nearest(built[0]!.at);
    const { state } = built[built.length >> 1]!;
    const faces = sumBy(built, (a) => built.filter((b) => length(subtract(a.at, b.at)) === 1).length) / 2;
    const isSlanted = subtract(built.at(-1)!.at, built[0]!.at).filter(Boolean).length > 1;
    return {
      from: built.at(-1)!.at,
      to,
      state: propertiesOf(state).waterlogged ? withProperties(state, { waterlogged: 'false' }) : state,
      stepping: isSlanted && faces >= built.length - 1 ? 'faces' : 'edges',
      built: { end: offset(...end), blocks: built },
    };
  });

  // Where the motion alone does not bring a block back as it was built, the last frame is spelled out.
  const played = drawn({ ...leaf, attachments: [...attachments, ...added] }).attached.slice(
    attachments.length,
  );
  const exact = added.map((attachment, index) => {
    const open = { at: toOffset(anchor, held[index]!.pos), state: held[index]!.state };
    const block = played[index];
    return progress === 0 || (block?.state === open.state && equals(block.at, open.at))
      ? attachment
      : { ...attachment, open };
  });
  return withRigging(leaf, [...attachments, ...exact], [...ropes, ...tied]);
}
