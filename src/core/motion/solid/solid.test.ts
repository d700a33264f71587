import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rectangularGate } from '../../../../test/gates.ts';
import { archedGate, cellsAt, linesOf } from '../../../../test/motion.ts';
import { anyTiming } from '../../../../test/timings.ts';
import { add, cross, dot, normalize, scale, subtract, UP } from '../../blocks/position.ts';
import { rotateState } from '../../blocks/rotate-state.ts';
import { stampGate } from '../../design/stamp.ts';
import { frameAt } from '../../frames/frame.ts';
import { snapPivot } from '../../frames/playbacks.ts';
import { changeTicks, sweepOf } from '../../frames/sweep.ts';
import { FACING_STEPS, FACINGS, isDiagonal, widthStep } from '../../gate/facing.ts';
import { createGate } from '../../gate/gate-json.ts';
import { defaultMotion } from '../../gate/gate-types.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { WAYS } from '../../gate/timing.ts';
import { drawnProgress, progressAt } from '../clock.ts';
import { flipMotion, setLeafMotion } from '../edit-motion.ts';

const DURATION = 24;
const MATERIALS = ['minecraft:oak_planks', 'minecraft:stone', 'minecraft:iron_block'];
const AXES = [[1, 0, 0], UP, [0, 0, 1]];

const halves = fc.integer({ min: -4, max: 4 }).map((part) => part / 2);
const ticks = fc.record({ way: fc.constantFrom(...WAYS), tick: fc.integer({ min: 0, max: DURATION }) });
const designs = fc.record({
  type: fc.constantFrom('DRAWBRIDGE', 'DOUBLE_DOORS'),
  facing: fc.constantFrom(...FACINGS),
  heights: fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 6 }),
  thickness: fc.integer({ min: 1, max: 3 }),
  paint: fc.nat(),
  timing: fc.oneof(fc.constant({}), anyTiming),
  shift: fc.tuple(halves, halves, halves),
  degrees: fc.oneof(fc.constantFrom(90, -90, 180), fc.integer({ min: -180, max: 180 })),
});

/** One leaf with columns of any height, whose layers zigzag on a 45° wall. */
function gateOf({ type, facing, heights, thickness, paint, shift, degrees, timing }) {
  const out = FACING_STEPS[facing];
  const backward = (layer) =>
    isDiagonal(facing)
      ? [-out[0] * Math.ceil(layer / 2), 0, -out[2] * Math.floor(layer / 2)]
      : scale(out, -layer);
  const cells = heights.flatMap((height, column) =>
    Array.from({ length: height * thickness }, (_, index) =>
      add(
        add([0, index % height, 0], scale(widthStep(facing), column)),
        backward(Math.floor(index / height)),
      ),
    ),
  );
  const usual = defaultMotion(type, facing, cells);
  const motion = { ...usual, pivot: add(usual.pivot, shift), degrees: degrees ?? usual.degrees };
  const blocks = cells.map((at, index) => ({ at, state: MATERIALS[(paint >> (index % 29)) % 3] }));
  const leaves = [{ anchor: [0, 0, 0], motion, blocks }];
  return createGate({
    id: 'any',
    name: 'Any',
    type,
    facing,
    leaves,
    timing: { ...timing, durationTicks: DURATION, tickRate: 1 },
  });
}

/** Where a point of the closed leaf truly is at a tick. */
function turned({ timing, leaves: [{ motion }] }, at, point) {
  const angle = (motion.degrees * progressAt(timing, at.way ?? 'opening', at.tick ?? at) * Math.PI) / 180;
  const [axis, arm] = [normalize(motion.axis), subtract(point, motion.pivot)];
  const along = scale(axis, dot(axis, arm));
  const swung = add(scale(subtract(arm, along), Math.cos(angle)), scale(cross(axis, arm), Math.sin(angle)));
  return add(motion.pivot, add(along, swung));
}

const holds = (...property) => fc.assert(fc.property(...property), { numRuns: 300 });
/** A bare tick is one of the opening. */
const frame = (gate, at) => frameAt(gate, at.tick ?? at, 'solid', at.way).blocks;

