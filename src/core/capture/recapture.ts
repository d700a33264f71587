// Brings a gate up to date with a world in which it has been rebuilt.
import type { BlockSource } from '../blocks/block-source.ts';
import { add } from '../blocks/position.ts';
import { motionFollowing } from '../design/follow-blocks.ts';
import type { Gate } from '../gate/gate.ts';
import type { Leaf } from '../gate/leaf.ts';
import type { Capture } from '../gate/scan.ts';
import { leafFromOpenPose } from '../motion/solid/open-pose.ts';
import { withAttachments } from './attachments.ts';
import { capturedBlocks, seedsOf, succeed } from './capture-gate.ts';
import { splitDoors } from './doors.ts';
import { followRebuild } from './follow-rebuild.ts';
import { closedLeaf, type CapturedBlock } from './leaves.ts';

/** Takes the gate as it now stands. */
export function recapture(gate: Gate, source: BlockSource): Gate {
  const fresh = rescan(gate, source, followRebuild(gate, source));
  // A downloaded or hand-written gate gains no scan.
  return gate.leaves[0]!.capture
    ? fresh
    : { ...fresh, leaves: fresh.leaves.map(({ capture, ...leaf }) => leaf) };
}

/** Keeps everything but the blocks and surroundings. A motion that was its type's default follows the new blocks. */
export function rescan(gate: Gate, source: BlockSource, capture: Capture): Gate {
  const blocks = capturedBlocks(source, capture);
  const parts =
    gate.type === 'DOUBLE_DOORS' ? splitDoors(blocks, gate.facing, seedsOf(capture)).leaves : [blocks];
  const leaves = parts.map((part, index) => {
    const leaf = capture.pose === 'open' ? reopened(gate, index, part) : reclosed(gate, index, part);
    return { ...succeed(gate, index, leaf, parts.length), capture };
  });
  return withAttachments({ ...gate, leaves }, source, blocks);
}

function reclosed(gate: Gate, index: number, blocks: readonly CapturedBlock[]): Leaf {
  const { type, facing } = gate;
  const leaf = closedLeaf(blocks, { type, facing, pose: 'closed' }, index === 0 ? 'left' : 'right');
  return gate.leaves[index] ? { ...leaf, motion: motionFollowing(gate, index, leaf) } : leaf;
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
