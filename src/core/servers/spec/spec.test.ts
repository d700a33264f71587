import { expect, test } from 'vitest';
import { sourceOf } from '../../../../test/gates.ts';
import { add } from '../../blocks/position.ts';
import { captureGate } from '../../capture/capture-gate.ts';
import { closedBounds, GATE_TYPES } from '../../gate/gate.ts';
import { captureSchema } from '../../gate/scan.ts';
import { SPEC } from './spec.ts';

const PLACES = { domain: [], district: [], street: [], npcTemplate: [] };
const pointOf = (text) => Object.values(JSON.parse(text));

/** The grid is drawn from the north, and its anchor is in the air beside the gate. */
function designOf(type, pose = 'closed') {
  const scan = { mode: 'grid', anchor: [14, 64, 5], ref1: [10, 64, 5], ref2: [14, 66, 5], size: [5, 3, 1] };
  const source = sourceOf([[10, 64, 5], [13, 66, 5], 'oak_planks']);
  const capture = captureSchema.parse({ scan, pose });
  const { gate } = captureGate(source, { id: 'a', name: 'A', type, facing: 'south', capture });
  return { gate, scan, design: SPEC.design(gate, { domain: 1, district: 1 }) };
}

test.each(GATE_TYPES)('a %s gate is sent with the grid that captured it, and comes back the same', (type) => {
  const { gate, scan, design } = designOf(type);
  const points = [design.anchorPoint, design.referencePoint1, design.referencePoint2].map(pointOf);
  expect(points).toEqual([scan.anchor, scan.ref1, scan.ref2]);
  expect(design.blocks.map((row) => add(scan.anchor, row))).toContainEqual([10, 64, 5]);
  expect(SPEC.gateOf(design, 'a', PLACES).gate.leaves).toEqual(gate.leaves);

  const moved = SPEC.gateOf({ ...design, anchorPoint: '{"x":114,"y":64,"z":5}' }, 'a', PLACES).gate;
  expect(closedBounds(moved)).toEqual({ min: [110, 64, 5], max: [113, 66, 5] });
  expect(moved.leaves[0].capture).toBeUndefined();
});

test('a grid around the open pose is not sent, since it would not find the closed gate', () => {
  const { design } = designOf('SLIDING', 'open');
  expect([design.anchorPoint, design.referencePoint1].map(pointOf)).toEqual([
    [10, 61, 5],
    [13, 61, 5],
  ]);
});
