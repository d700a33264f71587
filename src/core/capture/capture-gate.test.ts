import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { contains, sizeOf, volumeOf } from '../blocks/box.ts';
import { add } from '../blocks/position.ts';
import { frameAt } from '../frames/frame.ts';
import { FACINGS } from '../gate/facing.ts';
import { parseGate, serializeGate } from '../gate/gate-json.ts';
import { blockCount, closedBounds, GATE_TYPES } from '../gate/gate.ts';
import { captureSchema } from '../gate/scan.ts';
import { MAX_SURROUNDINGS_VOLUME, surroundingsSource } from '../gate/surroundings.ts';
import { attachWorld } from './attach-world.ts';
import { captureGate, retypeGate } from './capture-gate.ts';
import { reachOf } from './reach.ts';
import { recapture } from './recapture.ts';

const GROUND = [[-20, -1, -20], [20, -1, 20], 'stone'];
const wall = (width, height, state = 'oak_planks') =>
  sourceOf(GROUND, [[0, 0, 0], [width - 1, height - 1, 0], state]);
const from = (seeds, rest = {}) => captureSchema.parse({ scan: { mode: 'flood', seeds }, ...rest });
const capture = (source, request = {}) =>
  captureGate(source, { id: 'g', name: 'Gate', capture: from([[0, 0, 0]]), facing: 'south', ...request });
const hinges = (gate) => gate.leaves.map(({ anchor, motion }) => [add(anchor, motion.pivot), motion.degrees]);
const openCells = (gate) => frameAt(gate, 60).blocks.map(({ pos }) => pos);

