import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { contains } from '../blocks/box.ts';
import { sweepOf } from '../frames/sweep.ts';
import { FACINGS } from '../gate/facing.ts';
import { GATE_TYPES, PLAYBACK_NAMES } from '../gate/gate.ts';
import { areSiblings, rangeOf } from './neighbours.ts';

test("a gate's range holds its whole sweep", () => {
  const size = fc.integer({ min: 1, max: 14 });
  const shapes = fc.record({
    type: fc.constantFrom(...GATE_TYPES),
    facing: fc.constantFrom(...FACINGS),
    width: fc.integer({ min: 2, max: 14 }),
    height: size,
  });
  const motions = fc.record({
    distance: fc.integer({ min: -9, max: 9 }),
    degrees: fc.constantFrom(-180, -90, 35, 90),
    deckLength: fc.option(size, { nil: undefined }),
  });
  const property = fc.property(
    shapes,
    motions,
    fc.constantFrom(...PLAYBACK_NAMES),
    (shape, changes, playback) => {
      const plain = rectangularGate({ ...shape, timing: { durationTicks: 8 } });
      const leaves = plain.leaves.map((leaf) => ({ ...leaf, motion: { ...leaf.motion, ...changes } }));
      const gate = { ...plain, leaves };
      expect(sweepOf(gate, playback).cells.filter(({ pos }) => !contains(rangeOf(gate), ...pos))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('structures of one name in two districts are two structures', () => {
  const gateIn = (id, district, structure) => rectangularGate({ id, place: { district, structure } });
  const gate = gateIn('a', 'North', 'Gatehouse');
  expect(areSiblings(gate, gateIn('b', 'north', 'gatehouse'))).toBe(true);
  expect(areSiblings(gate, gateIn('b', 'South', 'Gatehouse'))).toBe(false);
  expect(areSiblings(gateIn('a', 'North', ''), gateIn('b', 'North', ''))).toBe(false);
});
