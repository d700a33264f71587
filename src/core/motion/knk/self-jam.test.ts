import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rectangularGate } from '../../../../test/gates.ts';
import { checkGate } from '../../checks/check-gate.ts';
import { setGateBlocks } from '../../design/edit-blocks.ts';
import { jamsOf } from '../../frames/players.ts';
import { FACINGS } from '../../gate/facing.ts';
import { createGate } from '../../gate/gate-json.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { openPoseFix } from './check-open-pose.ts';

const MATERIALS = ['minecraft:oak_planks', 'minecraft:oak_log[axis=y]', 'minecraft:iron_block'];
const selfJams = (gate) => checkGate(gate).filter(({ rule }) => rule === 'knk-self-jam');

function painted(shape, paint) {
  const gate = rectangularGate({ playback: 'knk', ...shape });
  const leaves = gate.leaves.map((leaf) => ({
    ...leaf,
    blocks: leaf.blocks.map(({ at }, index) => ({ at, state: MATERIALS[paint(at, index)] })),
  }));
  return { ...gate, leaves };
}

it('never befalls a plank, a plain slide, or doors whose material changes only from row to row', () => {
  const speckled = (_, index) => index % 3;
  const gates = [
    painted({ type: 'DRAWBRIDGE' }, speckled),
    painted({ type: 'SLIDING' }, speckled),
    painted({ type: 'DOUBLE_DOORS', width: 8 }, ([, y]) => y % 3),
  ];
  expect(gates.flatMap(selfJams)).toEqual([]);
});

it('is mended by changing only blocks that clash, alike in both leaves', () => {
  // A log post at each hinge, and a band of iron that merges only with itself.
  const gate = painted({ type: 'DOUBLE_DOORS', width: 12 }, ([, y]) => (y === 2 ? 2 : 0));
  const posts = gate.leaves
    .flatMap(placedBlocks)
    .filter(({ pos: [x, y] }) => y !== 66 && (x === 101 || x === 110));
  const framed = setGateBlocks(
    gate,
    posts.map(({ pos }) => ({ pos, state: MATERIALS[1] })),
  );
  const mended = selfJams(framed)[0].fixes[0].gate.leaves.flatMap(placedBlocks);
  const stateAt = (x, y) => mended.find(({ pos }) => pos[0] === x && pos[1] === y).state;
  expect(mended.filter(({ state }) => state === MATERIALS[2])).toHaveLength(12);
  expect(mended.every(({ pos: [x, y], state }) => stateAt(211 - x, y) === state)).toBe(true);
});

it('takes off a torch that would jam a door, and changes nothing else', () => {
  const doors = rectangularGate({ type: 'DOUBLE_DOORS', width: 8, playback: 'knk' });
  const torches = [100, 101, 102, 103].map((x) => ({
    pos: [x, 66, 101],
    state: 'minecraft:wall_torch[facing=south]',
  }));
  const { gate } = selfJams(setGateBlocks(doors, torches))[0].fixes[0];
  expect(gate.leaves.map(({ blocks }) => blocks)).toEqual(doors.leaves.map(({ blocks }) => blocks));
  expect(gate.leaves[0].attachments?.length ?? 0).toBeLessThan(4);
});

it('is cleared by every fix that it offers, for any gate', () => {
  const cases = fc.record({
    type: fc.constantFrom('DRAWBRIDGE', 'DOUBLE_DOORS'),
    facing: fc.constantFrom(...FACINGS),
    width: fc.integer({ min: 2, max: 8 }),
    timing: fc.record({
      durationTicks: fc.integer({ min: 6, max: 40 }),
      tickRate: fc.integer({ min: 1, max: 3 }),
    }),
    degrees: fc.constantFrom(90, 120),
    hasOpenPose: fc.boolean(),
    paint: fc.nat(),
  });
  let jammed = 0;
  const clears = ({ paint, degrees, hasOpenPose, ...shape }) => {
    const plain = painted(shape, (_, index) => (paint >> (index % 29)) % 3);
    const leaves = plain.leaves.map((leaf) => ({
      ...leaf,
      motion: { ...leaf.motion, degrees: Math.sign(leaf.motion.degrees) * degrees },
    }));
    const gate = hasOpenPose ? openPoseFix({ ...plain, leaves })[0].gate : { ...plain, leaves };
    for (const fix of selfJams(gate).flatMap(({ fixes }) => fixes)) {
      jammed++;
      expect(jamsOf(createGate(fix.gate))).toEqual([]);
    }
  };
  fc.assert(fc.property(cases, clears), { seed: 16, numRuns: 60 });
  expect(jammed).toBeGreaterThan(40);
});
