import { expect, test } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { attachWorld } from '../../core/capture/attach-world.ts';
import { checkAfresh, rememberingChecker } from './checker.ts';

test('findings are remembered for an equal gate, and never for another gate, playback or neighbour', () => {
  const free = attachWorld(rectangularGate({ type: 'DOUBLE_DOORS' }), sourceOf());
  const jammed = attachWorld(free, sourceOf([[100, 65, 101], [100, 65, 101], 'stone']));
  const check = rememberingChecker();
  expect(check(free, 'spec')).toBe(check(structuredClone(free), 'spec'));

  const cases = [
    [free, 'spec'],
    [jammed, 'spec'],
    [jammed, 'knk'],
    [jammed, 'knk', [rectangularGate({ id: 'other' })]],
  ];
  const fresh = cases.map((args) => checkAfresh(...args));
  expect(new Set(fresh.map((findings) => JSON.stringify(findings))).size).toBe(4);
  expect(cases.map((args) => check(...args))).toEqual(fresh);
});
