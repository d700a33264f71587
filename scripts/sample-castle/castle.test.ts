import { describe, expect, test } from 'vitest';
import { isAir } from '../../src/core/blocks/block-state.ts';
import { add, cellKey } from '../../src/core/blocks/position.ts';
import { captureGate } from '../../src/core/capture/capture-gate.ts';
import { inferCapture } from '../../src/core/capture/infer.ts';
import { blockCount, closedBounds } from '../../src/core/gate/gate.ts';
import { placedBlocks } from '../../src/core/gate/leaf.ts';
import { openSource } from '../../src/main/worlds/open-source.ts';
import { SAMPLE_CASTLE, SAMPLE_GATES, SAMPLE_SPAWN } from './gates.ts';

const source = openSource(SAMPLE_CASTLE);
const world = source.blocks();

function click(pos, camera) {
  const { capture, type, facing } = inferCapture(world, pos, camera);
  return captureGate(world, { id: 'sample', name: 'Sample', capture, type, facing }).gate;
}

test('the spawn is on the ground of a 1.21 world', () => {
  expect(source.info).toMatchObject({
    name: 'Sample castle',
    gameVersion: '1.21',
    spawn: { pos: SAMPLE_SPAWN },
  });
  const [x, y, z] = SAMPLE_SPAWN;
  expect([y - 1, y, y + 1].map((at) => isAir(world.blockAt(x, at, z)))).toEqual([false, true, true]);
});

describe.each(Object.values(SAMPLE_GATES))('$name', (sample) => {
  test('one click on any block gives its type, blocks and hinges', () => {
    const { type, facing, min, max, hinges, camera } = sample;
    for (const { pos } of click(sample.click, camera).leaves.flatMap(placedBlocks)) {
      const gate = click(pos, camera);
      expect(
        {
          type: gate.type,
          facing: gate.facing,
          ...closedBounds(gate),
          blockCount: blockCount(gate),
          hinges: gate.leaves.flatMap(({ anchor, motion }) =>
            motion.kind === 'swing' ? [add(anchor, motion.pivot)] : [],
          ),
        },
        cellKey(pos),
      ).toEqual({ type, facing, min, max, blockCount: sample.blockCount, hinges });
    }
  });
});