describe('captureGate', () => {
  it('raises a sliding gate by its height, and moves it sideways by its width', () => {
    const slide = (motion) => capture(wall(4, 5), { type: 'SLIDING', motion }).gate.leaves[0].motion;
    expect(slide({})).toEqual({ kind: 'slide', step: [0, 1, 0], distance: 5, clip: false });
    expect(slide({ direction: 'LATERAL' })).toMatchObject({ step: [1, 0, 0], distance: 4 });
    expect(slide({ travel: -2, clip: true })).toMatchObject({ step: [0, 1, 0], distance: -2, clip: true });
  });

  it('hinges a drawbridge on its bottom row, so that it falls toward the facing', () => {
    const { gate } = capture(wall(3, 4), { type: 'DRAWBRIDGE', facing: 'north' });
    expect(new Set(openCells(gate).map(([, y, z]) => `${y},${z}`))).toEqual(
      new Set(['0,0', '0,-1', '0,-2', '0,-3']),
    );
  });

  it('takes an angle as right-handed about a given axis, of any length', () => {
    const motion = { axis: [-2, 0, 0], degrees: 45, hinge: [0, -0.5, 0.5] };
    const { gate } = capture(wall(3, 4), { motion });
    expect(gate.type).toBe('DRAWBRIDGE');
    expect(gate.leaves[0].motion).toEqual({
      kind: 'swing',
      pivot: [0, -0.5, 0.5],
      axis: [-1, 0, 0],
      degrees: 45,
    });
  });

  it('splits doors at mid-width, and gives a middle column to the left with a warning', () => {
    const { gate, warnings } = capture(wall(5, 2), { type: 'DOUBLE_DOORS' });
    expect(gate.leaves.map(({ blocks }) => blocks.length)).toEqual([6, 4]);
    expect(warnings).toEqual([expect.stringContaining('middle column')]);
    expect(hinges(gate)).toEqual([
      [[0, 0, 0], -90],
      [[4, 0, 0], 90],
    ]);
  });

  it('gives each block of double doors to the nearer of two seeds, in either order', () => {
    const { gate, warnings } = capture(wall(6, 2), {
      type: 'DOUBLE_DOORS',
      capture: from([
        [3, 0, 0],
        [0, 0, 0],
      ]),
    });
    expect(gate.leaves.map(({ blocks }) => blocks.length)).toEqual([4, 8]);
    expect(warnings).toEqual([]);
  });

  it('mirrors a hinge given for either door onto the other', () => {
    for (const hinge of [
      [-0.5, 0, 0.5],
      [5.5, 0, 0.5],
    ]) {
      const { gate } = capture(wall(6, 2), { type: 'DOUBLE_DOORS', motion: { hinge, degrees: 70 } });
      expect(hinges(gate)).toEqual([
        [[-0.5, 0, 0.5], -70],
        [[5.5, 0, 0.5], 70],
      ]);
    }
  });

  it('stands a lowered drawbridge up at the end where the gatehouse is', () => {
    const source = sourceOf(
      [[-3, 0, -3], [5, 0, -1], 'stone'],
      [[-3, 0, 5], [5, 0, 8], 'stone'],
      [[-3, 1, 5], [-1, 6, 6], 'stone_bricks'],
      [[0, 0, 0], [2, 0, 4], 'oak_planks'],
    );
    const { gate } = capture(source, { facing: undefined, capture: from([[0, 0, 0]], { pose: 'open' }) });
    expect(gate).toMatchObject({ type: 'DRAWBRIDGE', facing: 'north' });
    expect(closedBounds(gate)).toEqual({ min: [0, 0, 4], max: [2, 4, 4] });
    expect(surroundingsSource(gate.surroundings).blockAt(1, 0, 1)).toBe('minecraft:air');
  });

  it('lowers a raised portcullis to the ground', () => {
    const source = sourceOf(GROUND, [[0, 3, 0], [3, 7, 0], 'iron_bars']);
    const { gate } = capture(source, { capture: from([[0, 3, 0]], { pose: 'open' }) });
    expect(closedBounds(gate).min).toEqual([0, 0, 0]);
    expect(gate.leaves[0].motion.distance).toBe(3);
  });

  it('closes open doors across their doorway', () => {
    const source = sourceOf(
      [[-3, 0, 0], [-1, 5, 0], 'stone'],
      [[6, 0, 0], [8, 5, 0], 'stone'],
      [[0, 0, -2], [0, 3, 0], 'oak_planks'],
      [[5, 0, -2], [5, 3, 0], 'oak_planks'],
    );
    const open = from(
      [
        [0, 0, 0],
        [5, 0, 0],
      ],
      { pose: 'open' },
    );
    const { gate } = capture(source, { type: 'DOUBLE_DOORS', facing: undefined, capture: open });
    expect(gate.facing).toBe('north');
    expect(closedBounds(gate)).toEqual({ min: [0, 0, 0], max: [5, 3, 0] });
  });

  it('notes block entities', () => {
    const source = {
      ...wall(2, 1, 'barrel'),
      blockEntityAt: (x) => (x === 1 ? 'minecraft:barrel' : undefined),
    };
    expect(capture(source).gate.leaves[0].blocks.map(({ blockEntity }) => blockEntity)).toEqual([
      undefined,
      'minecraft:barrel',
    ]);
  });

  it.each([
    [{ capture: from([[0, 9, 0]]) }, /0,9,0 is in air/],
    [{ type: 'SLIDING', motion: { degrees: 45 } }, /slides, so it takes no hinge/],
    [{ type: 'DRAWBRIDGE', motion: { travel: 2 } }, /swings, so it takes no/],
    [{ type: 'DRAWBRIDGE', motion: { axis: [0, 0, 0] } }, /axis 0,0,0/],
    [{ type: 'DRAWBRIDGE', motion: { axis: [1, 1, 0] } }, /axis 1,1,0/],
    [{ type: 'DRAWBRIDGE', motion: { hinge: [0.3, 0, 0] } }, /whole or half/],
  ])('names the cause of a refusal: %#', (request, message) => {
    expect(() => capture(wall(3, 3), request)).toThrow(message);
  });
});

