// The rider that the keyboard steers. It moves in fixed steps, so a ride depends on the keys and never on the frames.
import type { Course } from './course.ts';
import { moveRider, startRun, type Run } from './run.ts';

const STEPS_PER_SECOND = 100;
/** In blocks a second. Braking never stops the rider, so every ride ends. */
const SPEEDS = { brake: 2.5, glide: 7, push: 13, sideways: 7 };
/** The share of the wanted change in speed that one step makes: low, as on ice. */
const GRIP = { forward: 0.015, sideways: 0.05 };
/** The share of the forward speed that is kept in a turn. */
const CARVE = 0.85;

export interface Controls {
  /** -1 is left, and 1 is right. */
  readonly steer: number;
  readonly pace: 'brake' | 'glide' | 'push';
}

export interface Rider {
  readonly run: Run;
  readonly steps: number;
  readonly forward: number;
  readonly sideways: number;
  readonly controls: Controls;
}

export interface Ride {
  readonly laneWidth: number;
  readonly now: Rider;
  /** A key event can arrive after a later frame has been drawn, so the ride is replayed from the previous key event. */
  readonly atLastKey: Rider;
}

export function startRide(course: Course): Ride {
  const run = startRun(course, { time: 0, along: 0, across: 0 });
  const now: Rider = { run, steps: 0, forward: 0, sideways: 0, controls: { steer: 0, pace: 'glide' } };
  return { laneWidth: course.laneWidth, now, atLastKey: now };
}

/** @param seconds Since the start. */
export function rideUntil(ride: Ride, seconds: number): Ride {
  let { now } = ride;
  while (now.steps + 1 <= seconds * STEPS_PER_SECOND && !now.run.isFinished) now = step(now, ride.laneWidth);
  return { ...ride, now };
}

/** @param seconds When the key went down or up. */
export function setControls(ride: Ride, seconds: number, controls: Controls): Ride {
  const now = { ...rideUntil({ ...ride, now: ride.atLastKey }, seconds).now, controls };
  return { ...ride, now, atLastKey: now };
}

function step(rider: Rider, laneWidth: number): Rider {
  const { run, controls } = rider;
  const wanted = SPEEDS[controls.pace] * (controls.steer === 0 ? 1 : CARVE);
  const forward = rider.forward + (wanted - rider.forward) * GRIP.forward;
  const sideways = rider.sideways + (controls.steer * SPEEDS.sideways - rider.sideways) * GRIP.sideways;
  const free = run.rider.across + sideways / STEPS_PER_SECOND;
  const across = Math.min(laneWidth / 2, Math.max(-laneWidth / 2, free));
  const steps = rider.steps + 1;
  return {
    run: moveRider(run, {
      time: steps / STEPS_PER_SECOND,
      along: run.rider.along + forward / STEPS_PER_SECOND,
      across,
    }),
    steps,
    forward,
    sideways: across === free ? sideways : 0,
    controls,
  };
}
