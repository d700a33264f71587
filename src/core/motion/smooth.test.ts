import { expect, test } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { progressAt } from './clock.ts';
import { setLeafMotion } from './edit-motion.ts';
import { smoothBlocks, stepsSlid } from './smooth.ts';

test('drawn smoothly, a row that hides shows until it has wholly left the opening', () => {
  const plain = rectangularGate({ width: 3, height: 4, timing: { durationTicks: 40 } });
  const hiding = setLeafMotion(plain, 0, { ...plain.leaves[0].motion, hide: true });
  const shown = (gate) =>
    [0, 9.5, 10, 39.5, 40].map(
      (tick) =>
        smoothBlocks(
          gate.leaves[0],
          gate.facing,
          stepsSlid(gate, 0, progressAt(gate.timing, 'opening', tick)),
        ).length,
    );
  expect(shown(hiding)).toEqual([12, 12, 9, 3, 0]);
  expect(shown(plain)).toEqual([12, 12, 12, 12, 12]);
});
