// Any timing that a gate can have, for property tests.
import fc from 'fast-check';
import { EASING_NAMES } from '../src/core/gate/timing.ts';

const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const anyEasing = fc.oneof(fc.constantFrom(...EASING_NAMES), fc.tuple(share, share, share, share));
const ticks = fc.integer({ min: 1, max: 40 });

export const anyTiming = fc.record({
  durationTicks: ticks,
  tickRate: fc.constantFrom(1, 1, 2, 3),
  easing: anyEasing,
  closeTicks: ticks,
  closeEasing: anyEasing,
});
