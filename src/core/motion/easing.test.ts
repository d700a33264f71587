import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyTiming } from '../../../test/timings.ts';
import { EASING_NAMES, moveOf, otherWay, WAYS, withMove } from '../gate/timing.ts';
import { joiningTick, progressAt } from './clock.ts';
import { cueShareAt, cueTicks } from './cue-ticks.ts';
import { ease } from './easing.ts';

const SEEDED = { seed: 18, numRuns: 200 };

describe('an easing', () => {
  it('has the values that its name says', () => {
    expect(EASING_NAMES.slice(0, 4).map((name) => ease(name, 0.25))).toEqual([0.25, 0.0625, 0.4375, 0.15625]);
    // CSS's `ease`, as browsers give it.
    expect(ease([0.25, 0.1, 0.25, 1], 0.5)).toBeCloseTo(0.8024, 4);
  });

  it('bounces twice, by 16% and then less, and never goes through the floor', () => {
    const values = Array.from({ length: 1001 }, (_, step) => ease('bounce', step / 1000));
    const dips = values.filter((value, at) => value < values[at - 1] && value <= values[at + 1]);
    expect(dips.map((dip) => (1 - dip).toFixed(3))).toEqual(['0.160', '0.026']);
    expect(Math.max(...values)).toBe(1);
  });
});

describe('the clock', () => {
  it('runs from one end to the other, and only a bounce ever turns back', () => {
    const property = fc.property(anyTiming, fc.constantFrom(...WAYS), (timing, way) => {
      const { ticks, easing } = moveOf(timing, way);
      const done = Array.from({ length: ticks + 1 }, (_, tick) => progressAt(timing, way, tick)).map(
        (progress) => (way === 'opening' ? progress : 1 - progress),
      );
      expect([done[0], done.at(-1)]).toEqual([0, 1]);
      expect(done.every((part) => part >= 0 && part <= 1)).toBe(true);
      if (easing !== 'bounce')
        expect(done.every((part, at) => part >= (done[at - 1] ?? 0) - 1e-9)).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  it('takes a gate that turns round onward, by no more than one tick of its new way', () => {
    const property = fc.property(anyTiming, fc.constantFrom(...WAYS), fc.nat(), (timing, way, turn) => {
      const progress = progressAt(timing, way, turn % moveOf(timing, way).ticks);
      const back = otherWay(way);
      const tick = joiningTick(timing, back, progress);
      const sign = back === 'opening' ? 1 : -1;
      const [before, after] = [tick, tick + 1].map((each) => sign * progressAt(timing, back, each));
      expect(before).toBeLessThanOrEqual(sign * progress + 1e-8);
      // The tick on which a bounce lands may already be on its way back up.
      if (moveOf(timing, back).easing !== 'bounce')
        expect(after).toBeGreaterThanOrEqual(sign * progress - 1e-8);
    });
    fc.assert(property, SEEDED);
  });
});

it('closes as it opens until the closing is set, and stores no default', () => {
  const eased = withMove({ durationTicks: 60, tickRate: 1 }, 'opening', { ticks: 80, easing: 'ease-in' });
  expect(moveOf(eased, 'closing')).toEqual({ ticks: 80, easing: 'ease-in', delay: 0 });
  const slammed = withMove(eased, 'closing', { ticks: 10 });
  expect(moveOf(withMove(slammed, 'opening', { ticks: 40 }), 'closing').ticks).toBe(10);
  expect(withMove(slammed, 'closing', { ticks: 80, delay: 0 })).toStrictEqual(eased);
});

describe('a cue', () => {
  const timing = { durationTicks: 20, tickRate: 1, easing: 'ease-in', closeEasing: 'bounce' };

  it('plays at the start, at a progress, on arrival, or again and again', () => {
    const ticks = (cue) => cueTicks(timing, { way: 'opening', ...cue });
    expect([0, 0.25, 1].map((at) => ticks({ at }))).toEqual([[0], [10], [20]]);
    expect(ticks({ at: 0, everyTicks: 6 })).toEqual([0, 6, 12, 18]);
  });

  it('thuds as a bounce first lands', () => {
    expect(cueTicks(timing, { way: 'closing', at: 1 })).toEqual([10]);
  });

  it('stays on the tick that it is dropped on', () => {
    for (let tick = 0; tick <= 20; tick++)
      expect(cueTicks(timing, { way: 'opening', at: cueShareAt(timing, 'opening', tick) })).toEqual([tick]);
  });
});
