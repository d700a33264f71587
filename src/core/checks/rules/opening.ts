import { count } from '../../base/text.ts';
import { add, cross, length, normalize, subtract, UP, type BlockPos } from '../../blocks/position.ts';
import { QUARTER_TURN } from '../../blocks/turn.ts';
import { atCells, whenOpen } from '../../findings/describe.ts';
import type { Fix, Report } from '../../findings/finding.ts';
import { stepsAcross, withinExtentOf } from '../../gate/extent.ts';
import { FACING_STEPS, type Facing } from '../../gate/facing.ts';
import type { Gate } from '../../gate/gate.ts';
import { placedBlocks, type Leaf } from '../../gate/leaf.ts';
import { motionFix } from '../../motion/edit-motion.ts';
import type { CheckContext } from './context.ts';

export function* opening({ gate, sweep, frameAt }: CheckContext): Iterable<Report> {
  const openings = gate.leaves.map((leaf) =>
    withinExtentOf(
      placedBlocks(leaf).map(({ pos }) => pos),
      gate.facing,
    ),
  );
  const hinges = gate.leaves.map((leaf) => hingeCells(leaf, gate.facing));
  const inTheWay = frameAt(gate.timing.durationTicks).blocks.filter(
    ({ pos, leaf }) =>
      openings.some((isInside) => isInside(pos)) &&
      !hinges[leaf]!(pos) &&
      !isRaisedAsBuilt(gate.leaves[leaf]!),
  );
  const isStill = sweep.changes.length === 0;
  if (inTheWay.length === 0 && !isStill) return;
  yield {
    severity: isStill ? 'error' : 'warning',
    message: isStill
      ? 'The gate never moves.'
      : `Fully open, the gate still has ${count(inTheWay.length, 'block')} in its opening.`,
    ...atCells(inTheWay),
    ticks: whenOpen(gate),
    fixes: openFully(gate),
  };
}

/** A portcullis that was built raised is meant to show under its arch. */
function isRaisedAsBuilt({ capture, motion }: Leaf): boolean {
  return motion.kind === 'slide' && motion.step[1] * motion.distance >= (capture?.raisedBy ?? Infinity);
}

/** A leaf turns in place for as far from its hinge as it is thick. */
function hingeCells({ anchor, blocks, motion }: Leaf, facing: Facing): (pos: BlockPos) => boolean {
  if (motion.kind === 'slide') return () => false;
  const cells = blocks.map(({ at }) => at);
  const out = FACING_STEPS[facing];
  const depth = stepsAcross(cells, out) * length(out);
  const thickness = motion.axis[1] === 0 ? Math.min(depth, stepsAcross(cells, UP)) : depth;
  const [pivot, axis] = [add(anchor, motion.pivot), normalize(motion.axis)];
  return (pos) => length(cross(subtract(pos, pivot), axis)) < thickness - 1e-6;
}

function openFully(gate: Gate): Fix[] {
  return motionFix(gate, 'Open it all the way', (motion, leaf) => {
    if (motion.kind === 'swing') {
      const degrees = motion.degrees < 0 ? -QUARTER_TURN : QUARTER_TURN;
      return Math.abs(motion.degrees) < QUARTER_TURN ? { ...motion, degrees } : undefined;
    }
    const steps = stepsAcross(
      gate.leaves[leaf]!.blocks.map(({ at }) => at),
      motion.step,
    );
    const distance = motion.distance < 0 ? -steps : steps;
    return Math.abs(motion.distance) < steps ? { ...motion, distance } : undefined;
  });
}
