import { describe, expect, it } from 'vitest';
import { sourceOf } from '../../../../test/gates.ts';
import { boxAround } from '../../blocks/box.ts';
import { captureSchema } from '../../gate/scan.ts';
import { inferCapture } from '../infer/infer.ts';
import { gridSizeBetween } from './grid.ts';
import { runScan } from './run-scan.ts';

const fill = (source, scan = {}, rest = {}) =>
  runScan(source, captureSchema.parse({ scan: { mode: 'flood', seeds: [[1, 1, 0]], ...scan }, ...rest }));
const grid = (source, anchor, ref1, ref2, size, lists = {}) =>
  runScan(source, captureSchema.parse({ scan: { mode: 'grid', anchor, ref1, ref2, size, ...lists } }));
const one = (pos, state) => [pos, pos, state];
const column = (x, z, state, height = 4) => [[x, 0, z], [x, height - 1, z], state];

const FLOOR = [[-30, -1, -30], [30, -1, 30], 'stone'];
const WALL = [[-6, 0, 0], [9, 7, 0], 'stone_bricks'];
const BARS = [[0, 0, 0], [3, 3, 0], 'iron_bars'];
const PLANKS = [[0, 0, 0], [3, 3, 0], 'oak_planks'];
const thinDiagonal = (state) => [0, 1, 2, 3].map((i) => column(i, -i, state));
const zigzag = (state) => [...thinDiagonal(state), ...[1, 2, 3].map((i) => column(i, 1 - i, state))];

describe('a flood fill', () => {
  it('takes the seed’s material and stops at the wall', () => {
    const { blocks, materials, problem } = fill(sourceOf(FLOOR, WALL, BARS));
    expect([blocks.length, materials, problem]).toEqual([16, ['minecraft:iron_bars'], null]);
  });

  it('takes a door of planks, logs, trapdoors and a barred window as one, from any of them', () => {
    const source = sourceOf(
      FLOOR,
      WALL,
      PLANKS,
      column(0, 0, 'spruce_log[axis=y]'),
      one([2, 2, 0], 'iron_bars'),
      one([1, 1, 1], 'oak_trapdoor'),
    );
    for (const seed of [
      [1, 1, 0],
      [0, 0, 0],
      [2, 2, 0],
      [1, 1, 1],
    ])
      expect(fill(source, { seeds: [seed] }).blocks).toHaveLength(17);
  });

  it('leaves out a wooden floor and the wooden frame of a portcullis', () => {
    expect(fill(sourceOf([[-2, -1, -3], [5, -1, 3], 'birch_planks'], PLANKS)).blocks).toHaveLength(16);
    expect(fill(sourceOf([[-1, 0, 0], [4, 4, 0], 'oak_log'], BARS)).blocks).toHaveLength(16);
  });

  it('obeys both material lists, and never spreads through air', () => {
    const source = sourceOf(PLANKS, column(3, 0, 'oak_log'), column(5, 0, 'oak_planks'));
    expect(fill(source, { only: ['oak_planks', 'air'] }).blocks).toHaveLength(12);
    expect(fill(source, { except: ['oak_log'] }).blocks).toHaveLength(12);
    expect(fill(source, { only: ['oak_log'] }).problem.kind).toBe('seed-excluded');
  });

  it('passes at exactly its limits, and names the cell where it leaks past them', () => {
    const source = sourceOf([[1, 1, 0], [6, 1, 0], 'iron_bars']);
    expect(fill(source, { maxBlocks: 6, maxRadius: 5 }).problem).toBeNull();
    expect(fill(source, { maxBlocks: 5 }).problem).toMatchObject({ kind: 'block-limit', cells: [[6, 1, 0]] });
    expect(fill(source, { maxRadius: 4 }).problem).toMatchObject({
      kind: 'radius-limit',
      cells: [[6, 1, 0]],
    });
    expect(
      fill(source, {
        maxRadius: 2,
        seeds: [
          [1, 1, 0],
          [6, 1, 0],
        ],
      }).problem,
    ).toBeNull();
  });

  it('measures the radius in a straight line', () => {
    const source = sourceOf([[1, 1, 0], [4, 5, 0], 'iron_bars']);
    expect([5, 4.9].map((maxRadius) => fill(source, { maxRadius }).problem?.kind)).toEqual([
      undefined,
      'radius-limit',
    ]);
  });

  it.each(['damaged', 'ungenerated', 'not-loaded'])(
    'reports %s terrain at its edge or under its seed',
    (why) => {
      expect(fill(sourceOf(BARS, one([4, 0, 0], why))).problem).toMatchObject({
        kind: 'touches-unknown',
        cells: [[4, 0, 0]],
      });
      expect(fill(sourceOf(one([1, 1, 0], why))).problem.kind).toBe('seed-unknown');
    },
  );

  it('may end at the edge of a schematic, but not start in air', () => {
    expect(fill(sourceOf(BARS, one([4, 0, 0], 'outside'))).problem).toBeNull();
    expect(fill(sourceOf()).problem.kind).toBe('seed-in-air');
  });

  it('follows a thin 45° wall only across edges', () => {
    const source = sourceOf(...thinDiagonal('oak_planks'));
    expect(
      [false, true].map((diagonal) => fill(source, { seeds: [[0, 0, 0]], diagonal }).blocks.length),
    ).toEqual([4, 16]);
  });

  it('keeps to the plane of the gate, whichever that is', () => {
    const ceiling = [[0, 4, 1], [3, 4, 30], 'oak_planks'];
    expect(
      fill(sourceOf(PLANKS, [[0, 3, 1], [3, 3, 30], 'oak_planks'], ceiling), { plane: true }).blocks,
    ).toHaveLength(16);
    const hatch = sourceOf([[0, 1, 0], [3, 1, 3], 'oak_planks'], [[0, 2, 0], [0, 40, 0], 'oak_planks']);
    expect(fill(hatch, { plane: true }).blocks).toHaveLength(16);
    const railed = sourceOf(...zigzag('iron_bars'), [[1, 0, 1], [1, 0, 30], 'iron_bars']);
    expect(fill(railed, { plane: true, seeds: [[2, 2, -2]] }).blocks).toHaveLength(28);
  });

  it('adds and removes blocks by hand, without cutting the rest off', () => {
    const source = sourceOf(WALL, BARS);
    const removed = [0, 1, 2, 3].map((y) => [1, y, 0]);
    expect(
      fill(
        source,
        {},
        {
          added: [
            [4, 0, 0],
            [0, 0, 0],
            [0, 0, 5],
          ],
          removed,
        },
      ).blocks,
    ).toHaveLength(13);
  });

  it('is plugged by removing the block where it leaks', () => {
    const source = sourceOf(BARS, [[4, 0, 0], [40, 0, 0], 'iron_bars']);
    const { blocks, problem } = fill(source, {}, { removed: [[4, 0, 0]] });
    expect([blocks.length, problem]).toEqual([16, null]);
  });
});

