import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { anyTiming } from '../../../test/timings.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { add, FACE_STEPS } from '../blocks/position.ts';
import { captureGate } from '../capture/capture-gate.ts';
import { recapture } from '../capture/recapture.ts';
import { checkGate } from '../checks/check-gate.ts';
import { numberedFrame, reelOf } from '../frames/reel.ts';
import { FACINGS } from '../gate/facing.ts';
import { GATE_TYPES } from '../gate/gate.ts';
import { closedCapture, floodScanSchema } from '../gate/scan.ts';
import { AT_CLOSED, AT_OPEN } from '../gate/timing.ts';
import { blockShownAt, withRope } from './ropes.ts';

const WORLD = sourceOf(
  [[80, 63, 80], [120, 63, 120], 'stone'],
  [[100, 64, 100], [103, 68, 100], 'oak_planks'],
);
const isRope = ({ state }) => state.includes('iron_bars');

it('ties a rope to the block that was clicked, wherever the gate then stood', () => {
  const gate = rectangularGate({ type: 'DRAWBRIDGE' });
  expect(blockShownAt(gate, AT_OPEN, [103, 64, 104])).toEqual({ leaf: 0, at: [3, 4, 0] });
  expect(blockShownAt(gate, AT_CLOSED, [103, 64, 104])).toBeUndefined();
});

it('has no gap between its fixed end and the gate, in any frame of any timing', () => {
  const cases = fc.record({
    type: fc.constantFrom(...GATE_TYPES),
    facing: fc.constantFrom(...FACINGS),
    timing: anyTiming,
  });
  const fixedEnds = fc.tuple(
    fc.integer({ min: 92, max: 108 }),
    fc.integer({ min: 76, max: 80 }),
    fc.integer({ min: 92, max: 108 }),
  );
  const isJoined = (shape, fixed, block) => {
    const bare = rectangularGate({ ...shape, state: 'oak_planks' });
    const { blocks } = bare.leaves[0];
    const gate = withRope(bare, { leaf: 0, at: blocks[block % blocks.length].at }, fixed);
    for (const number of reelOf(gate).frames.keys()) {
      const cells = CellMap.of(numberedFrame(gate, number).blocks, ({ pos }) => pos);
      const reached = new Set([cells.at(fixed)]);
      for (const each of reached)
        if (isRope(each)) for (const step of FACE_STEPS) reached.add(cells.at(add(each.pos, step)) ?? each);
      expect([...reached].some((each) => !isRope(each))).toBe(true);
    }
  };
  fc.assert(fc.property(cases, fixedEnds, fc.nat(), isJoined), { seed: 18, numRuns: 60 });
});

it('is not missed in a world that never had it, and stays through a recapture', () => {
  const capture = closedCapture(floodScanSchema.parse({ mode: 'flood', seeds: [[100, 64, 100]] }));
  const { gate: bare } = captureGate(WORLD, {
    id: 'a',
    name: 'A',
    capture,
    type: 'DRAWBRIDGE',
    facing: 'south',
  });
  const gate = withRope(bare, { leaf: 0, at: [0, 4, 0] }, [100, 72, 99]);
  expect(checkGate(gate, { world: WORLD })).toEqual([]);
  expect(recapture(gate, WORLD).leaves[0].ropes).toEqual(gate.leaves[0].ropes);
});
