// The cells that the plugin's own frame code gave for these gates. expected.json says how they were made.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { add } from '../../blocks/position.ts';
import { applyFix } from '../../checks/apply-fix.ts';
import { checkGate } from '../../checks/check-gate.ts';
import { frameAt, playedFrame } from '../../frames/frame.ts';
import { jamsOf } from '../../frames/players.ts';
import { parseGate } from '../../gate/gate-json.ts';
import { originOf } from '../../gate/gate.ts';

const FOLDER = 'test/fixtures/knk-frames';
const read = (file) => readFileSync(join(FOLDER, file), 'utf8');

describe.each(Object.entries(JSON.parse(read('expected.json')).gates))('%s', (file, expected) => {
  const gate = parseGate(read(file));
  const { ticks, closing = {}, states = {}, jams = [] } = expected;
  const blocksAt = (tick, way) =>
    frameAt(gate, Number(tick), 'knk', way)
      .blocks.map(({ pos, state }) => ({ pos: add(pos, originOf(gate)), state }))
      .sort((a, b) => a.pos[0] - b.pos[0] || a.pos[1] - b.pos[1] || a.pos[2] - b.pos[2]);
  const each = (byTick, read) => Object.fromEntries(Object.keys(byTick).map((tick) => [tick, read(tick)]));

  it('has the same cells, states and jams', () => {
    const cellsAt = (tick, way) => blocksAt(tick, way).map(({ pos }) => pos);
    const duration = gate.timing.durationTicks;
    expect(each(ticks, (tick) => cellsAt(tick, 'opening'))).toEqual(ticks);
    expect(each(closing, (frame) => cellsAt(duration - frame, 'closing'))).toEqual(closing);
    expect(each(states, (tick) => blocksAt(tick, 'opening').map(({ state }) => state))).toEqual(states);
    expect(
      jamsOf(gate, 'knk').map(({ way, leaf, tick }) => ({
        way,
        leaf,
        tick: way === 'opening' ? tick : duration - tick,
      })),
    ).toEqual(jams);
  });

  it('is an error exactly if it jams, which each fix clears', () => {
    const findings = checkGate(gate, { playback: 'knk' }).filter(({ rule }) => rule === 'knk-self-jam');
    expect(findings.map(({ severity }) => severity)).toEqual(jams.length > 0 ? ['error'] : []);
    for (const fix of findings.flatMap(({ fixes }) => fixes))
      expect(jamsOf(applyFix(gate, fix).gate, 'knk')).toEqual([]);
  });

  if (jams.length === 0) return;
  it('stays where it jams, while a free leaf goes on', () => {
    const [{ leaf, tick }] = jams;
    const end = gate.timing.durationTicks;
    const of = ({ blocks }, isJammed) => blocks.filter((block) => (block.leaf === leaf) === isJammed);
    const played = playedFrame(gate, { way: 'opening', tick: end }, 'knk');
    expect(of(played, true)).toEqual(of(frameAt(gate, tick, 'knk'), true));
    expect(of(played, false)).toEqual(of(frameAt(gate, end, 'knk'), false));
  });
});
