// How long a gate takes each way, how its speed changes, and how long it waits within its structure.
import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import { z } from 'zod';
import { openObject } from './fields.ts';

export const TICKS_PER_SECOND = 20;
export const MAX_DURATION_TICKS = 10 * 60 * TICKS_PER_SECOND;

export const WAYS = ['opening', 'closing'] as const;
export type Way = (typeof WAYS)[number];

export const EASING_NAMES = ['linear', 'ease-in', 'ease-out', 'ease-in-out', 'bounce'] as const;
export type EasingName = (typeof EASING_NAMES)[number];

const share = z.number().min(0).max(1);
/** A name, or the two handles of a curve as CSS's `cubic-bezier` has them. */
const easingSchema = z.union([z.enum(EASING_NAMES), z.tuple([share, share, share, share])]);
const durationSchema = z.int().min(1).max(MAX_DURATION_TICKS);
const delaySchema = z.int().min(0).max(MAX_DURATION_TICKS);

export const timingSchema = openObject({
  durationTicks: durationSchema.default(60),
  /** Blocks move on every n-th tick. */
  tickRate: durationSchema.default(1),
  easing: easingSchema.optional(),
  /** Without these two, it closes as it opens. */
  closeTicks: durationSchema.optional(),
  closeEasing: easingSchema.optional(),
  /** How long after its structure is set off it starts. */
  delayTicks: delaySchema.optional(),
  closeDelayTicks: delaySchema.optional(),
});

export type Easing = z.infer<typeof easingSchema>;
export type Timing = z.infer<typeof timingSchema>;

/** The timing of one way. */
export interface Move {
  readonly ticks: number;
  readonly easing: Easing;
  readonly delay: number;
}

export function moveOf(timing: Timing, way: Way): Move {
  const { durationTicks, easing = 'linear', delayTicks = 0, closeDelayTicks = 0 } = timing;
  return way === 'opening'
    ? { ticks: durationTicks, easing, delay: delayTicks }
    : {
        ticks: timing.closeTicks ?? durationTicks,
        easing: timing.closeEasing ?? easing,
        delay: closeDelayTicks,
      };
}

/** Changes one way. Defaults are left out, and a closing that was never set goes on following the opening. */
export function withMove(timing: Timing, way: Way, change: Partial<Move>): Timing {
  const { ticks, easing, delay } = { ...moveOf(timing, way), ...change };
  const opening = moveOf(timing, 'opening');
  const changed =
    way === 'opening'
      ? {
          durationTicks: ticks,
          easing: easing === 'linear' ? undefined : easing,
          delayTicks: delay || undefined,
        }
      : {
          closeTicks: ticks === opening.ticks ? undefined : ticks,
          closeEasing: isEqual(easing, opening.easing) ? undefined : easing,
          closeDelayTicks: delay || undefined,
        };
  return omitBy({ ...timing, ...changed }, isUndefined) as Timing;
}

export function otherWay(way: Way): Way {
  return way === 'opening' ? 'closing' : 'opening';
}

/** So many ticks after a gate, or a structure, has started to open or close. */
export interface Instant {
  readonly way: Way;
  readonly tick: number;
}

/** Numbers the ticks of a sweep, which goes through the opening and then the closing. */
export function sweepTick(timing: Timing, way: Way, tick: number): number {
  return way === 'opening' ? tick : timing.durationTicks + 1 + tick;
}

export function instantOf(timing: Timing, swept: number): Instant {
  const closing = swept - sweepTick(timing, 'closing', 0);
  return closing < 0 ? { way: 'opening', tick: swept } : { way: 'closing', tick: closing };
}

export const AT_CLOSED: Instant = { way: 'opening', tick: 0 };

export const AT_OPEN: Instant = { way: 'closing', tick: 0 };
