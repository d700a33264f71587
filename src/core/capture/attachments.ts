// What goes with a leaf without being part of its sheet: whatever hangs on it or lies on it, and its ropes.
import { cellAt, type BlockSource } from '../blocks/block-source.ts';
import type { PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { add } from '../blocks/position.ts';
import { supportStep } from '../blocks/support.ts';
import { withAir } from '../blocks/with-air.ts';
import { standingOf } from '../design/standing.ts';
import type { Gate } from '../gate/gate.ts';
import type { Leaf } from '../gate/leaf.ts';
import { isRigged, withoutRigging, withRigging } from '../gate/rigging.ts';
import type { Block } from '../motion/leaf-player.ts';
import { riggedLeaf } from '../motion/solid/solid.ts';
import { standsIn, withSurroundings } from './attach-world.ts';
import { findHangings } from './hangings.ts';
import { capturedPose, capturedProgress, contentsIn, rig, sheetCells, standingBlocks } from './rig.ts';
import { findRopesAndRailings } from './scan/ropes.ts';

/**
 * The last step of a capture, which also copies the surroundings. Rigging that the gate has stays while it stands.
 * @param blocks The scanned blocks, as they stand in the source.
 */
export function withAttachments(gate: Gate, source: BlockSource, blocks: readonly PlacedBlock[]): Gate {
  const { capture } = gate.leaves[0]!;
  const filled = { ...gate, leaves: gate.leaves.map((leaf) => withOwnContents(gate, leaf, source)) };
  if (!hasOrWantsRigging(gate)) return withSurroundings(filled, source, blocks);

  const around = withAir(source, capture?.removed ?? []);
  const kept = {
    ...filled,
    leaves: filled.leaves.map((leaf) => withStandingRigging(gate, leaf, source, around)),
  };
  const found = withFoundRigging(
    kept,
    withAir(
      around,
      blocks.map(({ pos }) => pos),
    ),
  );
  // The old surroundings may have a wall where something new has been hung.
  const rigged = { ...found, surroundings: null };
  const standing = capturedPose(rigged).filter((block) => standsIn(around, block));
  return withSurroundings(rigged, source, [...blocks, ...standing]);
}

function hasOrWantsRigging({ leaves }: Gate): boolean {
  return leaves.some((leaf) => leaf.capture?.attachments || isRigged(leaf));
}

/** Adds the ropes, railings and hangings that the source has on the gate, in the pose in which it was captured. */
export function withFoundRigging(gate: Gate, source: BlockSource): Gate {
  let rigged = gate;
  gate.leaves.forEach((leaf, index) => {
    const free = withAir(
      source,
      capturedPose(rigged).map(({ pos }) => pos),
    );
    const cells = sheetCells(gate, leaf);
    const isBridge = gate.type === 'DRAWBRIDGE' && leaf.motion.kind === 'swing';
    const deck = { cells, facing: gate.facing, isLowered: capturedProgress(gate) > 0 };
    const { ropes, railings } = isBridge ? findRopesAndRailings(free, deck) : { ropes: [], railings: [] };
    const holders = [...standingBlocks(rigged, leaf), ...railings].map(({ pos }) => pos);
    const held = [...railings, ...findHangings(free, holders)];
    rigged = { ...rigged, leaves: rigged.leaves.with(index, rig(gate, leaf, source, held, ropes)) };
  });
  return rigged;
}

function withOwnContents(gate: Gate, leaf: Leaf, source: BlockSource): Leaf {
  if (!leaf.blocks.some(({ blockEntity }) => blockEntity)) return leaf;
  const { cellOf } = riggedLeaf(gate, leaf).riggingAt(capturedProgress(gate));
  const blocks = leaf.blocks.map((block) => {
    const cell = block.blockEntity && cellOf(block.at);
    return cell ? { ...block, ...contentsIn(source, add(leaf.anchor, cell)) } : block;
  });
  return { ...leaf, blocks };
}

/** What is out of sight in this pose cannot be seen to have gone, so it stays too. */
function withStandingRigging(gate: Gate, leaf: Leaf, source: BlockSource, around: BlockSource): Leaf {
  const { anchor, attachments = [], ropes = [] } = leaf;
  const drawn = riggedLeaf(gate, leaf).riggingAt(capturedProgress(gate));
  const kept = attachments.flatMap((attachment, index) => {
    const block = drawn.attached[index];
    if (!block) return [attachment];
    const pos = add(anchor, block.at);
    const isSame = cellAt(around, pos) === block.state;
    // Fences and bars change their shape by themselves.
    const stays = isSame || (!supportStep(block.state) && standsIn(around, { pos, state: block.state }));
    return stays ? [{ ...attachment, ...contentsIn(source, pos) }] : [];
  });
  const stands = ({ at, state }: Block): boolean => standsIn(around, { pos: add(anchor, at), state });
  return withRigging(
    leaf,
    kept,
    ropes.filter(({ built }, index) => !built || drawn.ropes[index]!.every(stands)),
  );
}

/** So that ropes and railings are not taken for something that has been built on to the leaf. */
export function withoutStandingRigging(gate: Gate, source: BlockSource): BlockSource {
  if (!hasOrWantsRigging(gate)) return source;
  const own = CellMap.of(standingOf(withoutRigging(gate), source).blocks, ({ pos }) => pos);
  const found = withFoundRigging(gate, withAir(source, gate.leaves[0]!.capture?.removed ?? []));
  const rigging = standingOf(found, source).blocks.filter(
    (block) => !own.at(block.pos) && standsIn(source, block),
  );
  return withAir(
    source,
    rigging.map(({ pos }) => pos),
  );
}
