// Judges a run, whether it is ridden in the window or read from a track.
import type { Course } from './course.ts';
import { laneOf, type Place } from './lane.ts';

export const PENALTY_SECONDS = 3;
/** In blocks down the lane. */
export const MISS_BUFFER = 1.25;
export const TRIGGER_DEPTH = 1;
/** So that a rider who stops exactly on a slanting line has reached it. */
const ROUNDING = 1e-6;

export type GateState = 'pending' | 'passed' | 'missed';

export const GATE_COLOURS: Record<GateState, number> = {
  pending: 0xff69b4,
  passed: 0x6ff2b0,
  missed: 0x7d7f85,
};

/** Where the rider is, at a time in seconds. */
export interface Moment extends Place {
  readonly time: number;
}

export interface Run {
  readonly length: number;
  readonly zones: readonly (Place & { readonly width: number })[];
  /** The same list until a gate changes. */
  readonly states: readonly GateState[];
  readonly rider: Moment;
  /** When the rider was last on or behind the start line with every gate still pending. */
  readonly startedAt: number;
  readonly isFinished: boolean;
}

export interface Score {
  readonly passed: number;
  readonly missed: number;
  readonly gates: number;
  readonly elapsedSeconds: number;
  readonly penaltySeconds: number;
  readonly finalSeconds: number;
}

export function startRun(course: Course, rider: Moment): Run {
  const lane = laneOf(course);
  const zones = course.gates.map(({ at, width }) => ({ ...lane.placeOf(at[0], at[2]), width }));
  const states = zones.map((): GateState => 'pending');
  return moveRider(
    { length: lane.length, zones, states, rider, startedAt: rider.time, isFinished: false },
    rider,
  );
}

/** The rider goes in a straight line, all of which is judged, and stops at the finish line. */
export function moveRider(run: Run, target: Moment): Run {
  if (run.isFinished) return run;
  const from = run.rider;
  const isFinished = target.along >= run.length - ROUNDING;
  const rider = isFinished ? crossing(from, target, run.length) : target;
  const states = run.zones.map((zone, index): GateState => {
    if (run.states[index] !== 'pending') return run.states[index]!;
    if (touches(zone, from, rider)) return 'passed';
    return isFinished || rider.along > zone.along + MISS_BUFFER ? 'missed' : 'pending';
  });
  const isWaiting = from.along <= ROUNDING && run.states.every((state) => state === 'pending');
  return {
    ...run,
    rider,
    isFinished,
    states: states.every((state, index) => state === run.states[index]) ? run.states : states,
    startedAt: isWaiting ? crossing(from, rider, 0).time : run.startedAt,
  };
}

export function scoreOf({ states, rider, startedAt }: Run): Score {
  const missed = states.filter((state) => state === 'missed').length;
  const elapsedSeconds = Math.round((rider.time - startedAt) * 1000) / 1000;
  const penaltySeconds = missed * PENALTY_SECONDS;
  return {
    passed: states.filter((state) => state === 'passed').length,
    missed,
    gates: states.length,
    elapsedSeconds,
    penaltySeconds,
    finalSeconds: Number((elapsedSeconds + penaltySeconds).toFixed(3)),
  };
}

export interface TrackPoint {
  readonly time: number;
  readonly x: number;
  readonly z: number;
}

/** The track has at least one point. Gates that it never reaches are missed. */
export function runTrack(course: Course, track: readonly TrackPoint[]): Run {
  const lane = laneOf(course);
  const moments = track.map(({ time, x, z }) => ({ time, ...lane.placeOf(x, z) }));
  const run = moments.reduce(moveRider, startRun(course, moments[0]!));
  return { ...run, states: run.states.map((state) => (state === 'pending' ? 'missed' : state)) };
}

/** The moment of a step at which it passes a line across the lane, or its end if it does not get there. */
function crossing(from: Moment, to: Moment, along: number): Moment {
  if (to.along <= along || to.along <= from.along) return to;
  const share = Math.max(0, (along - from.along) / (to.along - from.along));
  const between = (key: keyof Moment): number => from[key] + (to[key] - from[key]) * share;
  return { time: between('time'), along: between('along'), across: between('across') };
}

/** Whether any part of a step lies inside the trigger zone, whose edges do not count. */
function touches(zone: Run['zones'][number], from: Place, to: Place): boolean {
  let [enters, leaves] = [0, 1];
  for (const [axis, size] of [
    ['along', TRIGGER_DEPTH],
    ['across', zone.width],
  ] as const) {
    const [offset, step] = [zone[axis] - from[axis], to[axis] - from[axis]];
    if (step === 0) {
      if (Math.abs(offset) >= size / 2) return false;
      continue;
    }
    const edges = [(offset - size / 2) / step, (offset + size / 2) / step];
    enters = Math.max(enters, Math.min(...edges));
    leaves = Math.min(leaves, Math.max(...edges));
  }
  return enters < leaves;
}
