import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateCourse } from './generate.ts';
import { rideUntil, setControls, startRide } from './ride.ts';
import { scoreOf } from './run.ts';

const COURSE = generateCourse({ start: [0, 64, 0], finish: [0, 64, 100], difficulty: 'hard' }, 7);

/** Each key is heard only after the next frame has been drawn. */
function play(keys, framesPerSecond) {
  let ride = startRide(COURSE);
  const waiting = keys.toSorted((a, b) => a.time - b.time);
  for (let frame = 0; !ride.now.run.isFinished; frame++) {
    const time = frame / framesPerSecond;
    ride = rideUntil(ride, time);
    while (waiting[0]?.time <= time) ride = setControls(ride, waiting[0].time, waiting.shift());
  }
  return ride.now.run;
}

test('a ride plays the same at 3 frames a second as at 60, and stays in the lane', () => {
  const key = fc.record({
    time: fc.integer({ min: -3000, max: 16_000 }).map((milliseconds) => milliseconds / 1000),
    steer: fc.constantFrom(-1, 0, 1),
    pace: fc.constantFrom('brake', 'glide', 'push'),
  });
  fc.assert(
    fc.property(fc.array(key, { maxLength: 30, size: 'max' }), (keys) => {
      const run = play(keys, 60);
      expect(play(keys, 3)).toEqual(run);
      expect(Math.abs(run.rider.across)).toBeLessThanOrEqual(8);
      expect(run.states).not.toContain('pending');
    }),
    { numRuns: 30 },
  );
});

test('pushing is quicker than gliding, and braking slower', () => {
  const [push, glide, brake] = ['push', 'glide', 'brake'].map(
    (pace) => scoreOf(play([{ time: 0, steer: 0, pace }], 3)).elapsedSeconds,
  );
  expect(push).toBeLessThan(glide);
  expect(glide).toBeLessThan(brake);
});

test('a rider who steers for the next gate can pass every gate of a hard course', () => {
  let ride = startRide(COURSE);
  for (let time = 0; !ride.now.run.isFinished; time += 0.1) {
    const { run, sideways } = ride.now;
    const off = (run.zones[run.states.indexOf('pending')]?.across ?? 0) - run.rider.across - sideways / 4;
    ride = setControls(ride, time, { steer: Math.abs(off) < 0.5 ? 0 : Math.sign(off), pace: 'glide' });
  }
  expect(scoreOf(ride.now.run)).toMatchObject({ passed: 7, missed: 0 });
});
