import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attack, away, hit, rehearse, stagedGate, walk } from '../../../test/rehearsal.ts';
import { frameAt, playedFrame } from '../frames/frame.ts';
import { FACINGS } from '../gate/facing.ts';
import { GATE_TYPES, PLAYBACK_NAMES } from '../gate/gate.ts';
import { dashThrough, groundBefore, howLongItHolds } from './answers.ts';

const [open, close] = ['open', 'close'].map((verb) => (tick) => ({ tick, do: verb }));

describe('a gate', () => {
  it('takes its duration each way, turns round mid-move, and swaps regions at the ends', () => {
    const settings = { regionClosedId: 'shut', regionOpenedId: 'wide' };
    const run = rehearse({ settings, actions: [open(0), close(20), open(100), close(200)] });
    expect([run.ticksOf('closed'), run.ticksOf('open'), run.gateAt(25).travel]).toEqual([
      [40, 260],
      [160],
      15,
    ]);
    expect([159, 160, 259, 260].map((tick) => run.gateAt(tick).region)).toEqual([
      'shut',
      'wide',
      'wide',
      'shut',
    ]);
  });

  it('jams under a block, and goes on once it is gone', () => {
    const gate = stagedGate({
      terrain: (x, y, z) => ([x, y, z].join() === '101,71,100' ? 'minecraft:stone' : undefined),
    });
    const run = rehearse({
      gate,
      actions: [open(0), { tick: 100, do: 'setblock', at: [101, 71, 100], block: 'air' }],
    });
    const { travel, position } = run.gateAt(99);
    const top = (tick) => frameAt(gate, tick).blocks.at(-1).pos[1];
    expect([position, top(travel), top(travel + 1), run.ticksOf('open')]).toEqual([
      'jammed',
      70,
      71,
      [160 - travel],
    ]);
  });

  it('jams on a block that is set under it, but not on water', () => {
    const closing = (block) =>
      rehearse({
        entry: { startsOpen: true },
        actions: [{ tick: 0, do: 'setblock', at: [101, 64, 100], block }, close(0)],
      });
    expect(['stone', 'water'].map((block) => closing(block).gateAt(600).position)).toEqual([
      'jammed',
      'closed',
    ]);
  });

  it.each([
    [true, [6000]],
    [false, []],
  ])('with canRespawn %s, respawns on ticks %j', (canRespawn, ticks) => {
    const run = rehearse({
      settings: { healthMax: 7, isInvincible: false, canRespawn },
      durationSeconds: 301,
      players: [{}],
      actions: [hit(0)],
    });
    expect([run.ticksOf('respawned'), run.gateAt(6000).health]).toEqual([ticks, canRespawn ? 7 : 0]);
  });

  it('falls to exactly as many small blows as it has health for', () => {
    const run = rehearse({
      settings: { healthMax: 1, isInvincible: false },
      assumptions: { hitDamage: 0.1 },
      players: [{}],
      actions: [attack(0, 'Ann')],
    });
    expect(run.ticksOf('hit')).toHaveLength(10);
  });
});

