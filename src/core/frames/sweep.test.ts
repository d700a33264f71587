import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { cellKey } from '../blocks/position.ts';
import { checkGate } from '../checks/check-gate.ts';
import { hashOfAll } from '../findings/describe.ts';
import { FACINGS } from '../gate/facing.ts';
import { GATE_TYPES, PLAYBACK_NAMES } from '../gate/gate.ts';
import { frameAt } from './frame.ts';
import { changeTicks, sweepOf } from './sweep.ts';

const timed = (durationTicks) => ({ timing: { durationTicks, tickRate: 1 } });
function throughItsThickness(distance, options) {
  const gate = rectangularGate({ ...options, ...timed(distance) });
  const motion = { kind: 'slide', step: [0, 0, 1], distance, clip: false };
  return { ...gate, leaves: [{ ...gate.leaves[0], motion }] };
}

it('holds each cell of every frame, with its ticks and first block', () => {
  const coordinate = fc.integer({ min: -3e7, max: 3e7 });
  const options = fc.record({
    type: fc.constantFrom(...GATE_TYPES),
    facing: fc.constantFrom(...FACINGS),
    playback: fc.constantFrom(...PLAYBACK_NAMES),
    width: fc.integer({ min: 2, max: 9 }),
    anchor: fc.tuple(coordinate, fc.integer({ min: -64, max: 64 }), coordinate),
  });
  fc.assert(
    fc.property(options, (each) => {
      const gate = rectangularGate({ ...each, ...timed(12) });
      const wanted = new Map();
      for (let tick = 0; tick <= 12; tick++) {
        for (const block of frameAt(gate, tick).blocks)
          wanted.set(cellKey(block.pos), {
            ...block,
            first: tick,
            ...wanted.get(cellKey(block.pos)),
            last: tick,
          });
      }
      const { path, cells } = sweepOf(gate);
      expect([...wanted.values()].map(({ pos }) => path.at(pos))).toEqual([...wanted.values()]);
      expect(cells.map(({ first }) => first)).toEqual([...wanted.values()].map(({ first }) => first));
      expect(cells.map(({ pos }) => wanted.get(cellKey(pos)))).toEqual(cells);
    }),
    { seed: 15, numRuns: 40 },
  );
});

it('counts and keys every cell of a finding, but lists only the first', () => {
  const gate = throughItsThickness(101, { width: 40, height: 25 });
  const { message, cells, key, ticks } = checkGate(gate).find(({ rule }) => rule === 'not-checked');
  expect(message).toContain('101,000 cells');
  expect([cells.length, ticks]).toEqual([100_000, { first: 1, last: 101 }]);
  expect(key).toBe(
    hashOfAll(
      sweepOf(gate)
        .cells.slice(1000)
        .map(({ pos }) => cellKey(pos)),
    ),
  );
});

it('refuses a gate with too many blocks in its frames, and still checks its neighbour', () => {
  const huge = rectangularGate({ id: 'huge', type: 'DRAWBRIDGE', width: 100, height: 50, ...timed(12_000) });
  expect(checkGate(huge)).toMatchObject([
    { rule: 'too-large', severity: 'error', message: expect.stringContaining('50,000,000 blocks') },
  ]);
  expect(changeTicks(huge)).toEqual([]);
  expect(checkGate(rectangularGate(), { neighbours: [huge] })).toContainEqual(
    expect.objectContaining({ rule: 'gates-collide', severity: 'warning', key: 'huge' }),
  );
});

it('refuses a path that is spread too wide', () => {
  const gate = throughItsThickness(1024, { width: 40, height: 25 });
  const blocks = gate.leaves[0].blocks.map(({ at, state }) => ({ at: at.map((part) => 4 * part), state }));
  expect(() => sweepOf({ ...gate, leaves: [{ ...gate.leaves[0], blocks }] })).toThrow('250,000 cubes');
});
