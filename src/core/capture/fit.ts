// Makes a gate that was never built to move work where it stands, with no change to the world.
import { cellAt, type BlockSource } from '../blocks/block-source.ts';
import type { PlacedBlock } from '../blocks/block-state.ts';
import { CellSet } from '../blocks/cell-set.ts';
import { add, dot, scale, UP, type Vec3 } from '../blocks/position.ts';
import { isObstacle } from '../blocks/replaceable.ts';
import { isSolid } from '../blocks/substance.ts';
import { extentOf, pointAt } from '../gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../gate/facing.ts';
import type { Gate } from '../gate/gate.ts';
import { leafBlocks, placedBlocks, type Leaf } from '../gate/leaf.ts';
import type { Capture } from '../gate/scan.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { sameBlocks } from '../motion/leaf-player.ts';
import { solidOpenPose } from '../motion/solid/solid.ts';
import { shareOf } from './infer/probe.ts';
import { closedLeaf } from './leaves.ts';
import { extended, gatewayOf, isStub } from './stub.ts';

/** A slide that has no slot hides behind the wall. */
export function withHiding(gate: Gate): Gate {
  const hidden = (leaf: Leaf): Leaf =>
    leaf.capture?.fit && leaf.motion.kind === 'slide' && lacksSlot(gate, leaf)
      ? { ...leaf, motion: { ...leaf.motion, hide: true } }
      : leaf;
  return { ...gate, leaves: gate.leaves.map(hidden) };
}

/** Whether a slide that shows all its blocks would run into its surroundings. */
export function lacksSlot({ surroundings }: Gate, leaf: Leaf): boolean {
  const { motion } = leaf;
  if (motion.kind !== 'slide' || motion.clip || motion.hide) return false;
  const around = surroundingsSource(surroundings);
  const step = scale(motion.step, Math.sign(motion.distance));
  const cells = placedBlocks(leaf).map(({ pos }) => pos);
  const own = new CellSet(cells);
  return cells.some((cell) => {
    for (let far = 1; far <= Math.abs(motion.distance); far++) {
      const pos = add(cell, scale(step, far));
      if (own.has(pos[0], pos[1], pos[2])) return false;
      if (isObstacle(cellAt(around, pos))) return true;
    }
    return false;
  });
}

export function withRaisedBy(
  capture: Capture,
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  facing: Facing,
): Capture {
  const raisedBy = gatewayOf(source, blocks, facing).drop();
  return raisedBy > 0 ? { ...capture, raisedBy } : capture;
}

/** The whole portcullis of which the blocks are the raised stub, if they are one. Open, it is exactly those blocks. */
export function leafFromStub(
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  facing: Facing,
): Leaf | undefined {
  const drop = gatewayOf(source, blocks, facing).drop();
  if (drop === 0 || !isStub(source, blocks, facing, drop)) return undefined;
  const leaf: Leaf = {
    ...closedLeaf(extended(source, blocks, facing, drop), { type: 'SLIDING', facing, pose: 'closed' }),
    motion: { kind: 'slide', step: UP, distance: drop, clip: false, hide: true },
  };
  return sameBlocks(solidOpenPose(leaf, facing), blocks)
    ? leaf
    : { ...leaf, openBlocks: leafBlocks(leaf.anchor, blocks) };
}

/**
 * The left hinge that closes open doors across their doorway. Builders often set them a block in front of the wall,
 * or a block further apart. Undefined where each turns about its own rear column.
 */
export function doorwayHinge(
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  facing: Facing,
): Vec3 | undefined {
  const [across, out] = [widthStep(facing), FACING_STEPS[facing]];
  if (dot(out, out) > 1) return undefined;
  const cells = blocks.map(({ pos }) => pos);
  const { columns, rows, layers } = extentOf(cells, facing);
  const covered = new Set(
    cells.map((cell) => `${2 * dot(cell, across) < columns.min + columns.max},${dot(cell, out)}`),
  ).size;
  const inward = Number(columns.max - columns.min + 1 >= covered + 2);
  const rear = cells.filter((cell) => dot(cell, out) === layers.min && dot(cell, across) === columns.min);
  const isBuilt = (aside: number, back: number): boolean =>
    shareOf(rear, (cell) =>
      isSolid(cellAt(source, add(add(cell, scale(across, aside)), scale(out, -back)))),
    ) > 0.5;
  const isInDoorway = inward === 0 && isBuilt(-1, 0);
  const back = Number(!isInDoorway && isBuilt(inward - 1, 1) && !isBuilt(inward, 1));
  if (inward + back === 0) return undefined;
  return pointAt(facing, columns.min + (inward - back) / 2, rows.min, layers.min - (inward + back) / 2);
}
