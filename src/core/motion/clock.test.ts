import { expect, test } from 'vitest';
import { progressAt, partOf } from './clock.ts';

test('progress stops at each end, and is exact halfway between cells', () => {
  const linear = (durationTicks, tick) => progressAt({ durationTicks, tickRate: 1 }, 'opening', tick);
  expect([-3, 0, 15, 60, 99].map((tick) => linear(60, tick))).toEqual([0, 0, 0.25, 1, 1]);
  expect(partOf(45, linear(10, 7))).toBe(31.5);
});