describe('reachOf', () => {
  it('covers every frame of every type that the gate may be given', () => {
    const [types, size] = [fc.constantFrom(...GATE_TYPES), fc.integer({ min: 2, max: 9 })];
    fc.assert(
      fc.property(
        types,
        types,
        fc.constantFrom(...FACINGS),
        size,
        size,
        (type, next, facing, width, height) => {
          const gate = rectangularGate({ type, facing, width, height });
          const [reach, retyped] = [reachOf(gate), retypeGate(gate, next, facing)];
          const cells = [0, 20, 30, 60].flatMap((tick) => frameAt(retyped, tick).blocks);
          expect(cells.filter(({ pos }) => !contains(reach, ...pos))).toEqual([]);
        },
      ),
    );
  });

  it('covers a long travel, and stays storable for a far hinge', () => {
    const far = (type, change) => {
      const gate = rectangularGate({ type });
      return reachOf({
        ...gate,
        leaves: [{ ...gate.leaves[0], motion: { ...gate.leaves[0].motion, ...change } }],
      });
    };
    expect(sizeOf(far('SLIDING', { distance: 100 }))[1]).toBeGreaterThan(105);
    expect(volumeOf(far('DRAWBRIDGE', { pivot: [0, 1000, 1000] }))).toBeLessThanOrEqual(
      MAX_SURROUNDINGS_VOLUME,
    );
  });
});

describe('attachWorld', () => {
  const { gate } = capture(wall(3, 3), { type: 'SLIDING' });
  const around = (source) => surroundingsSource(attachWorld(gate, source).surroundings);

  it('leaves out a gate that stands open', () => {
    expect(around(sourceOf([[0, 3, 0], [2, 5, 0], 'oak_planks'])).blockAt(1, 4, 0)).toBe('minecraft:air');
  });

  it('keeps a foreign block that stands in a cell of the gate', () => {
    const source = around(sourceOf([[0, 0, 0], [2, 2, 0], 'oak_planks'], [[1, 1, 0], [1, 1, 0], 'stone']));
    expect([source.blockAt(0, 0, 0), source.blockAt(1, 1, 0)]).toEqual(['minecraft:air', 'minecraft:stone']);
  });
});

describe('recapture', () => {
  it('changes nothing in an unchanged world', () => {
    for (const type of GATE_TYPES) {
      const { gate } = capture(wall(4, 3), { type });
      expect(serializeGate(recapture(gate, wall(4, 3)))).toBe(serializeGate(gate));
    }
  });

  it('lets a default travel follow the new height, and keeps a chosen one', () => {
    const travelAfter = (motion) =>
      recapture(capture(wall(3, 3), { type: 'SLIDING', motion }).gate, wall(3, 6)).leaves[0].motion.distance;
    expect([travelAfter({}), travelAfter({ travel: 2 })]).toEqual([6, 2]);
  });

  it('keeps the id, the settings and a moved hinge where it was in the world', () => {
    const { gate } = capture(wall(3, 3), { type: 'DRAWBRIDGE', motion: { hinge: [0, 0.5, 0.5] } });
    const edited = { ...gate, settings: { ...gate.settings, healthMax: 9 } };
    const again = recapture(edited, sourceOf([[-2, 0, 0], [2, 2, 0], 'oak_planks']));
    expect([again.id, again.settings.healthMax, blockCount(again)]).toEqual(['g', 9, 15]);
    expect(hinges(again)).toEqual([[[0, 0.5, 0.5], 90]]);
  });

  it('follows the blocks of a gate that has no scan', () => {
    const gate = rectangularGate({ anchor: [0, 0, 0] });
    expect(blockCount(recapture(gate, wall(4, 7)))).toBe(28);
    expect(() => recapture(gate, sourceOf())).toThrow(/No block of "Test gate"/);
  });
});

describe('retypeGate', () => {
  it('splits and joins leaves without losing a block or the scan', () => {
    const { gate } = capture(wall(4, 3), { type: 'SLIDING' });
    const doors = retypeGate(gate, 'DOUBLE_DOORS', 'north');
    expect(hinges(doors)).toEqual([
      [[3, 0, 0], -90],
      [[0, 0, 0], 90],
    ]);
    expect(parseGate(serializeGate(retypeGate(doors, 'SLIDING', 'south')))).toEqual(gate);
  });
});
