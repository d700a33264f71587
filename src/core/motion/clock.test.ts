import { expect, test } from 'vitest';
import { progressAt } from './clock.ts';

test('progress stops at each end, and is exact halfway between cells', () => {
  expect([-3, 0, 15, 60, 99].map((tick) => progressAt(tick, 60))).toEqual([0, 0, 0.25, 1, 1]);
  expect(progressAt(7, 10, 45)).toBe(31.5);
});
