import type { Timing } from '../gate/gate.ts';

/** The tick whose frame shows at `tick`, counted from closed. Blocks move on every n-th tick and on the last. */
export function frameTick({ durationTicks, tickRate }: Timing, tick: number): number {
  if (tick >= durationTicks) return durationTicks;
  return tick > 0 ? tick - (tick % tickRate) : 0;
}

/** Every tick on which blocks are drawn, from closed to open. */
export function drawnTicks({ durationTicks, tickRate }: Timing): number[] {
  const before = Array.from({ length: Math.ceil(durationTicks / tickRate) }, (_, index) => index * tickRate);
  return [...before, durationTicks];
}

/**
 * How much of a motion is done at a tick: from 0 to 1, or to `whole`.
 * @param whole It is multiplied before the division, so that a result that lies halfway between cells is exact.
 */
export function progressAt(tick: number, duration: number, whole: number = 1): number {
  return (whole * Math.min(duration, Math.max(0, tick))) / duration;
}
