// Brings a gate up to date with a world in which it has been rebuilt.
import type { BlockSource } from '../blocks/block-source.ts';
import { sizeOf } from '../blocks/box.ts';
import { add, dot, equals, offset, subtract } from '../blocks/position.ts';
import { GatewrightError } from '../errors.ts';
import { FACING_STEPS, isDiagonal } from '../gate/facing.ts';
import { MAX_REACH } from '../gate/fields.ts';
import { clearingSlide, defaultMotion } from '../gate/gate-types.ts';
import { blockCount, closedBounds, type Gate } from '../gate/gate.ts';
import { placedBlocks, type Leaf } from '../gate/leaf.ts';
import { floodScanSchema, type Capture } from '../gate/scan.ts';
import { leafFromOpenPose } from '../motion/open-pose.ts';
import { capturedBlocks, seedsOf, standsIn, succeed, withSurroundings } from './capture-gate.ts';
import { splitDoors } from './doors.ts';
import { closedCapture } from './infer.ts';
import { closedLeaf, type CapturedBlock } from './leaves.ts';
import { namesOf } from './selection.ts';

/** Keeps everything but the blocks and surroundings. A motion that was its type's default follows the new blocks. */
export function recapture(gate: Gate, source: BlockSource): Gate {
  const capture = gate.leaves[0]!.capture ?? captureOfBlocks(gate, source);
  const blocks = capturedBlocks(source, capture);
  const parts =
    gate.type === 'DOUBLE_DOORS' ? splitDoors(blocks, gate.facing, seedsOf(capture)).leaves : [blocks];
  const leaves = parts.map((part, index) => {
    const leaf = capture.pose === 'open' ? reopened(gate, index, part) : reclosed(gate, index, part);
    return succeed(gate, index, leaf, parts.length);
  });
  return withSurroundings({ ...gate, leaves }, source, blocks);
}

function reclosed(gate: Gate, index: number, blocks: readonly CapturedBlock[]): Leaf {
  const { type, facing } = gate;
  const side = index === 0 ? 'left' : 'right';
  const leaf = closedLeaf(blocks, { type, facing, pose: 'closed' }, side);
  const old = gate.leaves[index];
  if (!old) return leaf;

  const [oldCells, cells] = [old, leaf].map((each) => each.blocks.map(({ at }) => at));
  const { motion } = old;
  if (motion.kind === 'slide') {
    const wasClearing = Math.abs(motion.distance) === clearingSlide(oldCells!, motion.step).distance;
    const clearing = Math.sign(motion.distance) * clearingSlide(cells!, motion.step).distance;
    return { ...leaf, motion: wasClearing ? { ...motion, distance: clearing } : motion };
  }
  const usual = defaultMotion(type, facing, oldCells!, side);
  const wasUsual = usual.kind === 'swing' && equals(usual.pivot, motion.pivot);
  const pivot = offset(...subtract(add(old.anchor, motion.pivot), leaf.anchor));
  const isUsable = !wasUsual && pivot.every((part) => Math.abs(part) <= MAX_REACH);
  return {
    ...leaf,
    motion: { ...motion, pivot: isUsable || leaf.motion.kind === 'slide' ? pivot : leaf.motion.pivot },
  };
}

function reopened(gate: Gate, index: number, blocks: readonly CapturedBlock[]): Leaf {
  const open = {
    blocks,
    type: gate.type,
    facing: gate.facing,
    side: index === 0 ? 'left' : 'right',
  } as const;
  const old = gate.leaves[index];
  if (!old) return leafFromOpenPose(open);
  const { motion } = old;
  const how =
    motion.kind === 'slide'
      ? { step: motion.step, travel: motion.distance }
      : { hinge: add(old.anchor, motion.pivot), axis: motion.axis, degrees: motion.degrees };
  const leaf = leafFromOpenPose({ ...open, ...how });
  const pivot = leaf.motion.kind === 'swing' && { pivot: leaf.motion.pivot };
  return { ...leaf, motion: { ...motion, ...pivot } };
}

/** A downloaded gate has no scan, so one is made that fills its own materials in its own plane. */
function captureOfBlocks(gate: Gate, source: BlockSource): Capture {
  const blocks = gate.leaves.flatMap(placedBlocks);
  const seed = blocks.find((block) => standsIn(source, block));
  if (!seed)
    throw new GatewrightError(`No block of "${gate.name}" stands where it did. Capture it again by hand.`);
  const layers = new Set(blocks.map(({ pos }) => dot(pos, FACING_STEPS[gate.facing])));
  return closedCapture(
    floodScanSchema.parse({
      mode: 'flood',
      seeds: [seed.pos],
      only: namesOf(blocks),
      diagonal: isDiagonal(gate.facing),
      maxBlocks: Math.max(500, 2 * blockCount(gate)),
      maxRadius: Math.max(20, 2 * Math.max(...sizeOf(closedBounds(gate)))),
      ...(layers.size === 1 && { plane: true, normal: FACING_STEPS[gate.facing] }),
    }),
  );
}
