import { describe, expect, it } from 'vitest';
import { SAMPLE_CASTLE, SAMPLE_GATES } from '../../../scripts/sample-castle/gates.ts';
import { corpusPath, hasCorpus } from '../../../test/corpus.ts';
import { openSource } from '../../main/sources/open-source.ts';
import { cellAt } from '../blocks/block-source.ts';
import { nameOf } from '../blocks/block-state.ts';
import { captureGate } from '../capture/capture-gate.ts';
import { inferCapture } from '../capture/infer/infer.ts';
import { standingOf } from '../design/standing.ts';
import { isBlocking } from '../findings/finding.ts';
import { frameAt } from '../frames/frame.ts';
import { PLAYBACK_NAMES } from '../gate/gate.ts';
import { setLeafMotion } from '../motion/edit-motion.ts';
import { applyFix } from './apply-fix.ts';
import { checkGate } from './check-gate.ts';

function clicked(path, click, { camera, motion } = {}) {
  const source = openSource(path);
  const world = source.blocks();
  const { capture, type, facing } = inferCapture(world, click, camera);
  const request = { id: 'real', name: 'Real gate', capture, type, facing, motion, info: source.info };
  return { world, gate: captureGate(world, request).gate };
}

describe('the sample castle', () => {
  const { thinDrawbridge, ...others } = SAMPLE_GATES;

  it.each(Object.values(SAMPLE_GATES))('has nothing wrong with its $name', ({ click, camera }) => {
    const { gate, world } = clicked(SAMPLE_CASTLE, click, { camera });
    expect([checkGate(gate), checkGate(gate, { world })]).toEqual([[], []]);
  });

  it.each(Object.values(others).filter(({ type }) => type !== 'DOUBLE_DOORS'))(
    'could upload its $name to a knk server',
    ({ click, camera }) => {
      const findings = checkGate(clicked(SAMPLE_CASTLE, click, { camera }).gate, { playback: 'knk' });
      expect(findings.filter(isBlocking)).toEqual([]);
      expect(findings.length).toBeLessThanOrEqual(2);
    },
  );

  it('has doors that knk would jam on tick 5, until one click mends them', () => {
    const { click, camera } = Object.values(others).find(({ type }) => type === 'DOUBLE_DOORS');
    const { gate } = clicked(SAMPLE_CASTLE, click, { camera });
    const errorsOf = (each) => checkGate(each, { playback: 'knk' }).filter(isBlocking);
    const [jam, ...rest] = errorsOf(gate);
    expect([jam.rule, jam.ticks.first, jam.fixes.length, rest]).toEqual(['knk-self-jam', 5, 2, []]);
    for (const fix of jam.fixes) expect(errorsOf(applyFix(gate, fix).gate)).toEqual([]);
  });

  it('has a diagonal bridge that knk would drive into the bank, until one click mends it', () => {
    const { gate } = clicked(SAMPLE_CASTLE, thinDrawbridge.click, thinDrawbridge);
    const [jam] = checkGate(gate, { playback: 'knk' });
    expect([jam.rule, jam.fixes[0].label]).toEqual(['jam', 'Send the designed open pose']);
    expect(checkGate(applyFix(gate, jam.fixes[0]).gate, { playback: 'knk' })).toEqual([]);
  });
});

describe.skipIf(!hasCorpus)('a real gatehouse', () => {
  const closed = (motion) => clicked(corpusPath('structures/gatehouse-closed.nbt'), [13, 4, 8], { motion });
  const open = () => clicked(corpusPath('structures/gatehouse-open.nbt'), [13, 7, 8]);
  const named = (gate, tick, playback) =>
    frameAt(gate, tick, playback).blocks.map(({ pos, state }) => [pos, nameOf(state)]);

  it.each(PLAYBACK_NAMES)('raised by 3 with %s, has the portcullis of its open twin', (playback) => {
    const [{ gate }, twin] = [closed({ travel: 3 }), open()];
    const raised = named(gate, 60, playback);
    expect(raised).toHaveLength(49);
    expect(raised).toEqual(raised.map(([pos]) => [pos, nameOf(cellAt(twin.world, pos))]));
    expect(raised).toEqual(named(twin.gate, 60, playback));
    expect(named(twin.gate, 0, playback)).toEqual(named(gate, 0, playback));
  });

  it('is recognised as open in its twin', () => {
    const [{ gate }, { world }] = [closed({ travel: 3 }), open()];
    expect(standingOf(gate, world).pose).toBe('open');
    expect(checkGate(gate, { world }).map(({ rule }) => rule)).toEqual(['opening']);
  });

  it('has room to rise by 5, but not by its own height unless it hides', () => {
    const { gate } = closed();
    expect(checkGate(gate)).toEqual([]);
    const [jam] = checkGate(setLeafMotion(gate, 0, { ...gate.leaves[0].motion, hide: false }));
    expect(jam.cells.map(([, y]) => y)).toEqual(Array(7).fill(13));
    expect(jam.fixes.at(-1).label).toBe('Stop after 5 blocks');
  });
});
