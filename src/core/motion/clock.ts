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
