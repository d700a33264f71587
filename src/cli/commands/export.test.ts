import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gatewright } from '../../../test/cli.ts';
import { rectangularGate } from '../../../test/gates.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { blockLines, writeFile, writeWorld } from '../../../test/worlds.ts';
import { readGateFile, writeGateFile } from '../../main/library/gate-files.ts';
import { openSource } from '../../main/sources/open-source.ts';

test('exports a gate, and warns where it has no place in a world', async () => {
  const [gate, output] = ['a.gate.json', 'a.schem'].map((name) => join(scratchFolder(), name));
  writeGateFile(gate, rectangularGate());
  const { code, stderr } = await gatewright(['export', gate, '--format', 'SCHEM', '-o', output]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('no origin')]);
  expect(blockLines(openSource(output))).toHaveLength(20);
});

test('exports a box of a world', async () => {
  const output = join(scratchFolder(), 'a.nbt');
  const start = ['export', writeWorld(), '--format', 'nbt', '-o', output, '--from', '2,14,2'];
  expect((await gatewright(start)).code).toBe(2);
  await gatewright([...start, '--to', '3,17,2']);
  expect(blockLines(openSource(output))).toHaveLength(4);
});

test('a damaged schematic is not mistaken for a gate file', async () => {
  const path = writeFile(join(scratchFolder(), 'cut'), Buffer.of(0x1f, 0x8b, 8, 0));
  const { stderr } = await gatewright(['export', path, '--format', 'nbt', '-o', `${path}.nbt`]);
  expect(stderr).toContain('compressed data is damaged');
});

test.each([
  ['a.json', 'a.json'],
  ['a.json', 'b.gate.json'],
  ['a.json', 'r.0.0.mca'],
])('an export of %s never replaces %s', async (...names) => {
  const folder = scratchFolder();
  const [gate, output] = names.map((name) => join(folder, name));
  for (const path of [gate, output]) writeGateFile(path, rectangularGate());
  const { code } = await gatewright(['export', gate, '--format', 'nbt', '-o', output]);
  expect([code, readGateFile(output)]).toEqual([2, rectangularGate()]);
});
