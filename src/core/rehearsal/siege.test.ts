import { describe, expect, it } from 'vitest';
import { attack, away, hit, override, rehearse, siege, stagedGate, walk } from '../../../test/rehearsal.ts';

const open = (tick, player) => ({ tick, do: 'open', player });
const attacker = { team: 'attacker' };
const objective = { isSiegeObjective: true };

describe('testing scenarios', () => {
  it('closes and locks the gates as it starts', () => {
    const run = rehearse({
      entry: { startsOpen: true },
      players: [{}],
      actions: [siege(10, 'preparing'), open(100, 'Ann')],
    });
    expect([run.ticksOf('closed'), run.textsOf('refused')]).toEqual([
      [70],
      ['Ann cannot open Gate: the siege locks it'],
    ]);
  });

  it('lets an objective be captured and recaptured, for points', () => {
    const players = [attacker, { team: 'defender', position: away(-9) }];
    const actions = [siege(0, 'active'), walk(250, 'Ann', away(9)), walk(300, 'Bob', away(-2))];
    const run = rehearse({ settings: objective, players, actions });
    expect(run.gateAt(100).capture).toBeCloseTo(0.5);
    expect(run.textsOf('captured')).toEqual(['The attackers capture Gate', 'The defenders recapture Gate']);
    // Bob is in range after 4 blocks, which take 19 ticks.
    expect([run.ticksOf('opening'), run.ticksOf('open'), run.ticksOf('closing')]).toEqual([
      [200],
      [260],
      [518],
    ]);
    expect(run.at(600).points).toEqual({ attacker: 100, defender: 100 });
  });

  it('lets an obstacle be destroyed though it is invincible, and keeps it down', () => {
    const settings = { healthMax: 70, respawnRateSeconds: 1 };
    const actions = [siege(0, 'active'), attack(0, 'Ann'), walk(200, 'Ann', away(-4)), siege(400, 'cleanup')];
    const run = rehearse({ settings, players: [attacker], actions });
    expect([run.ticksOf('destroyed'), run.ticksOf('captured'), run.ticksOf('respawned')]).toEqual([
      [117],
      [],
      [420],
    ]);
    expect([run.at(117).points.attacker, run.textsOf('passed')]).toEqual([150, ['Ann passes through Gate']]);
  });

  it('lets an admin force a gate open and shut', () => {
    const run = rehearse({ actions: [siege(0, 'active'), override(10, 'open'), override(100, 'close')] });
    expect([run.ticksOf('open'), run.ticksOf('closed')]).toEqual([[70], [160]]);
  });

  it('unlocks the gates as it ends, and clears the override', () => {
    const actions = [siege(0, 'active'), override(5, 'on'), siege(50, 'cleanup'), open(60, 'Ann'), hit(70)];
    const run = rehearse({ players: [attacker], actions });
    expect([run.ticksOf('opening'), run.textsOf('refused')]).toEqual([
      [60],
      ['Ann cannot damage Gate: it is invincible outside a siege'],
    ]);
  });
});

describe('damage', () => {
  it.each([
    ['attacker', 7 + 5],
    ['defender', 3.5 + 2.5],
    ['spectator', 0],
  ])('from a %s is %d, fire included', (team, lost) => {
    const run = rehearse({ players: [{ team }], actions: [siege(0, 'active'), hit(0, 'fire-aspect-1')] });
    expect(run.gateAt(600).health).toBe(500 - lost);
  });

  it('needs one permission in a siege, and another outside it', () => {
    const players = [
      { ...attacker, permissions: ['knk.gate.damage'] },
      { ...attacker, permissions: ['knk.siege.attack.gate'] },
    ];
    const both = (tick) => [hit(tick), hit(tick, 'sword', 'Bob')];
    const run = rehearse({
      settings: { isInvincible: false },
      players,
      actions: [...both(0), siege(20, 'active'), ...both(20)],
    });
    expect(run.textsOf('hit')).toEqual([
      'Ann hits Gate for 7, leaving 493',
      'Bob hits Gate for 7, leaving 486',
    ]);
  });
});