/** Each step between face-adjacent cells that passes through the inside of a parallelogram. */
function* stepsThrough(corner, side, otherSide) {
  const normal = cross(side, otherSide);
  const centre = add(corner, scale(add(side, otherSide), 0.5)).map(Math.round);
  for (let index = 0; index < 125; index++) {
    const from = add(centre, [(index % 5) - 2, (Math.floor(index / 5) % 5) - 2, Math.floor(index / 25) - 2]);
    for (const step of AXES) {
      const share = dot(subtract(corner, from), normal) / dot(step, normal);
      if (Math.abs(dot(step, normal)) < 1e-9 || share < 0 || share > 1) continue;
      const hit = subtract(add(from, scale(step, share)), corner);
      const isInside = (edge) => Math.abs(dot(hit, edge) / dot(edge, edge) - 0.5) < 0.5 - 1e-4;
      if (isInside(side) && isInside(otherSide)) yield [from, add(from, step)];
    }
  }
}

describe('a solid swing, with any easing and either way', () => {
  it('starts as captured', () => {
    holds(designs, (design) => {
      const gate = gateOf(design);
      expect(linesOf(frame(gate, 0))).toEqual(linesOf(placedBlocks(gate.leaves[0])));
    });
  });

  it('turns a straight leaf block for block at 90° and 180°', () => {
    const straight = fc.constantFrom('north', 'east', 'south', 'west');
    holds(designs, straight, fc.constantFrom(90, -90, 180, -180), halves, (design, facing, degrees, half) => {
      // A quarter turn lands on the grid when the hinge runs through cell centres or along cell edges.
      const gate = gateOf({
        ...design,
        facing,
        degrees,
        shift: design.shift.map((part) => Math.round(part) + half),
      });
      const wanted = placedBlocks(gate.leaves[0]).map(({ pos, state }) => ({
        pos: turned(gate, DURATION, pos).map((part) => Math.round(part) + 0),
        state,
      }));
      expect(linesOf(frame(gate, DURATION))).toEqual(linesOf(wanted));
    });
  });

  it('stays the mirror image of its mirror image', () => {
    holds(designs, ticks, (design, tick) => {
      const gate = gateOf(design);
      const across = widthStep(gate.facing);
      const mirror = (v) => subtract(v, scale(across, (2 * dot(v, across)) / dot(across, across)));
      const [{ motion, blocks }] = gate.leaves;
      const leaf = {
        anchor: [0, 0, 0],
        motion: {
          ...motion,
          pivot: mirror(motion.pivot),
          axis: mirror(motion.axis),
          degrees: 0 - motion.degrees,
        },
        blocks: blocks.map(({ at, state }) => ({ at: mirror(at), state })),
      };
      const wanted = frame(gate, tick).map(({ pos, state }) => ({ pos: mirror(pos), state }));
      expect(linesOf(frame({ ...gate, leaves: [leaf] }, tick))).toEqual(linesOf(wanted));
    });
  });

  it('moves and turns with the whole gate', () => {
    const far = fc.integer({ min: -29_000_000, max: 29_000_000 });
    holds(designs, ticks, fc.nat(3), fc.tuple(far, fc.nat(300), far), (design, tick, quarters, anchor) => {
      const gate = gateOf(design);
      const turn = ([x, y, z], left) => (left === 0 ? [x, y, z] : turn([z, y, -x], left - 1));
      const wanted = frame(gate, tick).map(({ pos, state }) => ({
        pos: add(anchor, turn(pos, quarters)),
        state,
      }));
      const copy = stampGate(gate, { id: 'copy', name: 'Copy', anchor, quarters });
      expect(linesOf(frame(copy, tick))).toEqual(linesOf(wanted));
    });
  });

  it('has no holes', () => {
    let crossings = 0;
    holds(designs, ticks, (design, tick) => {
      // Two full columns make sure that there are quads to cross.
      const gate = gateOf({ ...design, heights: [4, 4, ...design.heights] });
      const across = widthStep(gate.facing);
      const [closed, filled] = [
        new Set(cellsAt(gate, 0)),
        new Set(frame(gate, tick).map(({ pos }) => pos.join())),
      ];
      const leaks = frame(gate, 0).flatMap(({ pos }) => {
        if (![across, UP, add(across, UP)].every((step) => closed.has(add(pos, step).join()))) return [];
        const corner = turned(gate, tick, pos);
        const sides = [across, UP].map((step) => subtract(turned(gate, tick, add(pos, step)), corner));
        const steps = [...stepsThrough(corner, ...sides)];
        crossings += steps.length;
        return steps.filter((ends) => ends.every((cell) => !filled.has(cell.join())));
      });
      expect(leaks).toEqual([]);
    });
    expect(crossings).toBeGreaterThan(1000);
  });

  it('has a cell near every block', () => {
    holds(designs, ticks, (design, tick) => {
      const gate = gateOf(design);
      const cells = frame(gate, tick);
      const lost = frame(gate, 0)
        .map(({ pos }) => turned(gate, tick, pos))
        .filter(
          (centre) =>
            !cells.some(({ pos }) => subtract(pos, centre).every((part) => Math.abs(part) <= 1 + 1e-5)),
        );
      expect(lost).toEqual([]);
    });
  });

  it('never digs into the floor or the jamb on its default hinge', () => {
    holds(designs, (design) => {
      const gate = gateOf({ ...design, shift: [0, 0, 0], degrees: undefined });
      const away = design.type === 'DRAWBRIDGE' ? UP : widthStep(gate.facing);
      const edge = Math.min(...frame(gate, 0).map(({ pos }) => dot(pos, away)));
      expect(sweepOf(gate).cells.filter(({ pos }) => dot(pos, away) < edge)).toEqual([]);
    });
  });

  it('lays a diagonal 4 × 8 bridge down as a filled strip of 39 cells', () => {
    expect(cellsAt(archedGate({ heights: [8, 8, 8, 8], facing: 'north-west' }), 60)).toHaveLength(39);
  });

  it('turns states at the nearest quarter, with ties toward closed', () => {
    const state = 'minecraft:oak_stairs[facing=north,half=bottom,shape=straight]';
    const gate = rectangularGate({ type: 'DRAWBRIDGE', state });
    const statesAt = (tick) => [...new Set(frame(gate, tick).map((block) => block.state))];
    expect([statesAt(30), statesAt(31)]).toEqual([[state], [rotateState(state, 'x', 1)]]);
  });
});

