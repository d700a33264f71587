import { expect, test } from 'vitest';
import { gatewright } from '../../../test/cli.ts';
import { gateFile, rectangularGate } from '../../../test/gates.ts';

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

test('takes a negative tick for wrong usage', async () => {
  expect(await gatewright(['frame', gateFile(bridge), '--tick', '-1'])).toMatchObject({
    code: 2,
    stdout: '',
  });
});
