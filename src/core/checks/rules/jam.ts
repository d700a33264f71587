import { count } from '../../base/text.ts';
import { cellAt, type BlockSource } from '../../blocks/block-source.ts';
import { AIR } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, cellKey, scale, subtract } from '../../blocks/position.ts';
import { isObstacle } from '../../blocks/replaceable.ts';
import { withAir } from '../../blocks/with-air.ts';
import { capturedPose } from '../../capture/rig.ts';
import { onTick } from '../../findings/describe.ts';
import type { Fix, Report } from '../../findings/finding.ts';
import { jamsOf } from '../../frames/players.ts';
import { sweepOf } from '../../frames/sweep.ts';
import type { Gate, PlaybackName } from '../../gate/gate.ts';
import { surroundingsSource } from '../../gate/surroundings.ts';
import { motionFix } from '../../motion/edit-motion.ts';
import { addFix } from './add-to-gate.ts';
import type { CheckContext } from './context.ts';
import { carveFix, clipFix } from './fixes.ts';

export function* jam(context: CheckContext): Iterable<Report> {
  const {
    gate,
    playback,
    met: { jams },
  } = context;
  const [first] = jams.kept;
  if (!first) return;
  yield {
    severity: 'error',
    message: `The gate jams on ${jams.describeFound()}, first at ${cellKey(first.pos)} ${onTick(gate, first.first)}.`,
    ...jams.where(),
    fixes: [
      ...thatClear(context, [
        ...(first.first > 0 && playback.hidesByOutline ? hideFix(gate) : []),
        ...playback.jamFixes(gate),
      ]),
      ...carveFix(jams),
      ...thatClear(
        context,
        addFix(
          context,
          jams.kept.map(({ pos, found }) => ({ pos, state: found })),
        ),
      ),
      ...(first.first > 0 ? clipFix(gate) : []),
      ...stopShort(context),
    ],
  };
}

function hideFix(gate: Gate): Fix[] {
  return motionFix(gate, 'Hide behind the wall', (motion) =>
    motion.kind === 'slide' && !motion.hide ? { ...motion, hide: true } : undefined,
  );
}

function thatClear({ gate, playback: { name }, around }: CheckContext, fixes: readonly Fix[]): Fix[] {
  const jamsItself = (each: Gate): boolean => jamsOf(each, name).length > 0;
  return fixes.filter(
    (fix) =>
      fix.kind === 'gate' && isFree(fix.gate, name, around) && (jamsItself(gate) || !jamsItself(fix.gate)),
  );
}

function isFree(gate: Gate, playback: PlaybackName, around: BlockSource): boolean {
  // A fix may have taken blocks of the world into the gate.
  const rest = withAir(
    around,
    capturedPose(gate)
      .map(({ pos }) => pos)
      .filter((pos) => cellAt(surroundingsSource(gate.surroundings), pos) === AIR),
  );
  for (const { pos } of sweepOf(gate, playback).path) if (isObstacle(cellAt(rest, pos))) return false;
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
  })).map((fix) => ({ ...fix, general: 'Stop short of the jam' }));
}
