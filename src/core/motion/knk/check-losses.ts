import { nameOf } from '../../blocks/block-state.ts';
import { stateInVersion } from '../../blocks/state-in-version.ts';
import { atCells, hashOfAll } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import type { Gate } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { motionFix } from '../edit-motion.ts';
import { pivotOnCells } from './door-geometry.ts';
import { KNK_DATA_VERSION } from './door.ts';
import type { KnkLoss } from './losses.ts';

export function* checkLosses(gate: Gate, all: readonly KnkLoss[]): Iterable<Report> {
  for (const [message, losses] of Map.groupBy(all, (loss) => loss.message))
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
        ? { ...motion, pivot: pivotOnCells(gate.leaves[leaf]!, motion.pivot) }
        : undefined,
    );
    return { key: kind, fixes };
  }
  return { key: kind === 'setting' ? `${kind}:${hashOfAll([message])}` : kind };
}
