import { count } from '../../base/text.ts';
import { cellAt, isKnown, type BlockSource } from '../../blocks/block-source.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, cellKey, scale, subtract } from '../../blocks/position.ts';
import { isReplaceable } from '../../blocks/replaceable.ts';
import type { Fix, Report } from '../../findings/finding.ts';
import { sweepOf } from '../../frames/sweep.ts';
import type { Gate, PlaybackName } from '../../gate/gate.ts';
import { motionFix } from '../../motion/edit-motion.ts';
import type { CheckContext } from './context.ts';
import { carveFix, clipFix } from './fixes.ts';

export function* jam(context: CheckContext): Iterable<Report> {
  const {
    gate,
    met: { jams },
  } = context;
  const [first] = jams.kept;
  if (!first) return;
  yield {
    severity: 'error',
    message: `The gate jams on ${jams.describeFound()}, first at ${cellKey(first.pos)} on tick ${first.first}.`,
    ...jams.where(),
    fixes: [
      ...playbackFixes(context),
      ...carveFix(jams),
      ...(first.first > 0 ? clipFix(gate) : []),
      ...stopShort(context),
    ],
  };
}

function playbackFixes({ gate, playback, around }: CheckContext): Fix[] {
  return playback
    .jamFixes(gate)
    .filter((fix) => fix.kind === 'gate' && isFree(fix.gate, playback.name, around));
}

function isFree(gate: Gate, playback: PlaybackName, around: BlockSource): boolean {
  for (const { pos } of sweepOf(gate, playback).path) {
    const found = cellAt(around, pos);
    if (isKnown(found) && !isReplaceable(found)) return false;
  }
  return true;
}

/** Shortens a slide to the room that it has. */
function stopShort({ gate, met: { jams } }: CheckContext): Fix[] {
  const [leaf, other] = gate.leaves;
  if (other || leaf?.motion.kind !== 'slide') return [];
  const { motion } = leaf;
  const sign = Math.sign(motion.distance);
  const blocked = CellMap.of(jams.kept, ({ pos }) => subtract(pos, leaf.anchor));
  const isBlocked = (steps: number): boolean =>
    leaf.blocks.some(({ at }) => blocked.at(add(at, scale(motion.step, sign * steps))));
  let steps = 0;
  while (steps < Math.abs(motion.distance) && !isBlocked(steps)) steps++;
  if (steps < 2 || !isBlocked(steps)) return [];
  return motionFix(gate, `Stop after ${count(steps - 1, 'block')}`, () => ({
    ...motion,
    distance: sign * (steps - 1),
  }));
}