describe('a plane grid', () => {
  it('takes every block in its box, deep along the cross product', () => {
    const source = sourceOf([[-9, -9, -9], [9, 9, 9], 'stone']);
    const { blocks } = grid(source, [0, 0, 0], [5, 0, 0], [0, 1, 0], [3, 4, 2]);
    expect(blocks).toHaveLength(24);
    expect(boxAround(blocks.map(({ pos }) => pos))).toEqual({ min: [0, 0, 0], max: [2, 3, 1] });
  });

  it('filters the corners of an arch by material', () => {
    const source = sourceOf(BARS, one([0, 3, 0], 'stone'), one([3, 3, 0], 'air'));
    expect(
      grid(source, [0, 0, 0], [3, 0, 0], [0, 3, 0], [4, 4, 1], { except: ['stone'] }).blocks,
    ).toHaveLength(14);
  });

  it('takes the in-between cells of a zigzag, drawn from either end', () => {
    const source = sourceOf(...zigzag('iron_bars'));
    expect(grid(source, [0, 0, 0], [3, 0, -3], [0, 3, 0], [4, 4, 1]).blocks).toHaveLength(28);
    expect(grid(source, [3, 0, -3], [0, 0, 0], [3, 3, -3], [4, 4, 1]).blocks).toHaveLength(28);
  });

  it('leaves the sill behind a thin 45° leaf', () => {
    const source = sourceOf([[-5, 0, -5], [5, 0, 5], 'stone'], ...thinDiagonal('oak_planks'));
    expect(grid(source, [0, 0, 0], [3, 0, -3], [0, 3, 0], [4, 4, 1]).blocks).toHaveLength(16);
  });

  it.each([
    ['collinear', [2, 0, 0], [5, 0, 0], [2, 2, 1]],
    ['collinear', [0, 0, 0], [0, 3, 0], [2, 2, 1]],
    ['skewed', [3, 0, 0], [3, 3, 0], [2, 2, 1]],
    ['skewed', [3, 0, 2], [0, 3, 0], [2, 2, 1]],
    ['block-limit', [3, 0, 0], [0, 3, 0], [1024, 1024, 1024]],
    ['empty', [3, 0, 0], [0, 3, 0], [2, 2, 1]],
  ])('reports %s', (kind, ref1, ref2, size) => {
    expect(grid(sourceOf(), [0, 0, 0], ref1, ref2, size).problem.kind).toBe(kind);
  });

  it('has a size that its three points imply', () => {
    expect(gridSizeBetween({ anchor: [1, 1, 1], ref1: [4, 1, -2], ref2: [1, 6, 1] })).toEqual([4, 6, 1]);
  });
});

