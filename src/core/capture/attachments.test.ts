import { describe, expect, it } from 'vitest';
import { archway, bridge, HANGINGS, hiding, SIGN_TEXT } from '../../../test/bridges.ts';
import { linesOf } from '../../../test/motion.ts';
import { AIR } from '../blocks/block-state.ts';
import { applyFix } from '../checks/apply-fix.ts';
import { checkGate } from '../checks/check-gate.ts';
import { dataPack } from '../datapack/data-pack.ts';
import { setGateBlocks } from '../design/edit-blocks.ts';
import { recordWorldEdits, slotEdits } from '../design/world-edits.ts';
import { frameAt } from '../frames/frame.ts';
import { PLAYBACKS } from '../frames/playbacks.ts';
import { parseGate } from '../gate/gate-json.ts';
import { withoutHiding } from '../gate/outline.ts';
import { withoutRigging } from '../gate/rigging.ts';
import { retypeGate } from './capture-gate.ts';
import { recapture } from './recapture.ts';

const fixed = (gate, rule, label, options) => {
  const finding = checkGate(gate, options).find((each) => each.rule === rule);
  return applyFix(
    gate,
    finding.fixes.find((fix) => fix.label.startsWith(label)),
  ).gate;
};
const rulesOf = (gate, options) => checkGate(gate, options).map(({ rule }) => rule);

describe.each([0, 1, 2, 3])('hangings, turned %i times', (quarters) => {
  const onTheWall = [
    [[0, 2, 1], 'wall_torch[facing=east]'],
    [[2, 4, 1], 'lantern[hanging=true]'],
    [[4, 0, 1], 'torch'],
  ];
  const { capture, built, source } = archway({ own: HANGINGS, fixed: onTheWall, quarters });
  const gate = hiding(capture());

  it('go with the leaf only if it holds them', () => {
    expect(linesOf(frameAt(gate, 0).blocks)).toEqual(linesOf(built));
    expect(checkGate(gate, { world: source })).toEqual([]);
    expect(withoutRigging(capture()).leaves).toEqual(archway({ quarters }).capture().leaves);
    expect(recapture(gate, source).leaves).toEqual(gate.leaves);
  });

  it('show for as long as their support does', () => {
    const torches = (tick) => frameAt(gate, tick).blocks.filter(({ state }) => state.includes('torch'));
    expect([0, 12, 24, 36].map((tick) => torches(tick).map(({ pos }) => pos[1]))).toEqual([
      [66],
      [67],
      [68],
      [],
    ]);
  });
});