describe('a body', () => {
  it('is pushed on the tick before the gate would meet it, to its own side', () => {
    const players = [
      { position: [101, 64, 100.8] },
      { position: [103, 64, 100.2] },
      { position: away(0.31) },
    ];
    const run = rehearse({ entry: { startsOpen: true }, players, actions: [close(0)] });
    const [tick] = run.ticksOf('pushed');
    const bottom = (at) => frameAt(run.gateAt(0).gate, run.gateAt(at).travel).blocks[0].pos[1];
    expect([bottom(tick), bottom(tick + 1), run.ticksOf('pushed'), run.ticksOf('moved-out')]).toEqual([
      66,
      65,
      [tick, tick],
      [],
    ]);
    const [ann, bob, cat] = run.at(600).players.map(({ position }) => position[2]);
    expect([ann > 101.3, bob < 99.7, cat]).toEqual([true, true, 101.31]);
  });

  it('is moved out of a gate that respawns around it', () => {
    const settings = { healthMax: 7, isInvincible: false, respawnRateSeconds: 2 };
    const run = rehearse({ settings, players: [{}], actions: [hit(0), walk(1, 'Ann', [101.5, 64, 100.7])] });
    expect([run.ticksOf('moved-out'), run.at(40).players[0].position]).toEqual([[40], [101.5, 64, 101.5]]);
  });

  it('hops up one block, is stopped by two, and falls as in the game', () => {
    const heights = { 104: 64, 106: 66, 107: 66 };
    const gate = stagedGate({ terrain: (x, y, z) => (y <= heights[z] ? 'minecraft:stone' : undefined) });
    const run = rehearse({
      gate,
      players: [{}, { position: [95, 74, 95] }],
      actions: [walk(0, 'Ann', away(9))],
    });
    expect([run.at(600).players[0].position, run.textsOf('blocked')]).toEqual([
      [102, 64, 105.7],
      ['Ann is stopped by a wall'],
    ]);
    expect(run.textsOf('fell')).toEqual(['Bob falls 10 blocks']);
    expect(74 - run.at(0).players[1].position[1]).toBeCloseTo(0.0784);
  });

  it('is put on the bank of a moat, waits there for the drawbridge, and crosses it', () => {
    const moat = (x, y, z) => (z > 100 && z < 105 && y > 60 && y < 64 ? 'minecraft:water' : undefined);
    const gate = stagedGate({ type: 'DRAWBRIDGE', anchor: [100, 63, 100], terrain: moat });
    const position = groundBefore(rehearse({ gate }).at(0), 0, 3, 0);
    const run = rehearse({ gate, players: [{ position }], actions: [walk(0, 'Ann', away(-4)), open(100)] });
    expect([position, run.textsOf('blocked')[0]]).toEqual([
      [102, 64, 105.5],
      'Ann waits at the edge for Gate',
    ]);
    expect([run.ticksOf('passed').length, run.at(600).players[0].position]).toEqual([1, away(-4)]);
  });

  it('says so where it walks on unknown terrain, and does not fall into it', () => {
    const run = rehearse({ players: [{}], actions: [walk(0, 'Ann', away(40))] });
    expect([run.at(600).players[0].position[1], run.textsOf('note')]).toEqual([
      64,
      [expect.stringContaining('level ground is assumed')],
    ]);
  });

  it('never ends a tick inside a block, whatever the gate does', () => {
    const near = fc
      .tuple(
        fc.integer({ min: 960, max: 1060 }),
        fc.integer({ min: 630, max: 700 }),
        fc.integer({ min: 960, max: 1060 }),
      )
      .map((parts) => parts.map((part) => part / 10));
    const cases = fc.record({
      type: fc.constantFrom(...GATE_TYPES),
      facing: fc.constantFrom(...FACINGS),
      playback: fc.constantFrom(...PLAYBACK_NAMES),
      timing: fc.record({
        durationTicks: fc.integer({ min: 1, max: 40 }),
        tickRate: fc.integer({ min: 1, max: 5 }),
      }),
      walks: fc.array(fc.tuple(near, near), { minLength: 3, maxLength: 3 }),
      turns: fc.array(fc.integer({ min: 0, max: 60 }), { minLength: 2, maxLength: 5 }),
    });
    let shoves = 0;
    const staysClear = ({ walks, turns, ...shape }) => {
      const gate = stagedGate(shape);
      const run = rehearse({
        gate,
        durationSeconds: 4,
        players: walks.map(([position]) => ({ position })),
        actions: [
          ...walks.map(([, to], index) => walk(0, ['Ann', 'Bob', 'Cat'][index], to)),
          ...turns.toSorted((a, b) => a - b).map((tick, index) => [open, close][index % 2](tick)),
        ],
      });
      shoves += run.ticksOf('pushed').length;
      // Against the frames that the viewport draws, not the rehearsal's own tables.
      for (let tick = 0; tick <= 80; tick++) {
        const { blocks } = playedFrame(gate, run.gateAt(tick).shown);
        for (const {
          position: [x, y, z],
        } of run.at(tick).players) {
          const inside = blocks.filter(
            ({ pos }) =>
              Math.abs(pos[0] + 0.5 - x) < 0.799 &&
              Math.abs(pos[2] + 0.5 - z) < 0.799 &&
              pos[1] + 0.999 > y &&
              pos[1] < y + 1.799,
          );
          if (inside.length > 0 || y < 64) throw new Error(`Inside a block on tick ${tick}`);
        }
      }
    };
    fc.assert(fc.property(cases, staysClear), { seed: 8, numRuns: 80 });
    expect(shoves).toBeGreaterThan(5);
  });
});

describe('the answers', () => {
  const holds = (options) => {
    const { scenario } = rehearse(options);
    return howLongItHolds(scenario, scenario.gates[0]);
  };
  const attacker = (weapon) => ({ team: 'attacker', weapon, position: away(12) });

  it('time a gate against its attackers', () => {
    // 72 blows of 7, the first on tick 0.
    expect(holds({ players: [attacker('sword'), { team: 'defender' }] })).toEqual({
      attackers: 1,
      ticks: 71 * 13,
      end: 'destroyed',
    });
    expect(holds({ players: [attacker('sword'), attacker('sword')] }).ticks).toBe(35 * 13);
    expect(holds({ players: [attacker('flint-and-steel')] }).ticks).toBe(1000 * 20);
    expect(
      holds({
        settings: { isSiegeObjective: true },
        assumptions: { hitDamage: 0 },
        players: [attacker('sword')],
      }),
    ).toMatchObject({ ticks: 200, end: 'captured' });
    expect(
      holds({ settings: { allowContinuousDamage: false }, players: [attacker('lava-bucket')] }).end,
    ).toBe('holds');
  });

  it('say from how far a walker gets through a closing gate', () => {
    const dash = (runUp, durationTicks = 60) => {
      const { scenario } = rehearse({
        gate: stagedGate({ timing: { durationTicks } }),
        assumptions: { runUp },
      });
      return dashThrough(scenario, scenario.gates[0]);
    };
    // The gap is two blocks high for about 42 ticks, in which a walker covers 9 blocks.
    expect(dash(5)).toEqual({ runUp: 5, ticks: 24, farthest: expect.toBeOneOf([8, 9]) });
    expect([dash(12).ticks, dash(12, 120).ticks, dash(5, 1).farthest]).toEqual([null, 56, 0]);
  });
});
