// One click, on small builds of the kinds that people make. Each is drawn facing south, and turned all four ways.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sourceOf } from '../../../test/gates.ts';
import { cellsOf } from '../blocks/box.ts';
import { checkGate } from '../checks/check-gate.ts';
import { isBlocking } from '../findings/finding.ts';
import { frameAt } from '../frames/frame.ts';
import { parseGate, serializeGate } from '../gate/gate-json.ts';
import { captureSchema } from '../gate/scan.ts';
import { captureGate, retypeGate } from './capture-gate.ts';
import { inferCapture } from './infer/infer.ts';
import { recapture, rescan } from './recapture.ts';

const FACINGS = ['south', 'west', 'north', 'east'];
const GROUND = [[-14, -3, -14], [20, -1, 20], 'stone'];
const keys = (cells) => [...cells].map(String).sort();
const cellsIn = (...boxes) => boxes.flatMap(([min, max]) => [...cellsOf({ min, max })]);
const shown = (gate, tick) => keys(frameAt(gate, tick).blocks.map(({ pos }) => pos));
const rules = (gate, world) => checkGate(gate, { world }).map(({ rule }) => rule);

/** A wall three thick, with a way through it from x = 0 whose columns have these heights. */
const gateway = (heights) => [
  GROUND,
  [[-4, 0, -1], [heights.length + 3, Math.max(...heights) + 2, 1], 'stone_bricks'],
  ...heights.map((height, x) => [[x, 0, -1], [x, height - 1, 1], 'air']),
];
const filling = (heights, state, from = 0, z = 0) =>
  heights.flatMap((height, x) => (height > from ? [[[x, from, z], [x, height - 1, z], state]] : []));

function build(facing, ...boxes) {
  const turned = (times) => (pos) => Array.from({ length: times }).reduce(([x, y, z]) => [0 - z, y, x], pos);
  const [turn, back] = [turned(FACINGS.indexOf(facing)), turned(4 - FACINGS.indexOf(facing))];
  const drawn = sourceOf(...boxes);
  const world = { blockAt: (...pos) => drawn.blockAt(...back(pos)) };
  const click = (pos) => {
    const { capture, scanned } = inferCapture(world, turn(pos));
    const { gate } = captureGate(world, { id: 'g', name: 'Gate', capture });
    return { gate, taken: keys(scanned.blocks.map((block) => block.pos)) };
  };
  return { world, turn, click, at: (...parts) => keys(cellsIn(...parts).map(turn)) };
}

const arches = fc
  .record({
    width: fc.integer({ min: 3, max: 9 }),
    height: fc.integer({ min: 5, max: 12 }),
    curve: fc.nat(3),
  })
  .map(({ width, height, curve }) =>
    Array.from(
      { length: width },
      (_, x) => height - Math.max(0, Math.min(curve, (width - 1) >> 1) - Math.min(x, width - 1 - x)),
    ),
  );
const lattices = fc.constantFrom('iron_bars', 'oak_fence', 'cobblestone_wall', 'mod:steel_bars');
const facings = fc.constantFrom(...FACINGS);
const RUNS = { seed: 15, numRuns: 60 };

describe('in any arch', () => {
  it('a closed portcullis with no slot hides behind the wall', () => {
    fc.assert(
      fc.property(arches, lattices, facings, (heights, state, facing) => {
        const leaf = filling(heights, state);
        const { world, click, at } = build(facing, ...gateway(heights), ...leaf);
        const { gate } = click([1, 1, 0]);
        expect([shown(gate, 0), shown(gate, 60), rules(gate, world)]).toEqual([at(...leaf), [], []]);
      }),
      RUNS,
    );
  });

  it('a raised stub closes the whole opening, and opens to what was built', () => {
    fc.assert(
      fc.property(
        arches,
        lattices,
        facings,
        fc.integer({ min: 2, max: 3 }),
        (heights, state, facing, rows) => {
          const from = Math.max(...heights) - rows;
          const stub = filling(heights, state, from);
          const { world, click, at } = build(facing, ...gateway(heights), ...stub);
          const { gate } = click([heights.length >> 1, from, 0]);
          expect(shown(gate, 0)).toEqual(at(...filling(heights, state)));
          expect([shown(gate, 60), rules(gate, world)]).toEqual([at(...stub), []]);
          expect(recapture(gate, world)).toEqual(gate);
        },
      ),
      RUNS,
    );
  });
});