describe('an objective', () => {
  const capturedOn = (actions, players = [attacker], more = {}) =>
    rehearse({ settings: objective, players, actions, ...more }).ticksOf('captured');

  it('cannot be taken while the siege is prepared, a defender is there, or an admin holds it', () => {
    expect(capturedOn([siege(0, 'preparing')])).toEqual([]);
    expect(capturedOn([siege(0, 'active')], [attacker, { team: 'defender' }])).toEqual([]);
    expect(capturedOn([siege(0, 'active'), override(0, 'on')])).toEqual([]);
  });

  it('is taken sooner when it is damaged', () => {
    expect(capturedOn([siege(0, 'active'), hit(0)], [attacker], { assumptions: { hitDamage: 250 } })).toEqual(
      [150],
    );
  });

  it('loses its progress when the attackers leave', () => {
    const run = rehearse({
      settings: objective,
      players: [attacker],
      actions: [siege(0, 'active'), walk(100, 'Ann', away(9))],
    });
    expect([run.gateAt(300).capture, run.ticksOf('captured')]).toEqual([0, []]);
  });

  it('opens at once where the siege is not animated', () => {
    const run = rehearse({
      settings: { ...objective, animateDuringSiege: false },
      players: [attacker],
      actions: [siege(0, 'active')],
    });
    expect([run.ticksOf('opening'), run.ticksOf('open'), run.gateAt(200).travel]).toEqual([[], [200], 60]);
  });
});

it('gives the gates to the winner', () => {
  const actions = [siege(0, 'active'), siege(10, 'victory'), open(20, 'Ann'), open(30, 'Bob')];
  const run = rehearse({ players: [attacker, { team: 'defender' }], actions });
  expect([run.textsOf('refused'), run.ticksOf('opening')]).toEqual([
    ['Ann cannot open Gate: the defenders control it'],
    [30],
  ]);
});

it('refuses an override of a gate that allows none, and clears one on destruction', () => {
  expect(
    rehearse({
      settings: { isOverridable: false },
      actions: [siege(0, 'active'), override(1, 'open')],
    }).ticksOf('opening'),
  ).toEqual([]);
  const run = rehearse({
    settings: { healthMax: 1 },
    players: [attacker],
    actions: [siege(0, 'active'), override(0, 'on'), hit(5)],
  });
  expect([run.gateAt(4).isOverridden, run.gateAt(5).isOverridden]).toEqual([true, false]);
});

it("takes the gates in the siege's order, and passes over those outside it", () => {
  const at = (id, x, more = {}) => ({
    gate: stagedGate({ id, name: id, anchor: [x, 64, 100], settings: { healthMax: 7 } }),
    ...more,
  });
  const gates = [at('far', 112), at('bystander', 106, { joinsSiege: false }), at('near', 100)];
  const run = rehearse({
    gates,
    players: [attacker],
    actions: [siege(0, 'active'), attack(0, 'Ann'), siege(500, 'victory')],
  });
  expect([run.textsOf('destroyed'), run.at(500).siege.winner]).toEqual([
    ['far is destroyed', 'near is destroyed'],
    'attacker',
  ]);
});

describe('guards', () => {
  const guardSpawnLocations = [
    { x: 100, y: 64, z: 95, yaw: 180 },
    { x: 105, y: 64, z: 95 },
  ];
  const settings = { isInvincible: false, guardCount: 3, guardSpawnLocations };
  const guardsAt = (run, ...ticks) => ticks.map((tick) => run.at(tick).guards.length);

  it('spawn one for each 10% lost, as from 500 to 450, up to their count', () => {
    const run = rehearse({
      settings,
      assumptions: { hitDamage: 25, hitIntervalTicks: 10 },
      players: [{}],
      actions: [attack(0, 'Ann')],
    });
    expect([run.gateAt(10).health, ...guardsAt(run, 9, 10, 29, 30, 150)]).toEqual([450, 0, 1, 1, 2, 3]);
  });

  it('all spawn as a siege starts, at their points in turn, and leave after it', () => {
    const run = rehearse({ settings, actions: [siege(10, 'preparing'), siege(50, 'cleanup')] });
    expect(guardsAt(run, 9, 10, 50)).toEqual([0, 3, 0]);
    expect(run.at(49).guards.map(({ position, yaw }) => [position[0], yaw])).toEqual([
      [100, 180],
      [105, 0],
      [100, 180],
    ]);
  });

  it('spawn on command, unless their count is 0', () => {
    const actions = [{ tick: 5, do: 'guards' }];
    expect(guardsAt(rehearse({ settings, actions }), 4, 5)).toEqual([0, 3]);
    expect(guardsAt(rehearse({ settings: { ...settings, guardCount: 0 }, actions }), 5)).toEqual([0]);
  });
});
