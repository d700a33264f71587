import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gatehouse } from '../../../test/gatehouse.ts';
import { away, rehearse, siege, stagedGate, walk } from '../../../test/rehearsal.ts';
import { progressOf } from '../frames/sequence.ts';

const LEVER = [99, 65, 101];
const use = (tick, at = LEVER) => ({ tick, do: 'use', at });
const wired = (trigger, more) =>
  stagedGate({ timing: { durationTicks: 20, closeTicks: 10 }, triggers: [trigger], ...more });
const ends = (run) => [run.ticksOf('open'), run.ticksOf('closed')];

describe('a trigger', () => {
  it('that is a lever opens while it is on, in each way’s own time', () => {
    const gate = wired({ kind: 'lever', pos: LEVER }, { autoCloseTicks: 5 });
    expect(ends(rehearse({ gate, actions: [use(0), use(100)] }))).toEqual([[20], [110]]);
  });

  it('that is a button or a click toggles, and the automatic close follows', () => {
    const button = wired({ kind: 'button', pos: LEVER });
    expect(ends(rehearse({ gate: button, actions: [use(0), use(50)] }))).toEqual([[20], [60]]);
    const clicked = wired({ kind: 'click' }, { autoCloseTicks: 40 });
    expect(ends(rehearse({ gate: clicked, actions: [{ tick: 0, do: 'click' }] }))).toEqual([[20], [70]]);
  });

  it.each([
    { kind: 'plate', pos: [102, 64, 103] },
    { kind: 'nearby', range: 3 },
  ])('that is $kind holds the gate open until the player has gone', (trigger) => {
    const run = rehearse({ gate: wired(trigger), players: [{}], actions: [walk(100, 'Ann', away(10))] });
    const [closing] = run.ticksOf('closing');
    expect(ends(run)).toEqual([[20], [closing + 10]]);
    expect(closing).toBeGreaterThan(100);
    expect(closing).toBeLessThan(110);
  });

  it('is locked by a siege, and does nothing on a target that ignores it', () => {
    const lever = { kind: 'lever', pos: LEVER };
    const besieged = rehearse({ gate: wired(lever), actions: [siege(0, 'active'), use(5)] });
    expect(besieged.textsOf('refused')).toEqual(['Gate ignores a lever: the siege locks it']);
    expect(
      rehearse({ gate: wired(lever, { target: 'spec' }), actions: [use(0)] }).ticksOf('opening'),
    ).toEqual([]);
  });
});

describe('a structure', () => {
  const played = (actions, changes) => {
    const gates = gatehouse({
      ...changes,
      portcullis: { triggers: [{ kind: 'button', pos: LEVER }], ...changes?.portcullis },
    });
    return rehearse({ gates: gates.map((gate) => ({ gate })), durationSeconds: 15, actions });
  };

  it('opens and closes by its gates’ delays', () => {
    const run = played([use(0), use(100)]);
    expect([...ends(run), run.ticksOf('jammed')]).toEqual([[20, 50], [130, 140], []]);
  });

  it('turns round at once, and keeps its order', () => {
    expect(played([use(0), use(10)]).ticksOf('closed')).toEqual([11, 15]);
    expect(played([use(0), use(35)]).ticksOf('closed')).toEqual([50, 60]);
  });

  it('jams a gate on another that is still in its way', () => {
    const run = played([use(0)], { portcullis: { timing: { durationTicks: 200 } } });
    expect(run.textsOf('jammed')[0]).toMatch(/^Bridge jams on the block at/);
  });

  it('never jumps or jams, however often it is turned round', () => {
    const bridge = {
      timing: { durationTicks: 30, delayTicks: 20, easing: 'ease-in', closeEasing: 'ease-out' },
    };
    const property = fc.property(fc.uniqueArray(fc.nat(150), { minLength: 2, maxLength: 8 }), (turns) => {
      const run = played(
        turns.map((tick) => use(tick)),
        { bridge },
      );
      const progress = Array.from({ length: 220 }, (_, tick) =>
        run.at(tick).gates.map(({ gate, shown }) => progressOf(gate, shown)),
      );
      const steps = progress
        .slice(1)
        .flatMap((now, tick) => now.map((each, gate) => Math.abs(each - progress[tick][gate])));
      // The portcullis falls by a tenth a tick, and nothing is faster.
      expect(Math.max(...steps)).toBeLessThanOrEqual(0.1 + 1e-9);
      expect(run.ticksOf('jammed')).toEqual([]);
    });
    fc.assert(property, { seed: 18, numRuns: 25 });
  });
});

it('stops a knk door where it jams on itself', () => {
  const doors = stagedGate({ type: 'DOUBLE_DOORS', width: 6, playback: 'knk' });
  const framed = (block) => (block.at[0] === 1 ? { ...block, state: 'minecraft:oak_log' } : block);
  const gate = {
    ...doors,
    leaves: doors.leaves.map((leaf) => ({ ...leaf, blocks: leaf.blocks.map(framed) })),
  };
  const run = rehearse({ gate, actions: [{ tick: 0, do: 'open' }] });
  expect([run.gateAt(500).position, run.gateAt(500).shown.tick]).toEqual(['jammed', 5]);
});
