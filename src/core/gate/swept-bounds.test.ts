import { expect, test } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { sweptBounds } from './swept-bounds.ts';

// Each gate faces south, from 100,64,100 to 103,68,100.
test.each([
  ['SLIDING', [100, 64, 100], [103, 73, 100]],
  ['DRAWBRIDGE', [100, 60, 96], [103, 68, 104]],
])('the swept bounds of a %s gate', (type, min, max) => {
  expect(sweptBounds(rectangularGate({ type }).leaves[0])).toEqual({ min, max });
});
