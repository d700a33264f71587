import { expect, test } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { AIR } from '../blocks/block-state.ts';
import { add } from '../blocks/position.ts';
import { attachWorld } from '../capture/attach-world.ts';
import { captureGate } from '../capture/capture-gate.ts';
import { withoutGate } from '../design/standing.ts';
import { frameAt } from '../frames/frame.ts';
import { closedCapture, floodScanSchema } from '../gate/scan.ts';
import { setLeafMotion } from '../motion/edit-motion.ts';
import { cellInTerrain, terrainOfBox, UNKNOWN_SECTIONS } from './terrain.ts';
import { withoutGates } from './without-gate.ts';

const BOX = { min: [80, 48, 80], max: [143, 79, 127] };
const boxesOf = (blocks) => blocks.map(({ pos, state }) => [pos, pos, state]);
const left = (terrain, blocks) => blocks.filter(({ pos }) => cellInTerrain(terrain, ...pos) !== AIR);

/** A drawbridge that was built lying down, and its world. */
function loweredBridge(x, ...others) {
  const { blocks } = frameAt(rectangularGate({ type: 'DRAWBRIDGE', anchor: [x, 64, 100] }), 60);
  const world = sourceOf(...boxesOf(blocks), ...others);
  const scan = floodScanSchema.parse({
    mode: 'flood',
    seeds: [blocks[0].pos],
    only: ['minecraft:oak_planks'],
  });
  const capture = { ...closedCapture(scan), pose: 'open' };
  const { gate } = captureGate(world, {
    id: 'bridge',
    name: 'Bridge',
    type: 'DRAWBRIDGE',
    facing: 'south',
    capture,
  });
  return { gate, world, blocks };
}

test.each([0, 30, 60])(
  'a drawbridge that stands at tick %i is lifted whole, as the checks lift it',
  (tick) => {
    const gate = rectangularGate({ type: 'DRAWBRIDGE' });
    const { blocks } = frameAt(gate, tick);
    const world = sourceOf(...boxesOf(blocks));
    expect(left(withoutGates(terrainOfBox(world, BOX), [gate]), blocks)).toEqual([]);
    const lifted = withoutGate(gate, world);
    expect(blocks.filter(({ pos }) => lifted.blockAt(...pos) !== AIR)).toEqual([]);
  },
);

test('each gate is lifted by its own pose, and what is not theirs stays', () => {
  const first = rectangularGate();
  const closed = frameAt(first, 0).blocks;
  const [chest, plank] = [
    [100, 64, 100],
    [132, 66, 103],
  ];
  const second = loweredBridge(130, ...boxesOf(closed), [chest, chest, 'chest']);
  const world = sourceOf(
    ...boxesOf([...closed, ...second.blocks]),
    [chest, chest, 'chest'],
    [plank, plank, 'oak_planks'],
  );
  const terrain = withoutGates(terrainOfBox(world, BOX), [attachWorld(first, world), second.gate]);
  expect(left(terrain, [...closed, ...second.blocks, { pos: plank }]).map(({ pos }) => pos)).toEqual([
    chest,
    plank,
  ]);
});

test('a gate that was captured open is still lifted once its hinge has moved', () => {
  const { gate, world, blocks } = loweredBridge(100);
  const { motion } = gate.leaves[0];
  const moved = setLeafMotion(gate, 0, { ...motion, pivot: add(motion.pivot, [0, 2, 0]) });
  expect(left(withoutGates(terrainOfBox(world, BOX), [moved]), blocks)).toEqual([]);
});

test('a chunk that loads later changes how the gate is seen to stand', () => {
  const gate = rectangularGate({ type: 'DRAWBRIDGE', anchor: [100, 64, 111] });
  const { blocks } = frameAt(gate, 60);
  const whole = terrainOfBox(sourceOf(...boxesOf(blocks)), BOX);
  let firstLoaded = 7;
  const loading = {
    ...whole,
    sectionAt: (x, y, z) => (z >= firstLoaded ? whole.sectionAt(x, y, z) : UNKNOWN_SECTIONS['not-loaded']),
  };
  const terrain = withoutGates(loading, [gate]);
  expect(terrain.sectionAt(6, 4, 7)).toBe(whole.sectionAt(6, 4, 7));
  firstLoaded = 6;
  expect(left(terrain, blocks)).toEqual([]);
  expect(terrain.sectionAt(6, 4, 7)).toBe(terrain.sectionAt(6, 4, 7));
});
