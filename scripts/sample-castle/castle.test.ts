import { describe, expect, test } from 'vitest';
import { isAir } from '../../src/core/blocks/block-state.ts';
import { cellsOf } from '../../src/core/blocks/box.ts';
import { add, cellKey, scale, subtract } from '../../src/core/blocks/position.ts';
import { captureGate } from '../../src/core/capture/capture-gate.ts';
import { inferCapture } from '../../src/core/capture/infer/infer.ts';
import { sweepOf } from '../../src/core/frames/sweep.ts';
import { blockCount, closedBounds } from '../../src/core/gate/gate.ts';
import { placedBlocks } from '../../src/core/gate/leaf.ts';
import { surroundingsSource } from '../../src/core/gate/surroundings.ts';
import { openSource } from '../../src/main/sources/open-source.ts';
import { buildCastle } from './castle.ts';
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

test('the stored world is what the script builds', () => {
  const site = buildCastle();
  const differing = [];
  for (const [x, y, z] of cellsOf({ min: [-96, 56, -96], max: [95, 115, 95] }))
    if (world.blockAt(x, y, z) !== site.get(x, y, z)) differing.push([x, y, z]);
  expect(differing.slice(0, 3)).toEqual([]);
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

  test('nothing stands in its sweep', () => {
    const gate = click(sample.click, sample.camera);
    const around = surroundingsSource(gate.surroundings);
    expect(sweepOf(gate).cells.filter(({ pos }) => !isAir(around.blockAt(...pos)))).toEqual([]);
  });

  test('its camera sees the block to click', () => {
    const way = subtract(sample.click, sample.camera);
    const ray = Array.from({ length: 1000 }, (_, step) =>
      add(sample.camera, scale(way, step / 999)).map(Math.round),
    );
    const hit = ray.find((cell) => !isAir(world.blockAt(...cell)));
    expect(click(hit, sample.camera).leaves[0].anchor).toEqual(
      click(sample.click, sample.camera).leaves[0].anchor,
    );
  });
});
