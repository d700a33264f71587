import { describe, expect, it } from 'vitest';
import { away, override, rehearse, siege, stagedGate, walk } from '../../../test/rehearsal.ts';
import { explain, parseConditions } from './conditions-text.ts';
import { testPassThrough } from './pass-through-conditions.ts';

const settings = { allowPassThrough: true, passThroughConditions: { requiredPermissions: ['knk.gate.vip'] } };
const vip = (position) => ({ position, permissions: ['knk.gate.vip'] });
// A block every 5 ticks, so that each proximity check finds a round distance.
const assumptions = { walkSpeed: 4 };

describe('testing scenarios', () => {
  it('opens for a player with the permission, at 3 blocks', () => {
    const run = rehearse({
      settings,
      assumptions,
      players: [vip(away(7.9))],
      actions: [walk(0, 'Ann', away(1))],
    });
    expect([run.ticksOf('opening'), run.ticksOf('open'), run.ticksOf('closing')]).toEqual([[25], [85], []]);
  });

  it('does nothing for a player without it, and says why once', () => {
    const run = rehearse({ settings, players: [{ position: away(8) }], actions: [walk(0, 'Ann', away(-8))] });
    expect(run.events.map(({ text }) => text)).toEqual([
      'Gate refuses Ann. Lacks knk.gate.vip',
      'Ann is stopped by Gate',
    ]);
    expect(run.at(600).players[0].position[2]).toBeCloseTo(101.3);
  });

  it('closes 4 seconds after the player who passed is 5 blocks away', () => {
    const actions = [walk(100, 'Ann', away(-9))];
    const run = rehearse({ settings, assumptions, players: [vip(away(1.95))], actions });
    // 1.95 blocks to the gate, 1 through it, and 5 beyond.
    expect([
      run.ticksOf('passed'),
      run.ticksOf('timer'),
      run.ticksOf('closing'),
      run.ticksOf('closed'),
    ]).toEqual([[113], [140], [220], [280]]);
  });

  it('stays open while any authorized player is near, and starts the timer afresh', () => {
    const players = [vip(away(1.9)), vip(away(8.9)), { position: away(1) }];
    const actions = [walk(100, 'Ann', away(-9)), walk(150, 'Bob', away(4.1)), walk(300, 'Bob', away(9))];
    const run = rehearse({ settings, assumptions, players, actions });
    expect([run.ticksOf('timer'), run.ticksOf('closing')]).toEqual([[140, 305], [385]]);
  });

  it('is off during a siege, and back afterwards', () => {
    const actions = [siege(0, 'preparing'), walk(0, 'Ann', away(1)), siege(200, 'cleanup')];
    const run = rehearse({ settings, players: [vip(away(6))], actions });
    expect([run.textsOf('refused'), run.ticksOf('opening')]).toEqual([
      ['Gate refuses Ann. A siege is on'],
      [200],
    ]);
  });
});

describe('the sequence', () => {
  it.each([
    [3, [0]],
    [3.01, []],
  ])('at %d blocks from the edge of a wide gate, opens on ticks %j', (blocks, ticks) => {
    const gate = stagedGate({ width: 12, settings });
    expect(rehearse({ gate, players: [vip(away(blocks, 111.5))] }).ticksOf('opening')).toEqual(ticks);
  });

  it.each([
    [4.99, 0],
    [5.01, 1],
  ])('with the player %d blocks off, closes %d times', (blocks, times) => {
    const run = rehearse({ settings, players: [vip(away(2))], actions: [walk(0, 'Ann', away(blocks))] });
    expect(run.ticksOf('closed')).toHaveLength(times);
  });

  it('finishes opening after the player has gone, then waits its 6 seconds', () => {
    const run = rehearse({
      settings: { ...settings, passThroughDurationSeconds: 6 },
      players: [vip(away(2))],
      actions: [walk(0, 'Ann', away(9))],
    });
    expect([run.ticksOf('open'), run.ticksOf('closing')]).toEqual([[60], [180]]);
  });

  it('reverses a closing gate from where it is', () => {
    const actions = [walk(0, 'Ann', away(6.9)), walk(140, 'Ann', away(2))];
    const run = rehearse({ settings, assumptions, players: [vip(away(2))], actions });
    expect(run.ticksOf('closing')).toEqual([140]);
    expect([run.ticksOf('opening'), run.ticksOf('open')]).toEqual([
      [0, 160],
      [60, 180],
    ]);
  });

  it('yields to an admin until they release it', () => {
    const run = rehearse({
      settings,
      players: [vip(away(2))],
      actions: [override(0, 'close'), override(200, 'off')],
    });
    expect(run.ticksOf('opening')).toEqual([200]);
  });

  it('never moves an inactive gate', () => {
    const run = rehearse({
      settings,
      entry: { isActive: false },
      players: [vip(away(2))],
      actions: [{ tick: 5, do: 'open' }],
    });
    expect(run.events.map(({ text }) => text)).toEqual(['The console cannot open Gate: it is not active']);
  });
});

