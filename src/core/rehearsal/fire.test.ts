import { describe, expect, it } from 'vitest';
import { attack, hit, rehearse, siege } from '../../../test/rehearsal.ts';
import { burningBlocks } from './fire.ts';
import { burnOf, WEAPONS } from './weapons.ts';

/** The blow itself does nothing, so that all damage is the fire's. */
const burn = (actions, settings = {}, more = {}) =>
  rehearse({
    settings: { isInvincible: false, ...settings },
    assumptions: { hitDamage: 0 },
    players: [{}],
    actions,
    ...more,
  });
const lost = (run, tick = 600) => 500 - run.gateAt(tick).health;

describe('testing scenarios', () => {
  it.each([
    ['flint-and-steel', 0.5, 5, 'flames'],
    ['fire-aspect-1', 1, 5, 'flames'],
    ['fire-aspect-2', 1.5, 5, 'flames-and-smoke'],
    ['lava-bucket', 2, 10, 'lava'],
    ['fire-charge', 1, 5, 'fireball'],
  ])('%s does %d a second for %d seconds, and shows %s', (weapon, rate, seconds, effect) => {
    const run = burn([hit(7, weapon)]);
    expect([lost(run, 26), lost(run, 27), lost(run)]).toEqual([0, rate, rate * seconds]);
    expect([run.gateAt(7).fire.effect, run.ticksOf('extinguished')]).toEqual([effect, [7 + seconds * 20]]);
  });

  it('goes on for the configured duration', () => {
    expect(
      burn([hit(0, 'fire-aspect-1')], { continuousDamageDurationSeconds: 8 }).ticksOf('extinguished'),
    ).toEqual([160]);
  });

  it('restarts the timer on a second hit, and does not stack: hits at 0 s and 2 s burn for 7 s', () => {
    const run = burn([hit(0, 'fire-aspect-1'), hit(40, 'fire-aspect-1')]);
    expect([run.gateAt(40).fire.endsAt - 40, lost(run, 60), lost(run), run.ticksOf('extinguished')]).toEqual([
      100,
      3,
      7,
      [140],
    ]);
  });

  it('lights 3 to 5 blocks, spreads beside them, crackles every 2 seconds, and leaves none alight', () => {
    const counts = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const run = burn([hit(0, 'fire-aspect-2')], {}, { seed });
      const [first, later] = [0, 20].map((tick) => burningBlocks(run.gateAt(tick)).map(({ pos }) => pos));
      const [x, y] = later.at(-1);
      counts.add(first.length);
      expect(new Set(later.map(String)).size).toBe(first.length + 1);
      expect(first.some((pos) => Math.hypot(pos[0] - x, pos[1] - y) < 1.5)).toBe(true);
      expect([run.ticksOf('crackled'), burningBlocks(run.gateAt(100))]).toEqual([[40, 80], []]);
    }
    expect([...counts].sort()).toEqual([3, 4, 5]);
  });

  it.each([
    ['flint-and-steel', 0.75, 6],
    ['fire-aspect-1', 1.5, 12],
    ['fire-aspect-2', 2.25, 18],
  ])(
    'respects the multiplier: at 1.5 for 8 s, %s does %d a second and %d in all',
    (weapon, damagePerSecond, total) => {
      const run = burn([hit(0, weapon)], {
        continuousDamageMultiplier: 1.5,
        continuousDamageDurationSeconds: 8,
      });
      expect(lost(run)).toBe(total);
      expect(burnOf(WEAPONS[weapon].fire, run.gateAt(0).gate.settings)).toEqual({
        damagePerSecond,
        seconds: 8,
        total,
      });
    },
  );
});

it('burns at the strongest rate, and a weaker source never shortens it', () => {
  expect(lost(burn([hit(0, 'lava-bucket'), hit(20, 'flint-and-steel')]))).toBe(20);
  expect(lost(burn([hit(0, 'flint-and-steel'), hit(20, 'lava-bucket')]))).toBe(20.5);
});

it('keeps its beat under hits that come faster than it burns', () => {
  expect(lost(burn([attack(0, 'Ann', { weapon: 'fire-aspect-1' })]), 200)).toBe(10);
});

it('leaves only the blow where continuous damage is off', () => {
  const run = burn(
    [hit(0, 'fire-aspect-2'), hit(20, 'lava-bucket')],
    { allowContinuousDamage: false },
    { assumptions: {} },
  );
  expect([lost(run), run.textsOf('refused')]).toEqual([
    7,
    ['Ann cannot damage Gate: continuous damage is off'],
  ]);
});

it('goes out when the gate falls, or turns invincible again', () => {
  const fallen = burn([hit(0, 'lava-bucket')], { healthMax: 3 });
  expect([fallen.ticksOf('destroyed'), fallen.gateAt(40).fire]).toEqual([[40], null]);
  const actions = [siege(0, 'active'), hit(0, 'lava-bucket'), siege(30, 'cleanup')];
  expect(lost(burn(actions, { isInvincible: true }, { players: [{ team: 'attacker' }] }))).toBe(2);
});
