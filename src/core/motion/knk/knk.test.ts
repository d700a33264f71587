// The figures are the plugin's: asserted by its own tests, stated in its documents, or worked out from its formulas.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rectangularGate } from '../../../../test/gates.ts';
import { archedGate, cellsAt, linesOf } from '../../../../test/motion.ts';
import { frameAt } from '../../frames/frame.ts';
import { playersOf } from '../../frames/players.ts';
import { sweepOf } from '../../frames/sweep.ts';
import { FACINGS } from '../../gate/facing.ts';
import { GATE_TYPES } from '../../gate/gate.ts';
import { leafBlocks, placedBlocks } from '../../gate/leaf.ts';
import { drawnBlocks } from '../leaf-player.ts';
import { BlockwiseDoor } from './blockwise.ts';
import { knkDoors } from './doors.ts';
import { loadDoor } from './loaded-door.ts';
import { closestPairs } from './pairing.ts';

const knk = (options) => archedGate({ playback: 'knk', ...options });
const FINE = { durationTicks: 9000 };
const DIAGONAL = { heights: [8, 8, 8, 8], facing: 'north-west', anchor: [1378, 44, -588] };
const statesAt = (gate, tick) => frameAt(gate, tick).blocks.map(({ state }) => state);

function keyframes(gate) {
  return sweepOf(gate).stages.map(({ first, counts }) => ({ degrees: first / 100, cells: counts[0] }));
}

describe('a knk slide', () => {
  it('floors its position, so that it rises late and drops at once', () => {
    const rising = knk({ heights: [1], type: 'SLIDING', motion: { distance: 3 } });
    expect([0, 19, 20, 30, 60].map((tick) => frameAt(rising, tick).blocks[0].pos[1])).toEqual([
      64, 64, 65, 65, 67,
    ]);
    expect(cellsAt(knk({ heights: [1], type: 'TRAP', motion: { distance: 3 } }), 1)).toEqual(['100,63,100']);
  });

  it('hides the rows that rise above the opening', () => {
    const gate = knk({
      heights: [8],
      type: 'SLIDING',
      anchor: [0, 65, 0],
      motion: { distance: 3, clip: true },
    });
    expect(frameAt(gate, 60).blocks.map(({ pos }) => pos[1])).toEqual([68, 69, 70, 71, 72]);
  });

  it('leaves its plane along a north-east wall', () => {
    const gate = knk({
      heights: [1],
      type: 'SLIDING',
      facing: 'north-west',
      motion: { step: [-1, 0, 1], distance: 4 },
    });
    expect([1, 15, 60].flatMap((tick) => cellsAt(gate, tick))).toEqual([
      '99,64,100',
      '99,64,101',
      '96,64,104',
    ]);
  });

  it('steers a block straight to the opened block left over for it', () => {
    const openBlocks = [
      [0, 4, 0],
      [5, 4, 0],
    ].map((at) => ({ at, state: 'minecraft:oak_planks' }));
    const gate = knk({ heights: [1, 1], type: 'SLIDING', motion: { distance: 4 }, leaf: { openBlocks } });
    expect(cellsAt(gate, 30)).toEqual(['100,66,100', '103,66,100']);
  });

  it('pairs leftovers by the least total squared distance', () => {
    const points = fc.array(fc.tuple(fc.nat(9), fc.nat(9), fc.nat(9)), { maxLength: 5 });
    const cost = (a, b) => a.reduce((sum, part, axis) => sum + (part - b[axis]) ** 2, 0);
    const least = ([first, ...rest], to) =>
      first ? Math.min(...to.map((end, index) => cost(first, end) + least(rest, to.toSpliced(index, 1)))) : 0;
    fc.assert(
      fc.property(points, points, (from, to) => {
        const total = closestPairs(from, to).reduce((sum, [a, b]) => sum + cost(from[a], to[b]), 0);
        expect(total).toBe(from.length <= to.length ? least(from, to) : least(to, from));
      }),
    );
  });
});

