// Fixes that more than one rule offers.
import { count } from '../../base/text.ts';
import { AIR, displayName, type BlockState, type PlacedBlock } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { setGateBlocks } from '../../design/edit-blocks.ts';
import type { Fix } from '../../findings/finding.ts';
import type { Tally } from '../../findings/tally.ts';
import type { Gate } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { motionFix } from '../../motion/edit-motion.ts';
import type { Encounter } from './context.ts';

export function clipFix(gate: Gate): Fix[] {
  return motionFix(gate, 'Hide blocks as they leave the opening', (motion) =>
    motion.kind === 'slide' && !motion.clip && !motion.hide ? { ...motion, clip: true } : undefined,
  );
}

/** There is none for more blocks than a tally keeps. */
export function carveFix({ kept, size }: Tally<Encounter>): Fix[] {
  if (kept.length < size) return [];
  const edits = kept.map(({ pos, found }) => ({ pos, from: found, to: AIR }));
  return [
    {
      kind: 'world',
      label: `Carve out ${count(edits.length, 'block')}`,
      general: 'Carve out what is in the way',
      edits,
    },
  ];
}

/** Takes blocks out of the gate, unless that would leave a leaf with none. */
export function removeFix(gate: Gate, blocks: readonly PlacedBlock[]): Fix[] {
  const removed = CellMap.of(blocks, ({ pos }) => pos);
  if (gate.leaves.some((leaf) => placedBlocks(leaf).every(({ pos }) => removed.at(pos)))) return [];
  return [{ kind: 'gate', label: 'Remove from the gate', gate: replaced(gate, blocks, AIR) }];
}

export function replaceFix(gate: Gate, blocks: readonly PlacedBlock[], state: BlockState): Fix {
  return { kind: 'gate', label: `Replace with ${displayName(state)}`, gate: replaced(gate, blocks, state) };
}

function replaced(gate: Gate, blocks: readonly PlacedBlock[], state: BlockState): Gate {
  return setGateBlocks(
    gate,
    blocks.map(({ pos }) => ({ pos, state })),
  );
}