describe('a hanging', () => {
  const { capture, place, built } = archway({ own: HANGINGS });

  it('that is left out loses its support, until it is added', () => {
    const gate = hiding(capture({ removed: [place([1, 2, 1])] }));
    expect(checkGate(gate)).toMatchObject([{ rule: 'support', cells: [place([1, 2, 1])] }]);
    const added = fixed(gate, 'support', 'Add to the gate');
    expect([checkGate(added), linesOf(frameAt(added, 0).blocks)]).toEqual([[], linesOf(built)]);
  });

  it('goes when its support is removed, and joins when it is placed', () => {
    const gate = setGateBlocks(capture(), [
      { pos: place([1, 2, 0]), state: AIR },
      { pos: place([0, 1, 1]), state: 'minecraft:soul_wall_torch[facing=south]' },
    ]);
    const states = gate.leaves[0].attachments.map(({ state }) => state);
    expect(states.filter((state) => state.includes('torch'))).toEqual([
      'minecraft:soul_wall_torch[facing=south]',
    ]);
  });

  it('stays when the gate changes its type', () => {
    expect(linesOf(frameAt(retypeGate(capture(), 'DOUBLE_DOORS', 'south'), 0).blocks)).toEqual(
      linesOf(built),
    );
  });

  it('is carried by a click, whose hinges it leaves alone', () => {
    const motionsOf = (own) =>
      archway({ own })
        .click()
        .leaves.map(({ anchor, motion }) => [anchor, motion]);
    expect(motionsOf(HANGINGS)).toEqual(motionsOf([]));
    expect(linesOf(frameAt(archway({ own: HANGINGS }).click(), 0).blocks)).toEqual(linesOf(built));
  });

  it('on a raised stub comes down with it', () => {
    const site = archway({
      bottom: 3,
      state: 'iron_bars',
      own: [[[2, 3, 1], 'oak_wall_sign[facing=south]']],
    });
    const gate = site.click();
    expect(linesOf(frameAt(gate, 60).blocks)).toEqual(linesOf(site.built));
    expect(linesOf(frameAt(gate, 0).blocks)).toContain(
      `${site.place([2, 0, 1])} minecraft:oak_wall_sign[facing=south]`,
    );
    expect(checkGate(gate, { world: site.source })).toEqual([]);
    expect(recapture(gate, site.source).leaves).toEqual(gate.leaves);
  });

  it('moves under knk as a plain block', () => {
    expect(linesOf(frameAt(hiding(capture()), 0, 'knk').blocks)).toEqual(linesOf(built));
  });

  it('turns with a door', () => {
    const gate = archway({ own: [HANGINGS[0]], type: 'DOUBLE_DOORS' }).capture();
    expect(linesOf(frameAt(gate, 60).blocks).join()).not.toMatch(/torch\[facing=south/);
  });

  it('on a railing or under a deck is as it was built', () => {
    const own = [
      [[0, 2, 3], 'lantern[hanging=false]'],
      [[2, 1, 2], 'torch'],
      [[2, -1, 3], 'lantern[hanging=true]'],
      [[-1, 0, 3], 'red_wall_banner[facing=west]'],
    ];
    const site = bridge({ rope: null, railing: 'oak_fence', own });
    expect(linesOf(frameAt(site.capture(), 60).blocks)).toEqual(linesOf(site.built));
    expect(rulesOf(site.capture())).not.toContain('jam');
  });
});

describe('an arched gate with no slot', () => {
  const gate = archway().capture();

  it('is offered hiding and carving', () => {
    expect(checkGate(fixed(gate, 'jam', 'Hide behind the wall'))).toEqual([]);
    expect(checkGate(fixed(gate, 'jam', 'Carve'))).toEqual([]);
  });

  it('can have its slot carved while it hides', () => {
    const edits = slotEdits(hiding(gate));
    expect(edits).toEqual(slotEdits(gate));
    expect(checkGate(withoutHiding(recordWorldEdits(hiding(gate), edits)))).toEqual([]);
  });

  it('jams under knk until its corners are carved', () => {
    const knk = { playback: 'knk' };
    expect(PLAYBACKS.knk.caveats(hiding(gate))).toEqual([expect.stringMatching(/arch/)]);
    const carved = fixed(hiding(gate), 'jam', 'Carve out 2 blocks', knk);
    expect(rulesOf(carved, knk)).not.toContain('jam');
  });
});

describe("a sign's text", () => {
  const gate = hiding(archway({ own: HANGINGS }).capture());
  const commandsOf = ({ files }) => [...files.values()].join('');

  it('is set by a data pack whose version can read it', () => {
    expect(commandsOf(dataPack([gate], { gameVersion: '1.21.11' }))).toContain(SIGN_TEXT.snbt);
    const old = dataPack([gate], { gameVersion: '1.20.4' });
    expect(commandsOf(old)).not.toContain('Halt');
    expect(old.warnings).toContainEqual(expect.stringMatching(/text, patterns or skins/));
  });

  it('is lost under knk, which says so', () => {
    const messages = checkGate(gate, { playback: 'knk' }).map(({ rule, message }) => `${rule} ${message}`);
    expect(messages).toContainEqual(expect.stringMatching(/^special-blocks .* Knights and Kings loses them/));
    expect(messages).toContainEqual(expect.stringMatching(/^knk-losses .* text, patterns and skins/));
  });

  it.each([
    '{a:1}\nsay hi',
    '{a:"\n"}',
    '{a:[1,2b]}',
    '{a:300b}',
    `{a:"${'x'.repeat(16_384)}"}`,
    `{a:${'['.repeat(5000)}}`,
  ])('is refused if it is damaged or too long (%#)', (snbt) => {
    const text = JSON.stringify(gate, (key, value) => (key === 'snbt' ? snbt : value));
    expect(() => parseGate(text)).toThrow(/snbt/);
  });
});
