import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE_CASTLE } from '../../../scripts/sample-castle/gates.ts';
import { gatewright } from '../../../test/cli.ts';
import { gateFile, rectangularGate } from '../../../test/gates.ts';
import { scratchFolder } from '../../../test/scratch.ts';

const bridge = rectangularGate({
  type: 'DRAWBRIDGE',
  width: 1,
  height: 2,
  anchor: [-5, -60, 3],
  state: 'oak_log[axis=y]',
});

test('prints a frame in order, with its states turned, and stays open past the end', async () => {
  const stdout = '-5 -60 3 minecraft:oak_log[axis=z]\n-5 -60 4 minecraft:oak_log[axis=z]\n';
  expect(await gatewright(['frame', gateFile(bridge), '--tick', '999'])).toEqual({
    code: 0,
    stdout,
    stderr: '',
  });
});

test('plays knk, and warns where a schematic has no origin', async () => {
  const file = gateFile({ ...bridge, source: { ...bridge.source, kind: 'schematic' } });
  const { stdout, stderr } = await gatewright(['frame', file, '--tick', '60', '--playback', 'knk']);
  expect(stdout).toBe('-5 -60 3 minecraft:oak_log[axis=y]\n-5 -60 4 minecraft:oak_log[axis=z]\n');
  expect(stderr).toContain('no world origin');
});

test('counts ticks from open with --closing, by the closing duration', async () => {
  const gate = rectangularGate({ width: 1, height: 4, anchor: [0, 0, 0] });
  const file = gateFile({ ...gate, timing: { ...gate.timing, closeTicks: 8 } });
  const lowest = async (tick) =>
    Number((await gatewright(['frame', file, '--closing', '--tick', tick])).stdout.split(' ')[1]);
  expect(await Promise.all(['0', '2', '4', '8', '99'].map(lowest))).toEqual([4, 3, 2, 0, 0]);
});

test('warns of a door that jams on itself, and stops it with --jams', async () => {
  const file = join(scratchFolder(), 'doors.gate.json');
  await gatewright(['capture', SAMPLE_CASTLE, '--click', '-9,67,-6', '--playback', 'knk', '-o', file]);
  const frame = (...flags) => gatewright(['frame', file, '--tick', ...flags]);
  const [open, jammed] = [await frame('60'), await frame('60', '--jams')];
  expect(open.stderr).toMatch(/left .* for good on tick 5\. --jams shows that/);
  expect([open, jammed].map(({ stdout }) => stdout.includes('-10 65 -6 '))).toEqual([false, true]);
});

test('takes a negative tick for wrong usage', async () => {
  expect(await gatewright(['frame', gateFile(bridge), '--tick', '-1'])).toMatchObject({
    code: 2,
    stdout: '',
  });
});
