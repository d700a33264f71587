// The plugin floors positions, so a motion toward west, down or north runs a cell ahead of its mirror image.
import { CellMap } from '../../blocks/cell-map.ts';
import { dot, scale, type BlockPos } from '../../blocks/position.ts';
import type { Report } from '../../findings/finding.ts';
import { Tally } from '../../findings/tally.ts';
import { spanAlong, withinSpan } from '../../gate/extent.ts';
import { FACING_STEPS, facingOf, widthStep } from '../../gate/facing.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import type { PlayedGate } from '../playback.ts';

export function* checkLopsided(played: PlayedGate): Iterable<Report> {
  const report = offTrack(played) ?? earlyStart(played) ?? unevenLeaves(played);
  if (report) yield report;
}

function offTrack({ gate, sweep }: PlayedGate): Report | undefined {
  const tests = gate.leaves.map((leaf) => {
    const heading = leaf.motion.kind === 'slide' && !leaf.openBlocks && facingOf(leaf.motion.step);
    if (!heading) return undefined;
    const sideways = widthStep(heading);
    const track = spanAlong(
      placedBlocks(leaf).map(({ pos }) => pos),
      sideways,
    );
    return (pos: BlockPos) => !withinSpan(track, dot(pos, sideways));
  });
  if (!tests.some(Boolean)) return undefined;
  const strays = Tally.of(sweep.path, ({ leaf, pos }) => tests[leaf]?.(pos) ?? false);
  if (strays.size === 0) return undefined;
  return {
    severity: 'warning',
    message: 'The server rounds each coordinate down, so this diagonal slide zigzags out of its own plane.',
    ...strays.where(),
    key: 'off-track',
  };
}

function earlyStart({ gate, sweep }: PlayedGate): Report | undefined {
  const [tick] = sweep.changes;
  const isEarly = gate.leaves.some(
    ({ motion }) =>
      motion.kind === 'slide' &&
      scale(motion.step, motion.distance).some((part) => part < 0) &&
      2 * Math.abs(motion.distance) * gate.timing.tickRate < gate.timing.durationTicks,
  );
  if (!isEarly || tick === undefined) return undefined;
  return {
    severity: 'warning',
    message: `The server rounds positions down, so the gate jumps a whole block on tick ${tick} and arrives early.`,
    key: 'early',
    ticks: { first: tick, last: tick },
  };
}

function unevenLeaves({ gate, closed, sweep, frameAt }: PlayedGate): Report | undefined {
  if (gate.leaves.length < 2 || !gate.mirrored) return undefined;
  const [across, out] = [widthStep(gate.facing), FACING_STEPS[gate.facing]];
  // This mirror only swaps x and z, which round alike.
  if (across[0] === -across[2]) return undefined;
  const { min, max } = spanAlong(
    closed.map(({ pos }) => pos),
    across,
  );
  const unmatchedAt = (tick: number): BlockPos[] => {
    const cells = frameAt(tick).blocks.map(({ pos }) => pos);
    const filled = CellMap.of(cells, (pos) => [dot(pos, across), pos[1], dot(pos, out)]);
    return cells.filter((pos) => !filled.get(min + max - dot(pos, across), pos[1], dot(pos, out)));
  };
  // Leaves that were never mirror images, or that end unlike, are not the rounding's doing.
  if (unmatchedAt(0).length + unmatchedAt(gate.timing.durationTicks).length > 0) return undefined;
  for (const tick of sweep.changes) {
    const cells = unmatchedAt(tick);
    if (cells.length === 0) continue;
    const message = 'The server rounds positions down, so the leaves do not mirror each other mid-swing.';
    return { severity: 'warning', message, key: 'uneven', cells, ticks: { first: tick, last: tick } };
  }
  return undefined;
}