describe('a knk drawbridge', () => {
  it('has a keyframe for each cell that its tip enters', () => {
    const gate = knk({ heights: [4, 4, 4], timing: FINE });
    expect(keyframes(gate).map(({ degrees }) => degrees)).toEqual([
      0, 9.6, 30.01, 33.56, 56.45, 60.01, 80.41,
    ]);
    expect(keyframes(gate).map(({ cells }) => cells)).toEqual([12, 12, 12, 9, 12, 12, 12]);
    const profile = (tick) =>
      frameAt(gate, tick)
        .blocks.filter(({ pos }) => pos[0] === 100)
        .map(({ pos }) => [pos[2] - 100, pos[1] - 64]);
    expect(profile(1000)).toEqual([
      [0, 0],
      [0, 1],
      [1, 2],
      [1, 3],
    ]);
    expect(profile(4000)).toEqual([
      [0, 0],
      [1, 1],
      [2, 2],
    ]);
  });

  it.each([
    ['straight 4 × 6', { heights: [6, 6, 6, 6] }, 11, 24, 24],
    ['straight 4 × 8', { heights: [8, 8, 8, 8] }, 15, 32, 32],
    ['straight 4 × 8 with a deck of 10', { heights: [8, 8, 8, 8], motion: { deckLength: 10 } }, 17, 32, 40],
    ['straight arch', { heights: [7, 8, 9, 9, 9, 8, 7] }, 17, 57, 57],
    ['diagonal arch', { ...DIAGONAL, heights: [6, 7, 7, 7, 6] }, 19, 33, 55],
    ['diagonal 4 × 8', DIAGONAL, 22, 32, 53],
  ])('plays the %s', (_, shape, count, closed, open) => {
    const frames = keyframes(knk({ ...shape, timing: FINE }));
    expect([frames.length, frames[0].cells, frames.at(-1).cells]).toEqual([count, closed, open]);
  });

  it('takes its reach from an opened scan', () => {
    const deck = frameAt(knk(DIAGONAL), 60).blocks.filter(({ pos }) => 1378 - pos[0] - 588 - pos[2] <= 13);
    const gate = knk({ ...DIAGONAL, timing: FINE, leaf: { openBlocks: leafBlocks(DIAGONAL.anchor, deck) } });
    expect([keyframes(gate).length, keyframes(gate).at(-1).cells]).toEqual([21, 49]);
    expect(cellsAt(gate, 9000)).toEqual(
      expect.arrayContaining(['1369,44,-592', '1370,44,-593', '1371,44,-594']),
    );
  });

  it('turns only axis or facing, and never the hinge row', () => {
    expect(
      statesAt(knk({ heights: [3], state: 'minecraft:oak_log[axis=y]' }), 60).map((state) => state.at(-2)),
    ).toEqual(['y', 'z', 'z']);
    const stairs = 'minecraft:oak_stairs[facing=north,half=bottom,shape=straight]';
    expect(new Set(statesAt(knk({ heights: [3], state: stairs }), 60))).toEqual(new Set([stairs]));
  });

  it('keeps its keyframes when it falls the other way', () => {
    const gate = knk({ heights: [4, 4, 4], motion: { degrees: -90 }, timing: FINE });
    expect(keyframes(gate)).toHaveLength(7);
    expect(cellsAt(gate, 9000)).toEqual(cellsAt(gate, 9000, 'solid'));
  });
});

describe('the block by block path', () => {
  it('merges blocks mid-swing', () => {
    const shown = (shape, tick) =>
      drawnBlocks(new BlockwiseDoor(loadDoor(knkDoors(knk(shape)).doors[0])).player('opening'), tick).length;
    expect([shown({ heights: [8, 8, 8, 8] }, 30), shown(DIAGONAL, 30), shown(DIAGONAL, 36)]).toEqual([
      20, 28, 24,
    ]);
  });

  it('swings mirrored leaves unevenly', () => {
    const gate = rectangularGate({
      type: 'DOUBLE_DOORS',
      facing: 'north',
      width: 6,
      anchor: [105, 64, 100],
      playback: 'knk',
      timing: { durationTicks: 40 },
    });
    const [east, west] = playersOf(gate, 'knk').map((player) =>
      [1, 20, 40].map((tick) => drawnBlocks(player, tick).map(({ pos }) => pos.join())),
    );
    ['101,65,99', '101,65,98', '100,65,98'].forEach((cell, index) => expect(west[index]).toContain(cell));
    ['103,65,99', '103,65,98', '105,65,98'].forEach((cell, index) => expect(east[index]).toContain(cell));
  });
});

describe('any knk gate', () => {
  it('starts as captured, and ends as drawn unless it is a diagonal drawbridge', () => {
    for (const type of GATE_TYPES) {
      for (const facing of FACINGS) {
        const gate = rectangularGate({ type, facing, width: 6, playback: 'knk' });
        expect(linesOf(frameAt(gate, 0).blocks)).toEqual(linesOf(gate.leaves.flatMap(placedBlocks)));
        if (type !== 'DRAWBRIDGE' || !facing.includes('-'))
          expect(cellsAt(gate, 60)).toEqual(cellsAt(gate, 60, 'solid'));
      }
    }
  });

  it("is played at a schematic's origin, where rounding differs, and reported in its own coordinates", () => {
    const door = { heights: [1, 1, 1], type: 'DOUBLE_DOORS', facing: 'north', anchor: [0, 0, 0] };
    expect(cellsAt(knk(door), 60)).toEqual(['-1,0,-2', '-1,0,-1', '0,0,0']);
    const placed = knk({ ...door, source: { kind: 'schematic', origin: [500, 64, 500] } });
    expect(cellsAt(placed, 60)).toEqual(['0,0,-2', '0,0,-1', '0,0,0']);
  });

  it('shows stone for a block that the server lacks, but not for one that it has renamed', () => {
    expect(statesAt(knk({ heights: [1], state: 'create:girder' }), 0)).toEqual(['minecraft:stone']);
    expect(statesAt(knk({ heights: [1], state: 'minecraft:chain[axis=y]' }), 0)).toEqual([
      'minecraft:chain[axis=y]',
    ]);
  });
});
