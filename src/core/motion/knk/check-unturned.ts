// The plugin turns fewer properties of a block than the design does.
import { uniq } from 'es-toolkit';
import type { BlockState, PlacedBlock } from '../../blocks/block-state.ts';
import { turnState } from '../../blocks/rotate-state.ts';
import { warnOfBlocks } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import type { Gate } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { nearestQuarters, stateTurn } from '../rotation.ts';
import { knkStateTurner } from './rotation.ts';

export function checkUnturned(gate: Gate): Report[] {
  const blocks = turnedOtherwise(gate);
  return warnOfBlocks(
    blocks,
    'knk',
    (some) => `The server does not turn ${some}. It turns only a block's axis or facing.`,
  );
}

function turnedOtherwise({ leaves }: Gate): PlacedBlock[] {
  return leaves.flatMap((leaf) => {
    const { motion } = leaf;
    if (motion.kind !== 'swing' || leaf.openBlocks) return [];
    const turn = stateTurn(motion.axis, nearestQuarters(motion.degrees));
    const knkTurn = knkStateTurner(motion.axis, motion.degrees);
    // No state lies at 45°, so about a diagonal hinge any turn that the server makes is as good as ours.
    const isDiagonal = motion.axis[0] !== 0 && motion.axis[2] !== 0;
    const isWrong = (state: BlockState): boolean =>
      knkTurn(state) !== turnState(state, turn) && (!isDiagonal || knkTurn(state) === state);
    const wrong = new Set(uniq(leaf.blocks.map(({ state }) => state)).filter(isWrong));
    return wrong.size > 0 ? placedBlocks(leaf).filter(({ state }) => wrong.has(state)) : [];
  });
}
