import { describe, expect, it } from 'vitest';
import { gatehouse } from '../../../test/gatehouse.ts';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { attachWorld } from '../capture/attach-world.ts';
import { isBlocking } from '../findings/finding.ts';
import { frameAt } from '../frames/frame.ts';
import { instantIn } from '../frames/sequence.ts';
import { forTarget } from '../gate/targets.ts';
import { applyFix } from './apply-fix.ts';
import { checkGate } from './check-gate.ts';

const errorsOf = (gates, index) => checkGate(gates[index], { neighbours: gates }).filter(isBlocking);
const cellsAt = (gate, at) =>
  frameAt(gate, instantIn(gate, at).tick, 'solid', at.way).blocks.map(({ pos }) => pos.join());

describe('two gates of a structure that share cells', () => {
  it('are sound if they take turns, though one stands in the other’s surroundings', () => {
    const gates = gatehouse();
    expect([errorsOf(gates, 0), errorsOf(gates, 1)]).toEqual([[], []]);
    expect(checkGate(gates[1]).map(({ rule }) => rule)).toContain('jam');
  });

  it('clash on the first tick that has both in one cell', () => {
    const gates = gatehouse({ portcullis: { timing: { durationTicks: 200, closeDelayTicks: 30 } } });
    const [clash] = errorsOf(gates, 1);
    const sharedOn = (tick) => {
      const [mine, theirs] = gates.map((gate) => cellsAt(gate, { way: 'opening', tick }));
      return mine.filter((cell) => theirs.includes(cell)).sort();
    };
    const { first } = clash.ticks;
    expect(clash).toMatchObject({ rule: 'gates-collide', isInSequence: true });
    expect(clash.message).toContain(`On tick ${first} of the structure's opening`);
    expect([sharedOn(first - 1), sharedOn(first)]).toEqual([[], clash.cells.map(String).sort()]);
    expect(errorsOf([gates[0], applyFix(gates[1], clash.fixes[0]).gate], 1)).toEqual([]);
  });

  it('clash while closing, if only the opening takes turns', () => {
    const gates = gatehouse({ portcullis: { timing: { durationTicks: 20, closeTicks: 4 } } });
    const [clash] = errorsOf(gates, 0);
    expect([clash.way, clash.fixes.map(({ label }) => label)]).toEqual(['closing', ['Close after "Bridge"']]);
    expect(errorsOf([applyFix(gates[0], clash.fixes[0]).gate, gates[1]], 0)).toEqual([]);
  });

  it('clash if the sequence is turned round while one is in the other’s way', () => {
    // Their paths cross, and the same one goes first both ways.
    const slide = (id, anchor, step, delay) => {
      const gate = rectangularGate({
        id,
        name: id,
        anchor,
        width: 1,
        height: 1,
        place: { structure: 'Cross' },
        timing: { durationTicks: 8, delayTicks: delay, closeDelayTicks: delay },
      });
      return {
        ...gate,
        leaves: [{ ...gate.leaves[0], motion: { kind: 'slide', step, distance: 4, clip: false } }],
      };
    };
    const gates = [slide('first', [0, 64, 0], [0, 1, 0], 0), slide('second', [-2, 66, 0], [1, 0, 0], 8)];
    const [clash] = errorsOf(gates, 0);
    expect(clash.message).toMatch(/^If it is turned round on tick 11 of the structure's opening/);
    expect(clash.cells).toEqual([[0, 66, 0]]);
  });

  it.each([
    ['on a server that ignores delays', () => gatehouse().map((gate) => forTarget(gate, 'spec'))],
    ['in no structure', () => gatehouse({ both: { place: {} } })],
    [
      'if a trigger works one alone',
      () => gatehouse({ bridge: { triggers: [{ kind: 'click', works: 'gate' }] } }),
    ],
  ])('stand in each other’s way %s', (_, gates) => {
    expect(errorsOf(gates(), 1).map(({ rule }) => rule)).toEqual(['jam', 'gates-collide']);
  });
});

it('finds a jam in a cell that only the closing fills', () => {
  const world = sourceOf([[100, 66, 102], [100, 66, 102], 'stone']);
  const timing = { durationTicks: 1, closeTicks: 10 };
  const gate = attachWorld(rectangularGate({ type: 'DRAWBRIDGE', width: 1, height: 4, timing }), world);
  const [jam] = checkGate(gate);
  expect([jam.rule, jam.way]).toEqual(['jam', 'closing']);
  expect(jam.message).toContain(`on tick ${jam.ticks.first} of closing`);
  expect(frameAt(gate, jam.ticks.first, 'solid', 'closing').blocks.map(({ pos }) => pos)).toContainEqual([
    100, 66, 102,
  ]);
});