describe('one click', () => {
  const MOAT = [[-9, -2, -4], [9, -1, -1], 'water'];
  const SLOT = [[0, 4, 0], [3, 7, 0], 'air'];
  const [NORTH, SOUTH] = [
    [0, 5, -20],
    [0, 5, 20],
  ];

  it.each([
    ['bars', [FLOOR, WALL, BARS], [1, 1, 0], NORTH, 'SLIDING north closed 16'],
    ['bars from the other side', [FLOOR, WALL, BARS], [1, 1, 0], SOUTH, 'SLIDING south closed 16'],
    ['raised bars', [FLOOR, [[0, 3, 0], [3, 6, 0], 'iron_bars']], [1, 4, 0], SOUTH, 'SLIDING south open 16'],
    ['planks under a slot', [FLOOR, WALL, PLANKS, SLOT], [1, 1, 0], SOUTH, 'SLIDING south closed 16'],
    ['planks behind a moat', [FLOOR, WALL, PLANKS, MOAT], [1, 1, 0], SOUTH, 'DRAWBRIDGE north closed 16'],
    ['planks under a lintel', [FLOOR, WALL, PLANKS], [1, 1, 0], NORTH, 'DOUBLE_DOORS north closed 16'],
    [
      'doors with room on one side',
      [FLOOR, WALL, PLANKS, [[0, 3, -1], [3, 3, -1], 'stone']],
      [1, 1, 0],
      NORTH,
      'DOUBLE_DOORS south closed 16',
    ],
    ['a hatch', [FLOOR, [[0, -1, 0], [3, -1, 2], 'oak_planks']], [1, -1, 1], NORTH, 'TRAP north closed 12'],
    [
      'a lowered bridge',
      [FLOOR, WALL, [[-9, -2, -4], [9, -1, -1], 'air'], [[0, -1, -4], [2, -1, -1], 'oak_planks']],
      [1, -1, -2],
      SOUTH,
      'DRAWBRIDGE north open 12',
    ],
    ['a zigzag', [FLOOR, ...zigzag('iron_bars')], [1, 1, 0], [-9, 0, -9], 'SLIDING north-west closed 28'],
    [
      'a thin 45° leaf',
      [FLOOR, ...thinDiagonal('iron_bars')],
      [1, 1, -1],
      [9, 0, 9],
      'SLIDING south-east closed 16',
    ],
    [
      'a gate past the default limits',
      [FLOOR, [[0, 0, 0], [29, 24, 0], 'iron_bars']],
      [0, 0, 0],
      SOUTH,
      'SLIDING south closed 750',
    ],
    [
      'bars joined to a railing',
      [FLOOR, BARS, [[0, 0, 1], [0, 0, 12], 'iron_bars']],
      [2, 2, 0],
      SOUTH,
      'SLIDING south closed 16',
    ],
  ])('understands %s', (_, boxes, clicked, viewer, expected) => {
    const source = sourceOf(...boxes);
    const { capture, scanned, type, facing } = inferCapture(source, clicked, viewer);
    expect(`${type} ${facing} ${capture.pose} ${scanned.blocks.length}`).toBe(expected);
    expect(scanned.problem).toBeNull();
    expect(runScan(source, capture)).toEqual(scanned);
  });

  it('reports a click on the ground as a leak, and one on nothing as air', () => {
    expect(inferCapture(sourceOf(FLOOR), [0, -1, 0]).scanned.problem.kind).toBe('block-limit');
    expect(inferCapture(sourceOf(FLOOR), [0, 5, 0]).scanned.problem.kind).toBe('seed-in-air');
  });
});
