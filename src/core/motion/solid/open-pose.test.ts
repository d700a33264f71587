import { describe, expect, it } from 'vitest';
import { rectangularGate } from '../../../../test/gates.ts';
import { frameAt } from '../../frames/frame.ts';
import { FACINGS } from '../../gate/facing.ts';
import { createGate } from '../../gate/gate-json.ts';
import { GATE_TYPES } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { leafFromOpenPose } from './open-pose.ts';

const openLeaf = (gate, index = 0) =>
  frameAt(gate, 60)
    .blocks.filter(({ leaf }) => leaf === index)
    .map(({ pos, state }) => ({ pos, state }));
const cellsOf = (leaf) =>
  placedBlocks(leaf)
    .map(({ pos, state }) => `${pos} ${state}`)
    .sort();

describe('a leaf captured open', () => {
  it.each(GATE_TYPES)('closes to the %s leaf that it opened from, with no stored pose', (type) => {
    for (const facing of FACINGS) {
      for (const height of [2, 3, 6, 8]) {
        const gate = rectangularGate({ type, facing, height, state: 'minecraft:oak_log[axis=y]' });
        gate.leaves.forEach((original, index) => {
          const side = index === 0 ? 'left' : 'right';
          const leaf = leafFromOpenPose({ blocks: openLeaf(gate, index), type, facing, side });
          expect(cellsOf(leaf)).toEqual(cellsOf(original));
          expect(leaf.openBlocks).toBeUndefined();
        });
      }
    }
  });

  it('keeps a deck that no closed leaf would open to', () => {
    const gate = rectangularGate({ type: 'DRAWBRIDGE', facing: 'south-east', height: 8 });
    const blocks = openLeaf(gate).map((block, index) =>
      index % 3 ? block : { ...block, state: 'minecraft:stone' },
    );
    const leaf = leafFromOpenPose({ blocks, type: 'DRAWBRIDGE', facing: 'south-east' });
    expect(leaf.blocks).toHaveLength(32);
    expect(openLeaf(createGate({ ...gate, leaves: [leaf] }))).toEqual(blocks);
  });
});