describe('conditions', () => {
  const conditions = parseConditions(`{
    "minExperience": 1000, "requiredClanId": 5, "minEthicsLevel": 3, "requiredDonatorRank": 1,
    "requiredPermissions": ["knk.gate.vip", "knk.gate.passthrough.<gateId>"],
    "allowedUserIds": [1, 2, 3, 99], "deniedUserIds": [99, 100] }`);
  const gate = {
    id: 7,
    allowPassThrough: true,
    isActive: true,
    isDestroyed: false,
    isInSiege: false,
    conditions,
  };
  const john = {
    id: 123,
    experience: 2500,
    clanId: 5,
    ethicsLevel: 3,
    donatorRank: 1,
    permissions: ['knk.gate.vip', 'knk.gate.passthrough.7'],
  };

  it("gives the specification's two results", () => {
    const jane = testPassThrough(gate, { ...john, experience: 500, clanId: 3 });
    expect([jane.failedConditions, explain(jane)]).toEqual([
      ['minExperience', 'requiredClanId'],
      'XP: 500/1000, Clan: 3/5',
    ]);
    expect(explain(testPassThrough(gate, john))).toBe('All conditions passed');
    expect(testPassThrough(gate, john).evaluationDetails.minExperience).toEqual({
      required: 1000,
      actual: 2500,
      passed: true,
    });
  });

  it.each([
    [{ allowPassThrough: false }, { id: 1 }, 'Pass-through is off'],
    [{ isActive: false }, { id: 1 }, 'The gate is not active'],
    [{ isDestroyed: true }, { id: 1 }, 'The gate is destroyed'],
    [{}, { id: 99 }, 'On the denied list'],
    [{}, { id: 2, experience: 0, permissions: [] }, 'On the allowed list'],
    [{}, { experience: 999 }, 'XP: 999/1000'],
    [{}, { clanId: null }, 'Clan: none/5'],
    [{}, { ethicsLevel: 2 }, 'Ethics: 2/3'],
    [{}, { donatorRank: 0 }, 'Rank: 0/1'],
    [{ id: 8 }, {}, 'Lacks knk.gate.passthrough.8'],
  ])('with %j and %j: %s', (state, traits, reason) => {
    expect(explain(testPassThrough({ ...gate, ...state }, { ...john, ...traits }))).toBe(reason);
  });

  it.each([
    ['{"minEthicsLevel": 6}', /minEthicsLevel: Too big/],
    ['{"allowedUserIds": [1, "2"]}', /allowedUserIds\[1\]/],
    ['{"minExperiance": 5}', /minExperiance/],
    ['[]', /expected object/],
    ['{"minExperience": ', /not valid JSON/],
  ])('refuses %s', (text, message) => expect(() => parseConditions(text)).toThrow(message));

  it('takes a blank text and a null for not set', () => {
    expect([parseConditions(' '), parseConditions('{"requiredClanId": null}')]).toEqual([{}, {}]);
  });

  it('notes a misspelt condition in a gate file', () => {
    expect(rehearse({ settings: { passThroughConditions: { minXp: 1 } } }).textsOf('note')).toEqual([
      'Gate has the unknown condition minXp, which is ignored',
    ]);
  });
});
