import { describe, expect, it } from 'vitest';
import { hit, rehearse, siege, stagedGate } from '../../../test/rehearsal.ts';
import { isLabelShown, labelOf, labelPosition, labelText } from './health-display.ts';

const actions = [hit(10), { tick: 20, do: 'repair' }, siege(30, 'active'), siege(40, 'cleanup')];
const shown = (settings, entry = {}) => {
  const run = rehearse({ settings: { isInvincible: false, ...settings }, entry, players: [{}], actions });
  return [0, 10, 20, 30, 40].map((tick) => Number(isLabelShown(run.gateAt(tick))));
};

describe('testing scenarios: whole, damaged, repaired, besieged, and after', () => {
  it.each([
    ['ALWAYS', [1, 1, 1, 1, 1]],
    ['DAMAGED_ONLY', [0, 1, 0, 0, 0]],
    ['SIEGE_ONLY', [0, 0, 0, 1, 0]],
    ['NEVER', [0, 0, 0, 0, 0]],
  ])('%s', (healthDisplayMode, expected) => expect(shown({ healthDisplayMode })).toEqual(expected));

  it('follows the health on the tick that it changes', () => {
    const run = rehearse({ settings: { isInvincible: false }, players: [{}], actions });
    expect([9, 10, 20].map((tick) => labelOf(run.gateAt(tick))[0].text)).toEqual([
      '[Gate] - 500/500hp - ',
      '[Gate] - 493/500hp - ',
      '[Gate] - 500/500hp - ',
    ]);
  });
});

it('is hidden by its switch, and on an inactive gate', () => {
  expect([...shown({ showHealthDisplay: false }), ...shown({}, { isActive: false })]).not.toContain(1);
});

const base = rehearse({ settings: { isInvincible: false } }).gateAt(0);
const stateOf = (name, health, change = {}, settings = {}) => ({
  ...base,
  gate: { ...base.gate, name, settings: { ...base.gate.settings, ...settings } },
  health,
  ...change,
});

it.each([
  ['§a[Castle Gate] - 480/500hp - §2🟢 OPEN', stateOf('Castle Gate', 480, { position: 'open' })],
  ['§e[Main Portcullis] - 320/500hp - §c🔴 CLOSED', stateOf('Main Portcullis', 320)],
  ['§6[Side Gate] - 150/500hp - §6⚙️ OPENING', stateOf('Side Gate', 150, { position: 'opening' })],
  ['§c[Weak Gate] - 80/500hp - §c🔴 CLOSED', stateOf('Weak Gate', 80)],
  [
    '§4[Broken Gate] - 0/500hp - §4💀 DESTROYED',
    stateOf('Broken Gate', 0, { isDestroyed: true }, { isInvincible: true }),
  ],
  ['§b[Admin Gate] - 500/500hp - §b🛡️ INVINCIBLE', stateOf('Admin Gate', 500, {}, { isInvincible: true })],
  [
    '§a[Besieged] - 500/500hp - §c🔴 CLOSED',
    stateOf('Besieged', 500, { isInSiege: true }, { isInvincible: true }),
  ],
  ['§c[kPlain] - 0.1/500hp - §c🔴 CLOSED', stateOf('§kPlain', 0.01)],
])('writes %s', (text, state) => expect(labelText(state)).toBe(text));

it('changes colour at 75, 50 and 25 percent', () => {
  expect(
    [375, 374.9, 250, 249.9, 125, 124.9].map((health) => labelOf(stateOf('G', health))[0].colour).join(''),
  ).toBe('aee66c');
});

it('stands at the anchor plus half the width, the offset and half the depth', () => {
  expect(labelPosition(base)).toEqual([102, 66, 100.5]);
  const gate = stagedGate({ facing: 'east', settings: { healthDisplayYOffset: 3 } });
  expect(labelPosition(rehearse({ gate }).gateAt(0))).toEqual([100.5, 67, 99]);
});
