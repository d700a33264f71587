import { nameOf } from '../../blocks/block-state.ts';
import { stateInVersion } from '../../blocks/state-in-version.ts';
import { knkLosses as lossesOf, type KnkLoss } from '../../dialects/knk-doors-losses.ts';
import { KNK_DATA_VERSION } from '../../dialects/knk-doors-shape.ts';
import type { Gate } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { snapPivot } from '../../motion/edit-motion.ts';
import { atCells, fingerprint } from '../describe.ts';
import type { Report } from '../finding.ts';
import { motionFix } from '../fixes.ts';
import type { Scene } from '../scene.ts';

export function* knkLosses({ gate, playback }: Scene): Iterable<Report> {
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
