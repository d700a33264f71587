import type { BlockState, PlacedBlock } from '../../blocks/block-state.ts';
import { turnState } from '../../blocks/rotate-state.ts';
import { atCells, someBlocks } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import type { Gate } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { knkStateTurner } from '../../motion/knk/rotation.ts';
import { nearestQuarters, stateTurn } from '../../motion/rotation.ts';
import { blocksWithNoTippedForm } from '../../motion/untipped.ts';
import type { CheckContext } from './context.ts';

export function* unturned({ gate, playback }: CheckContext): Iterable<Report> {
  const groups = [
    [blocksWithNoTippedForm(gate), 'The game has no tipped form of', 'They stay upright as the gate swings.'],
    [
      playback === 'knk' ? turnedOtherwiseByKnk(gate) : [],
      'The server does not turn',
      "It turns only a block's axis or facing.",
    ],
  ] as const;
  for (const [index, [blocks, lead, outcome]] of groups.entries()) {
    if (blocks.length === 0) continue;
    const { key, cells } = atCells(blocks);
    yield {
      severity: 'warning',
      message: `${lead} ${someBlocks(blocks.map(({ state }) => state))}. ${outcome}`,
      key: `${index === 0 ? 'tipped' : 'knk'}:${key}`,
      cells,
    };
  }
}

function turnedOtherwiseByKnk({ leaves }: Gate): PlacedBlock[] {
  return leaves.flatMap((leaf) => {
    const { motion } = leaf;
    if (motion.kind !== 'swing' || leaf.openBlocks) return [];
    const turn = stateTurn(motion.axis, nearestQuarters(motion.degrees));
    const knkTurn = knkStateTurner(motion.axis, motion.degrees);
    // No state lies at 45°, so about a diagonal hinge any turn that the server makes is as good as ours.
    const isDiagonal = motion.axis[0] !== 0 && motion.axis[2] !== 0;
    const isWrong = (state: BlockState): boolean =>
      knkTurn(state) !== turnState(state, turn) && (!isDiagonal || knkTurn(state) === state);
    const wrong = new Set([...new Set(leaf.blocks.map(({ state }) => state))].filter(isWrong));
    return wrong.size > 0 ? placedBlocks(leaf).filter(({ state }) => wrong.has(state)) : [];
  });
}
