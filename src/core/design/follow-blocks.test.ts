import { expect, test } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { add } from '../blocks/position.ts';
import { attachWorld } from '../capture/attach-world.ts';
import { recapture } from '../capture/recapture.ts';
import { flipMotion, setLeafMotion } from '../motion/edit-motion.ts';
import { setGateBlocks } from './edit-blocks.ts';

test('a flipped slide still clears its opening once a row is added, by editing or by recapture', () => {
  const plain = rectangularGate({ height: 4 });
  const built = (top) => sourceOf([[100, 64, 100], [103, top, 100], 'oak_planks']);
  const gate = attachWorld(setLeafMotion(plain, 0, flipMotion(plain.leaves[0].motion)), built(67));
  const row = [100, 101, 102, 103].map((x) => ({ pos: [x, 68, 100], state: 'minecraft:oak_planks' }));
  expect(setGateBlocks(gate, row).leaves[0].motion.distance).toBe(-5);
  expect(recapture(gate, built(68)).leaves[0].motion.distance).toBe(-5);
});

test.each([
  ['a default hinge follows the bottom row', [0, 0, 0], [100, 63, 100]],
  ['a hinge that was set by hand stays', [0, 1, 0], [100, 65, 100]],
])('%s, by editing or by recapture', (_, pivot, hinge) => {
  const plain = rectangularGate({ type: 'DRAWBRIDGE' });
  const built = (bottom) => sourceOf([[100, bottom, 100], [103, 68, 100], 'oak_planks']);
  const gate = attachWorld(setLeafMotion(plain, 0, { ...plain.leaves[0].motion, pivot }), built(64));
  const row = [100, 101, 102, 103].map((x) => ({ pos: [x, 63, 100], state: 'minecraft:oak_planks' }));
  for (const { leaves } of [setGateBlocks(gate, row), recapture(gate, built(63))])
    expect(add(leaves[0].anchor, leaves[0].motion.pivot)).toEqual(hinge);
});