describe('a solid slide', () => {
  it('keeps its shape and stays on its track, with any easing and either way', () => {
    holds(anyTiming, ticks, fc.integer({ min: -9, max: 9 }), (timing, at, distance) => {
      const gate = archedGate({ heights: [2, 3], type: 'SLIDING', motion: { distance }, timing });
      const [closed, moved] = [frame(gate, 0), frame(gate, at)];
      const rise = moved[0].pos[1] - closed[0].pos[1];
      expect(linesOf(moved)).toEqual(
        linesOf(closed.map((block) => ({ ...block, pos: add(block.pos, [0, rise, 0]) }))),
      );
      expect(Math.abs(rise - distance * drawnProgress(timing, at.way, at.tick))).toBeLessThanOrEqual(
        0.5 + 1e-9,
      );
    });
  });

  it('closes through the frames of its opening, where it has no closing of its own', () => {
    const gate = archedGate({ heights: [3], type: 'SLIDING', timing: { tickRate: 7 } });
    for (let tick = 0; tick <= 60; tick++)
      expect(frame(gate, { way: 'closing', tick })).toEqual(frame(gate, 60 - tick));
  });

  const slide = (motion, timing) => archedGate({ heights: [3], type: 'SLIDING', motion, timing });

  it('takes whole steps at the same ticks either way', () => {
    expect(changeTicks(slide({ distance: 3 }))).toEqual([10, 30, 50]);
    expect(changeTicks(slide({ distance: -3 }))).toEqual([10, 30, 50]);
  });

  it('moves only on multiples of the tick rate, and on the last tick', () => {
    expect(changeTicks(slide({ distance: 3 }, { tickRate: 21 }))).toEqual([21, 42, 60]);
    expect(cellsAt(slide({}), 1000)).toEqual(cellsAt(slide({}), 60));
  });

  it('hides blocks as they leave the opening', () => {
    expect([0, 30, 60].map((tick) => cellsAt(slide({ clip: true }), tick))).toEqual([
      ['100,64,100', '100,65,100', '100,66,100'],
      ['100,66,100'],
      [],
    ]);
  });
});

describe('editing a motion', () => {
  it('mirrors it onto the other leaf, unless the leaves are set apart', () => {
    for (const facing of FACINGS) {
      const doors = rectangularGate({ type: 'DOUBLE_DOORS', facing, width: 6 });
      const [left, right] = doors.leaves.map(({ motion }) => motion);
      expect(setLeafMotion(doors, 0, flipMotion(left)).leaves[1].motion).toEqual(flipMotion(right));
      expect(setLeafMotion({ ...doors, mirrored: false }, 0, flipMotion(left)).leaves[1].motion).toEqual(
        right,
      );
    }
  });

  it('snaps a hinge to half blocks, or to block centres for knk', () => {
    const snapped = (playback) =>
      snapPivot(rectangularGate({ type: 'DRAWBRIDGE', playback }), 0, [0, -0.6, 0.4]);
    expect([snapped('solid'), snapped('knk')]).toEqual([
      [0, -0.5, 0.5],
      [0, -1, 0],
    ]);
  });
});
