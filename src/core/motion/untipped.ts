import { uniq } from 'es-toolkit';
import type { PlacedBlock } from '../blocks/block-state.ts';
import { hasTurnedForm } from '../blocks/rotate-state.ts';
import { supportStep } from '../blocks/support.ts';
import type { Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';
import { nearestQuarters, stateTurn } from './rotation.ts';

/** The closed blocks that a swing would tip over, but that the game can only show as they stand. */
export function blocksWithNoTippedForm({ leaves }: Gate): PlacedBlock[] {
  return leaves.flatMap((leaf) => {
    const { motion } = leaf;
    if (motion.kind !== 'swing' || nearestQuarters(motion.degrees) === 0) return [];
    const turn = stateTurn(motion.axis, Math.sign(motion.degrees));
    const blocks = [...leaf.blocks, ...(leaf.attachments ?? []).filter(({ state }) => supportStep(state))];
    const states = uniq(blocks.map(({ state }) => state));
    const stuck = new Set(states.filter((state) => !hasTurnedForm(state, turn)));
    return stuck.size > 0 ? placedBlocks({ ...leaf, blocks }).filter(({ state }) => stuck.has(state)) : [];
  });
}
