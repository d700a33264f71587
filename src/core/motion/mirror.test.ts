import { expect, test } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { buildLeaves } from '../capture/leaves.ts';
import { placedBlocks } from '../gate/leaf.ts';
import { setLeafMotion } from './edit-motion.ts';

test.each([
  [[0, 1, 0], { axis: [0, 1, 0], degrees: -70 }],
  [[0, 0, 1], { axis: [0, 0, 1], degrees: -70 }],
  [[1, 0, 0], { axis: [1, 0, 0], degrees: 70 }],
])('capture and the editor mirror a hinge along %j alike', (axis, turn) => {
  const gate = rectangularGate({ type: 'DOUBLE_DOORS' });
  const stance = { type: gate.type, facing: gate.facing, pose: 'closed' };
  const given = { hinge: [99.5, 64, 100], axis, degrees: 70 };
  const captured = buildLeaves(gate.leaves.flatMap(placedBlocks), stance, [], given).leaves;
  const edited = setLeafMotion(gate, 0, captured[0].motion).leaves;
  for (const [, right] of [captured, edited])
    expect(right.motion).toEqual({ kind: 'swing', pivot: [1.5, 0, 0], ...turn });
});
