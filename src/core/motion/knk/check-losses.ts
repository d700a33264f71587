import { nameOf } from '../../blocks/block-state.ts';
import { stateInVersion } from '../../blocks/state-in-version.ts';
import type { CheckContext } from '../../checks/rules/context.ts';
import { motionFix } from '../../checks/rules/fixes.ts';
import { atCells, fingerprint } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import type { Gate } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { snapPivot } from '../edit-motion.ts';
import { KNK_DATA_VERSION } from './door.ts';
import { knkLosses as lossesOf, type KnkLoss } from './losses.ts';

export function* knkLosses({ gate, playback }: CheckContext): Iterable<Report> {
  if (playback !== 'knk') return;
  for (const [message, losses] of Map.groupBy(lossesOf(gate), (loss) => loss.message))
    yield { severity: 'warning', message, ...detailsOf(gate, losses) };
}

function detailsOf(gate: Gate, losses: readonly KnkLoss[]): Partial<Report> {
  const { kind, message } = losses[0]!;
  if (kind === 'blocks') {
    const blocks = losses.flatMap(({ leaf = 0 }) => placedBlocks(gate.leaves[leaf]!));
    return atCells(blocks.filter(({ state }) => !stateInVersion(nameOf(state), KNK_DATA_VERSION)));
  }
  if (kind === 'hinge') {
    const fixes = motionFix(gate, 'Move the hinge there', (motion, leaf) =>
      motion.kind === 'swing'
        ? { ...motion, pivot: snapPivot({ ...gate, playback: 'knk' }, leaf, motion.pivot) }
        : undefined,
    );
    return { key: kind, fixes };
  }
  return { key: kind === 'setting' ? `${kind}:${fingerprint([message])}` : kind };
}
