import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCourse } from './course.ts';
import { generateCourse } from './generate.ts';
import { laneOf } from './lane.ts';
import { GATE_COLOURS, moveRider, runTrack, scoreOf, startRun, TRIGGER_DEPTH } from './run.ts';
import { clockText, hudText, resultLines } from './wording.ts';

const ENDS = { start: [0, 64, 0], finish: [0, 64, 80] };
const ONE_GATE = createCourse({ ...ENDS, gates: [{ at: [0, 64, 10], width: 3 }] });
const SEVEN_GATES = generateCourse(ENDS, 7);

function stateAfter(...places) {
  const moments = places.map(([along, across], time) => ({ time, along, across }));
  return moments.reduce(moveRider, startRun(ONE_GATE, moments[0])).states[0];
}

function scoreMissing(misses, seconds) {
  const through = SEVEN_GATES.gates.map(({ at }, index) => [at[0] + (index < misses ? 5 : 0), at[2]]);
  const track = [[0, 0], ...through, [0, 80]].map(([x, z]) => ({ time: (seconds * z) / 80, x, z }));
  return scoreOf(runTrack(SEVEN_GATES, track));
}

test.each([
  ['pending before the gate', 'pending', [0, 0], [9.5, 0]],
  ['passed inside the trigger zone', 'passed', [0, 0], [9.6, 0]],
  ['passed just inside a pole', 'passed', [0, -1.49], [20, -1.49]],
  ['missed on a pole', 'missed', [0, 1.5], [20, 1.5]],
  ['pending beside it, within the buffer', 'pending', [0, 3], [11.25, 3]],
  ['missed beyond the buffer', 'missed', [0, 3], [11.26, 3]],
  ['passed by turning back within the buffer', 'passed', [0, 3], [11.2, 3], [10, 0]],
  ['missed for good', 'missed', [0, 3], [12, 3], [12, 0], [8, 0]],
  ['passed for good', 'passed', [0, 0], [10, 0], [10, 5], [20, 5]],
  ['passed sideways', 'passed', [0, 3], [10, 3], [10, -3]],
  ['missed by a track that begins beyond it', 'missed', [15, 0], [5, 0]],
])('a gate is %s', (_, state, ...places) => {
  expect(stateAfter(...places)).toBe(state);
});

test('gates are hot pink, mint green and rock grey', () => {
  const channels = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];
  const [[red, green, blue], grey] = [channels(GATE_COLOURS.passed), channels(GATE_COLOURS.missed)];
  expect(channels(GATE_COLOURS.pending)).toEqual([255, 105, 180]);
  expect(green > blue && blue > red).toBe(true);
  expect(Math.max(...grey) - Math.min(...grey)).toBeLessThan(16);
});

test.each([
  [0, 0],
  [1, 3],
  [2, 6],
  [5, 15],
])('%i missed gates cost %i seconds', (missed, penaltySeconds) => {
  const score = scoreMissing(missed, 40);
  expect(score).toMatchObject({
    passed: 7 - missed,
    missed,
    penaltySeconds,
    finalSeconds: 40 + penaltySeconds,
  });
  expect(hudText(score).penalty).toBe(missed ? `+${penaltySeconds}s` : '');
});

test('01:23.45 with 5 of 7 gates is 01:29.45', () => {
  const score = scoreMissing(2, 83.45);
  expect(hudText(score)).toEqual({ time: '01:23.45', gates: 'GATES: 5/7', penalty: '+6s' });
  expect(resultLines(score)).toEqual(['Gates: 5/7', 'Penalty: +6s', 'Final: 01:29.45']);
});

test.each([
  [0, '00:00.00'],
  [0.29, '00:00.29'],
  [59.999, '00:59.99'],
  [60, '01:00.00'],
  [6000.5, '100:00.50'],
])('%d seconds read %s', (seconds, text) => expect(clockText(seconds)).toBe(text));

test('the clock runs from leaving the start line to crossing the finish line', () => {
  const track = [
    [100, -2],
    [101, 1],
    [102, -5],
    [110, -5],
    [112, 5],
    [119, 75],
    [121, 95],
    [150, 60],
  ];
  const run = runTrack(
    ONE_GATE,
    track.map(([time, z]) => ({ time, x: 0, z })),
  );
  expect([run.isFinished, scoreOf(run).elapsedSeconds]).toEqual([true, 8.5]);
});

test('the finish line settles a gate that is still within its buffer', () => {
  const course = createCourse({ ...ENDS, gates: [{ at: [5, 64, 79.5], width: 3 }] });
  const run = moveRider(startRun(course, { time: 0, along: 0, across: 0 }), {
    time: 1,
    along: 80,
    across: 0,
  });
  expect(run.states).toEqual(['missed']);
});

test('a rider too fast to land in any trigger zone passes just the gates on their line', () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(
      fc.integer(),
      number(0, 7),
      number(-6, 6),
      number(-6, 6),
      number(3, 400),
      (seed, heading, first, last, stride) => {
        const finish = [500 + 200 * Math.cos(heading), 0, -900 + 200 * Math.sin(heading)];
        const course = generateCourse({ start: [500, 0, -900], finish, seed }, 12);
        const lane = laneOf(course);
        const gates = course.gates.map(({ at }) => lane.placeOf(at[0], at[2]));
        const acrossAt = (along) => first + ((last - first) * along) / 200;
        const track = Array.from({ length: Math.ceil(210 / stride) + 1 }, (_, index) => index * stride)
          .filter((along) => gates.every((gate) => Math.abs(gate.along - along) > TRIGGER_DEPTH))
          .map((along) => lane.pointAt({ along, across: acrossAt(along) }))
          .map(([x, , z], time) => ({ time, x, z }));
        const { states } = runTrack(course, track);
        for (const [index, { along, across }] of gates.entries()) {
          // Within the zone's depth, the steepest of these lines drifts 0.03 to either side.
          const margin = 1.5 - Math.abs(acrossAt(along) - across);
          if (Math.abs(margin) > 0.031) expect(states[index]).toBe(margin > 0 ? 'passed' : 'missed');
        }
      },
    ),
  );
});
