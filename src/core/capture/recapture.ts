// Brings a gate up to date with a world in which it has been rebuilt.
import type { BlockSource } from '../blocks/block-source.ts';
import { add, equals, UP } from '../blocks/position.ts';
import { motionFollowing } from '../design/follow-blocks.ts';
import { sideOf } from '../gate/gate-types.ts';
import type { Gate } from '../gate/gate.ts';
import type { Leaf } from '../gate/leaf.ts';
import { carryRigging, withoutRigging } from '../gate/rigging.ts';
import type { Capture } from '../gate/scan.ts';
import { leafFromOpenPose } from '../motion/solid/open-pose.ts';
import { withAttachments, withoutStandingRigging } from './attachments.ts';
import { capturedBlocks, seedsOf, succeed } from './capture-gate.ts';
import { splitDoors } from './doors.ts';
import { lacksSlot, leafFromStub, withHiding, withRaisedBy } from './fit.ts';
import { followRebuild } from './follow-rebuild.ts';
import { closedLeaf, type CapturedBlock } from './leaves.ts';

/** Takes the gate as it now stands. */
export function recapture(gate: Gate, source: BlockSource): Gate {
  const fresh = rescan(
    gate,
    source,
    followRebuild(withoutRigging(gate), withoutStandingRigging(gate, source)),
  );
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
  const { motion } = gate.leaves[0]!;
  const rises = gate.type === 'SLIDING' && motion.kind === 'slide' && equals(motion.step, UP);
  const stub =
    capture.fit && capture.pose === 'open' && rises ? leafFromStub(source, blocks, gate.facing) : undefined;
  const kept = stub ? withRaisedBy(capture, source, blocks, gate.facing) : capture;
  const leaves = parts.map((part, index) => {
    const leaf =
      stub ?? (capture.pose === 'open' ? reopened(gate, index, part) : reclosed(gate, index, part));
    return { ...succeed(gate, index, leaf, parts.length), capture: kept };
  });
  const fresh = withAttachments(carryRigging(gate, { ...gate, leaves }), source, blocks);
  // A gate that jammed before has had its hiding turned off by hand.
  return gate.leaves.some((leaf) => lacksSlot(gate, leaf)) ? fresh : withHiding(fresh);
}

function reclosed(gate: Gate, index: number, blocks: readonly CapturedBlock[]): Leaf {
  const { type, facing } = gate;
  const leaf = closedLeaf(blocks, { type, facing, pose: 'closed' }, sideOf(index));
  return gate.leaves[index] ? { ...leaf, motion: motionFollowing(gate, index, leaf) } : leaf;
}

function reopened(gate: Gate, index: number, blocks: readonly CapturedBlock[]): Leaf {
  const open = {
    blocks,
    type: gate.type,
    facing: gate.facing,
    side: sideOf(index),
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