describe.each(FACINGS)('facing %s', (facing) => {
  const SQUARE = [4, 4, 4, 4];
  const TALL = [10, 10, 10, 10, 10];

  it('a portcullis that has a slot slides into it', () => {
    const slot = [[0, 4, 0], [3, 9, 0], 'air'];
    const { gate } = build(facing, ...gateway(SQUARE), slot, ...filling(SQUARE, 'iron_bars')).click([
      1, 1, 0,
    ]);
    expect([gate.leaves[0].motion.hide, shown(gate, 60).length, rules(gate)]).toEqual([undefined, 16, []]);
  });

  it('a whole portcullis that is raised in its slot is not extended', () => {
    const { click, at } = build(facing, ...gateway(SQUARE), [[0, 3, 0], [3, 6, 0], 'iron_bars']);
    const { gate } = click([1, 3, 0]);
    expect([gate.leaves[0].motion.hide, shown(gate, 0)]).toEqual([undefined, at(...filling(SQUARE))]);
  });

  it('hiding lasts through a rescan, a retype and a recapture, unless it was turned off', () => {
    const { world, click } = build(facing, ...gateway(SQUARE), ...filling(SQUARE, 'iron_bars'));
    const { gate } = click([1, 1, 0]);
    const [leaf] = gate.leaves;
    const retyped = retypeGate(retypeGate(gate, 'DOUBLE_DOORS', gate.facing), 'SLIDING', gate.facing);
    for (const next of [rescan(gate, world, leaf.capture), recapture(gate, world), retyped])
      expect(next.leaves[0].motion).toEqual(leaf.motion);
    const plain = { ...gate, leaves: [{ ...leaf, motion: { ...leaf.motion, hide: false } }] };
    expect(recapture(plain, world).leaves[0].motion.hide).toBe(false);
  });

  it('a stub keeps its teeth at the bottom, through a retype, a file and a world in which it has closed', () => {
    const teeth = (y) => [1, 3].map((x) => [[x, y, 0], [x, y, 0], 'air']);
    const { click, at } = build(facing, ...gateway(TALL), ...filling(TALL, 'iron_bars', 7), ...teeth(7));
    const { gate } = click([2, 8, 0]);
    const gaps = at(...teeth(0));
    expect(shown(gate, 0)).toEqual(at(...filling(TALL)).filter((cell) => !gaps.includes(cell)));
    const closed = build(facing, ...gateway(TALL), ...filling(TALL, 'iron_bars'), ...teeth(0)).world;
    const retyped = retypeGate(retypeGate(gate, 'DRAWBRIDGE', gate.facing), 'SLIDING', gate.facing);
    for (const next of [retyped, parseGate(serializeGate(gate)), recapture(gate, closed)])
      expect([shown(next, 0), shown(next, 60), rules(next)]).toEqual([shown(gate, 0), shown(gate, 60), []]);
  });

  it.each([
    ['of planks', filling(TALL, 'oak_planks', 8), []],
    ['over a rail', filling(TALL, 'iron_bars', 8), [[[2, 0, -3], [2, 0, 3], 'rail']]],
    ['that reaches into its jambs', [[[-1, 8, 0], [5, 9, 0], 'iron_bars']], []],
    ['with a slot above it', filling(TALL, 'iron_bars', 8), [[[0, 10, 0], [4, 12, 0], 'air']]],
  ])('a stub %s closes to the floor', (_, stub, rest) => {
    const { click, at } = build(facing, ...gateway(TALL), ...stub, ...rest);
    const { gate } = click([2, 8, 0]);
    expect([gate.type, shown(gate, 60), rules(gate)]).toEqual(['SLIDING', at(...stub), []]);
    expect(shown(gate, 0)).toEqual(
      expect.arrayContaining(
        at(
          [
            [0, 1, 0],
            [4, 9, 0],
          ],
          [
            [0, 0, 0],
            [1, 0, 0],
          ],
        ),
      ),
    );
  });

  it.each([
    ['closed', 'under'],
    ['open', 'above'],
  ])('a stub that a fill takes as %s leaves a gap %s it, which a fix closes', (pose, where) => {
    const heights = [5, 5, 5];
    const { world, turn, click } = build(facing, ...gateway(heights), ...filling(heights, 'iron_bars', 3));
    const capture = captureSchema.parse({ scan: { mode: 'flood', seeds: [turn([1, 3, 0])] }, pose });
    const { gate } = captureGate(world, { id: 'g', name: 'Gate', capture });
    const { message, fixes } = checkGate(gate).find(({ rule }) => rule === 'gap');
    expect(message).toBe(`Closed, the gate leaves a gap of 3 rows ${where} it.`);
    expect([shown(fixes[0].gate, 0), rules(fixes[0].gate)]).toEqual([shown(click([1, 3, 0]).gate, 0), []]);
  });

  it.each([
    ['a floor of the same wood', 'oak_planks', [[[-6, -1, -8], [9, -1, 8], 'oak_planks']]],
    ['a threshold of the same wood', 'oak_planks', [[[0, -1, -1], [3, -1, 1], 'oak_planks']]],
    ['a ceiling of the same wood', 'oak_planks', [[[-2, 4, -5], [5, 4, 5], 'oak_planks']]],
    [
      'a palisade',
      'oak_planks',
      [
        [[-4, 0, -1], [7, 6, 1], 'air'],
        [[-9, 0, 0], [12, 5, 0], 'spruce_log'],
      ],
    ],
    [
      'a frame of logs in a wall of the same planks',
      'oak_planks',
      [
        [[-4, 0, -1], [7, 6, 1], 'air'],
        [[-6, 0, 0], [9, 6, 0], 'oak_planks'],
        [[-1, 0, 0], [4, 4, 0], 'spruce_log'],
      ],
    ],
    ['the chains that it hangs from', 'iron_bars', [[[0, 4, 0], [0, 5, 0], 'chain']]],
    ['dripstone', 'iron_bars', [[[1, 2, 1], [1, 3, 1], 'pointed_dripstone']]],
    ['trim of the same fence', 'oak_fence', [[[0, 3, 1], [3, 3, 1], 'oak_fence']]],
    ['a railing that runs up to it', 'oak_fence', [[[0, 0, 1], [0, 0, 9], 'oak_fence']]],
  ])('leaves out %s', (_, state, rest) => {
    const { click, at } = build(facing, ...gateway(SQUARE), ...rest, ...filling(SQUARE, state));
    for (const pos of [
      [1, 1, 0],
      [3, 0, 0],
    ])
      expect(click(pos).taken).toEqual(at(...filling(SQUARE)));
  });

  it('takes both layers of a thick gate, from either side', () => {
    const layers = [...filling(SQUARE, 'cobblestone_wall'), ...filling(SQUARE, 'oak_fence', 0, 1)];
    const { click, at } = build(facing, ...gateway(SQUARE), ...layers);
    for (const z of [0, 1]) expect(click([1, 1, z]).taken).toEqual(at(...layers));
  });

  it('takes bars and wall blocks that alternate, but no posts', () => {
    const heights = [4, 4, 4, 4, 4];
    const walls = (...columns) => columns.map((x) => [[x, 0, 0], [x, 3, 0], 'cobblestone_wall']);
    const bars = [...gateway(heights), ...filling(heights, 'iron_bars')];
    const [woven, posted] = [
      build(facing, ...bars, ...walls(0, 2, 4)),
      build(facing, ...bars, ...walls(-1, 5)),
    ];
    for (const { taken } of [woven.click([1, 1, 0]), woven.click([2, 1, 0]), posted.click([1, 1, 0])])
      expect(taken).toEqual(woven.at(...filling(heights)));
  });

  it('wood so deep in an arch that it can swing neither way slides', () => {
    const heights = [3, 4, 5, 5, 4, 3];
    const { gate } = build(facing, ...gateway(heights), ...filling(heights, 'oak_planks')).click([2, 1, 0]);
    expect([gate.type, rules(gate)]).toEqual(['SLIDING', []]);
  });

  it('doors in an arch open to the side that is free', () => {
    const heights = [3, 4, 5, 5, 4, 3];
    const { gate } = build(facing, ...gateway(heights), ...filling(heights, 'oak_planks', 0, 1)).click([
      2, 1, 1,
    ]);
    expect([gate.type, gate.facing, rules(gate)]).toEqual(['DOUBLE_DOORS', facing, []]);
  });

  it.each([
    ['in the doorway', 0, 1],
    ['in front of the doorway', 0, 2],
    ['in front of the jambs', 1, 2],
  ])('doors that stand open %s close across it', (_, aside, z) => {
    const heights = [4, 4, 4, 4, 4, 4];
    const doors = [0 - aside, 5 + aside].map((x) => [[x, 0, z], [x, 3, z + 2], 'oak_planks']);
    const { world, click, at } = build(facing, ...gateway(heights), ...doors);
    for (const [[x]] of doors) {
      const { gate } = click([x, 1, z + 1]);
      expect([gate.type, gate.facing, shown(gate, 60)]).toEqual(['DOUBLE_DOORS', facing, at(...doors)]);
      expect([shown(gate, 0), rules(gate)]).toEqual([at(...filling(heights, '', 0, 1)), []]);
      expect(recapture(gate, world)).toEqual(gate);
    }
  });

  describe.each(['chain', 'iron_bars', 'oak_fence'])('a lowered drawbridge with ropes of %s', (rope) => {
    const MOAT = [[-14, -2, 2], [20, -1, 6], 'water'];
    const DECK = [[0, -1, 2], [4, -1, 7], 'oak_planks'];
    const ropes = (sides) =>
      sides.flatMap((x) => [0, 1, 2, 3, 4, 5].map((y) => [[x, y, 7 - y], [x, y + 1, 7 - y], rope]));
    const RAILS = [0, 4].map((x) => [[x, 0, 2], [x, 0, 7], 'oak_fence']);

    it.each([
      ['and rails', [MOAT, ...RAILS, ...ropes([0, 4])]],
      ['beside its deck', [MOAT, ...ropes([-1, 5])]],
      [
        'and rails of trapdoors',
        [MOAT, ...RAILS.map(([min, max]) => [min, max, 'oak_trapdoor[open=true]']), ...ropes([-1, 5])],
      ],
      ['and a fixed bridge beyond it', [MOAT, ...ropes([0, 4]), [[0, -1, 8], [4, -1, 14], 'spruce_planks']]],
      ['on dry ground', ropes([0, 4])],
      ['and a wooden floor behind it', [MOAT, ...ropes([0, 4]), [[0, -1, -6], [4, -1, 1], 'oak_planks']]],
      ['and a tower on the far bank', [MOAT, ...ropes([0, 4]), [[-3, 0, 8], [7, 12, 10], 'stone_bricks']]],
    ])('%s is its deck, hinged at the wall', (_, rest) => {
      const { click, at } = build(facing, ...gateway([5, 5, 5, 5, 5]), ...rest, DECK);
      for (const pos of [
        [2, -1, 4],
        [0, -1, 2],
        [4, -1, 7],
      ]) {
        const { gate, taken } = click(pos);
        expect([gate.type, gate.facing, gate.leaves[0].capture.pose]).toEqual(['DRAWBRIDGE', facing, 'open']);
        expect([taken, checkGate(gate).filter(isBlocking)]).toEqual([at(DECK), []]);
      }
    });
  });
});
