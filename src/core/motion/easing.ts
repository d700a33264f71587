// How much of a move is done after some share of its time. Both run from 0 to 1.
import bezier from 'bezier-easing';
import { clamp } from 'es-toolkit';
import type { Easing, EasingName } from '../gate/timing.ts';

/** The share of its speed that a bouncing gate keeps. Its first bounce is the square of this, as a share of its travel. */
const REBOUND = 0.4;
/** When it first lands. Two bounces follow, each taking twice its share of the fall's time. */
const LANDING = 1 / (1 + 2 * REBOUND + 2 * REBOUND ** 2);

const NAMED: Record<EasingName, (time: number) => number> = {
  linear: (time) => time,
  'ease-in': (time) => time ** 2,
  'ease-out': (time) => time * (2 - time),
  'ease-in-out': (time) => time ** 2 * (3 - 2 * time),
  bounce(time) {
    const falls = time / LANDING;
    if (falls <= 1) return falls ** 2;
    const [start, speed] = falls <= 1 + 2 * REBOUND ? [1, REBOUND] : [1 + 2 * REBOUND, REBOUND ** 2];
    return 1 - speed ** 2 + (falls - start - speed) ** 2;
  },
};

export type Curve = Exclude<Easing, EasingName>;

/** The handles that give each named easing. A bounce has none, so it gets those of its fall. */
const CURVES: Record<EasingName, Curve> = {
  linear: [0.33, 0.33, 0.67, 0.67],
  'ease-in': [0.33, 0, 0.67, 0.33],
  'ease-out': [0.33, 0.67, 0.67, 1],
  'ease-in-out': [0.33, 0, 0.67, 1],
  bounce: [0.33, 0, 0.67, 0.33],
};

export function curveOf(easing: Easing): Curve {
  return typeof easing === 'string' ? CURVES[easing] : easing;
}

export function ease(easing: Easing, time: number): number {
  if (time <= 0 || time >= 1) return time <= 0 ? 0 : 1;
  return clamp((typeof easing === 'string' ? NAMED[easing] : bezier(...easing))(time), 0, 1);
}

/** The most that has been done so far. A bounce has arrived once it first lands. */
export function furthestEased(easing: Easing, time: number): number {
  return easing === 'bounce' && time >= LANDING ? 1 : ease(easing, time);
}
