import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { linesOf } from '../../../test/motion.ts';
import { checkGate } from '../checks/check-gate.ts';
import { blockChanges } from '../design/block-changes.ts';
import { frameAt } from '../frames/frame.ts';
import { serializeGate } from '../gate/gate-json.ts';
import { blockCount } from '../gate/gate.ts';
import { captureSchema } from '../gate/scan.ts';
import { captureGate } from './capture-gate.ts';
import { recapture } from './recapture.ts';

const rows = (from, to, state) => [[0, from, 0], [5, to, 0], state];
const WALL = [[-4, -1, 0], [9, 14, 0], 'stone_bricks'];
const world = (...changes) => sourceOf(WALL, rows(0, 10, 'oak_planks'), ...changes);
const doors = (scan, source = world(), rest = {}) =>
  captureGate(source, {
    id: 'g',
    name: 'Doors',
    type: 'DOUBLE_DOORS',
    facing: 'south',
    capture: captureSchema.parse({ scan }),
    ...rest,
  }).gate;
const sizes = (before, after) => Object.values(blockChanges(before, after)).map(({ length }) => length);

const SCANS = {
  'a click': { mode: 'flood', seeds: [[2, 2, 0]], only: ['oak_planks'] },
  'two seeds': {
    mode: 'flood',
    seeds: [
      [0, 2, 0],
      [3, 2, 0],
    ],
  },
  'a grid': {
    mode: 'grid',
    anchor: [0, 0, 0],
    ref1: [5, 0, 0],
    ref2: [0, 10, 0],
    size: [6, 11, 1],
    only: ['oak_planks'],
  },
};

describe.each(Object.entries(SCANS))('doors captured by %s', (_, scan) => {
  const gate = doors(scan);

  it.each([
    ['an iron band', rows(5, 6, 'iron_block'), [0, 0, 12, 54]],
    ['a band over the seed', rows(2, 3, 'iron_block'), [0, 0, 12, 54]],
    ["a band of the wall's stone", rows(2, 3, 'stone_bricks'), [0, 0, 12, 54]],
    ['another wood', rows(0, 10, 'spruce_planks'), [0, 0, 66, 0]],
    ['a gap at the seed', rows(2, 2, 'air'), [0, 6, 0, 60]],
    ['water in a gap', rows(0, 0, 'water'), [0, 6, 0, 60]],
  ])('take %s, and split where they did', (_, change, expected) => {
    const again = recapture(gate, world(change));
    expect(sizes(gate, again)).toEqual(expected);
    const widths = ({ leaves }) => leaves.map(({ blocks }) => new Set(blocks.map(({ at }) => at[0])).size);
    expect(widths(again)).toEqual(widths(gate));
  });

  it('are whatever stands in their cells after any rebuilding, and then stay so', () => {
    const row = fc.integer({ min: 0, max: 10 });
    const state = fc.constantFrom('iron_block', 'stone_bricks', 'glass', 'spruce_log', 'iron_bars');
    const band = fc.tuple(row, row, state).map(([a, b, each]) => rows(Math.min(a, b), Math.max(a, b), each));
    fc.assert(
      fc.property(fc.array(band, { maxLength: 3 }), (bands) => {
        const source = world(...bands);
        const again = recapture(gate, source);
        const wanted = frameAt(gate, 0).blocks.map(({ pos }) => ({ pos, state: source.blockAt(...pos) }));
        expect(linesOf(frameAt(again, 0).blocks)).toEqual(linesOf(wanted));
        expect(serializeGate(recapture(again, source))).toBe(serializeGate(again));
        expect(checkGate(again, { world: source }).map(({ rule }) => rule)).not.toContain('stale-capture');
      }),
      { seed: 12, numRuns: 20 },
    );
  });
});

it('takes a new row of another material, but not what was put before the gate', () => {
  const gate = doors(SCANS['a click']);
  const rebuilt = world(rows(11, 11, 'iron_bars'), [[1, 0, 1], [1, 0, 1], 'oak_fence']);
  expect(sizes(gate, recapture(gate, rebuilt))).toEqual([6, 0, 0, 66]);
});

it('follows a gate with no scan whose every block is new', () => {
  const gate = rectangularGate({ anchor: [0, 0, 0], width: 6, height: 11 });
  expect(sizes(gate, recapture(gate, world(rows(0, 10, 'iron_block'))))).toEqual([0, 0, 66, 0]);
});

describe('a drawbridge', () => {
  const deck = [[0, 0, 0], [5, 0, 10], 'oak_planks'];
  const [raised, lowered] = [sourceOf(rows(0, 10, 'oak_planks')), sourceOf(deck)];
  const scan = { mode: 'flood', seeds: [[2, 0, 0]] };
  const builtOpen = doors(scan, lowered, {
    type: 'DRAWBRIDGE',
    capture: captureSchema.parse({ scan, pose: 'open' }),
  });

  it('that was captured closed is refused while it stands open', () => {
    expect(() => recapture(doors(scan, raised, { type: 'DRAWBRIDGE' }), lowered)).toThrow('stands open');
  });

  it('that was captured open follows its deck, and is the same gate once raised', () => {
    const banded = sourceOf(deck, [[0, 0, 4], [5, 0, 5], 'iron_block']);
    expect(blockCount(builtOpen)).toBe(66);
    expect(sizes(builtOpen, recapture(builtOpen, banded))).toEqual([0, 0, 12, 54]);
    expect(sizes(builtOpen, recapture(builtOpen, raised))).toEqual([0, 0, 0, 66]);
  });
});
