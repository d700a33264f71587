import { expect, it } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { viewpointOf } from './viewpoint.ts';

// It faces south, from 100,64,100 to 103,68,100.
const gate = rectangularGate();
const wallAt = (z) => [[60, 40, z], [140, 100, z], 'stone'];

it('watches a gate from its front, and looks a quarter of the way along its travel', () => {
  const { position, target } = viewpointOf(gate, sourceOf());
  expect(target).toEqual([101.5, 67.25, 100]);
  expect(position[2]).toBeGreaterThan(110);
});

it('stands far enough from a narrow gate that hides to show the end of its travel', () => {
  const tall = rectangularGate({ width: 1, height: 8 });
  const leaves = tall.leaves.map((leaf) => ({ ...leaf, motion: { ...leaf.motion, hide: true } }));
  expect(viewpointOf({ ...tall, leaves }, sourceOf()).position[2]).toBeGreaterThan(117);
});

it('goes round the back where a wall stands in front', () => {
  expect(viewpointOf(gate, sourceOf(wallAt(103))).position[2]).toBeLessThan(90);
});

it('stays inside a closed passage', () => {
  const [, , z] = viewpointOf(gate, sourceOf(wallAt(108), wallAt(95))).position;
  expect(z).toBeGreaterThan(104);
  expect(z).toBeLessThan(107.5);
});

it('does not look over a roof that hides the gate’s lower half', () => {
  const roof = [[90, 66, 104], [110, 66, 108], 'oak_planks'];
  expect(viewpointOf(gate, sourceOf(roof)).position[2]).toBeLessThan(90);
});
