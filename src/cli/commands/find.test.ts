import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SAMPLE_CASTLE, SAMPLE_GATES, STATIC_GATES } from '../../../scripts/sample-castle/gates.ts';
import { gatewright } from '../../../test/cli.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { boxAround } from '../../core/blocks/box.ts';
import { runScan } from '../../core/capture/scan/run-scan.ts';
import { blockCount } from '../../core/gate/gate.ts';
import { listGateFiles, readGateFile, writeGateFile } from '../../main/library/gate-files.ts';
import { openWithNotices } from '../io/source.ts';

// Captured, the stub fills its gateway of 5×6.
const ALL_GATES = Object.values({
  ...SAMPLE_GATES,
  ...STATIC_GATES,
  stub: { ...STATIC_GATES.stub, blockCount: 30 },
});

it('lists the gates of the sample castle and nothing else, best first', async () => {
  const found = JSON.parse((await gatewright(['find', SAMPLE_CASTLE, '--json'])).stdout);
  expect(found).toHaveLength(ALL_GATES.length);
  for (const { type, min, max, blockCount } of ALL_GATES)
    expect(found).toContainEqual(expect.objectContaining({ type, min, max, blockCount }));
  const scores = found.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

it('keeps to a box, and says how to capture what it finds', async () => {
  const { stdout } = await gatewright(['find', SAMPLE_CASTLE, '--from', '-20,0,40', '--to', '0,100,20']);
  expect(stdout).toMatch(/^[\d.]+ +SLIDING +30 blocks from -11,65,31 to -7,70,31 +--click -9,67,31\n$/);
});

async function captureFinds(change = (found) => found) {
  const folder = scratchFolder();
  const found = JSON.parse((await gatewright(['find', SAMPLE_CASTLE, '--json'])).stdout);
  const list = join(folder, 'found.json');
  writeFileSync(list, JSON.stringify(change(found)));
  return { found, folder, ...(await gatewright(['capture', SAMPLE_CASTLE, '--batch', list, '-o', folder])) };
}

it('gives a batch list that captures exactly what it found', async () => {
  const { found, folder, code, stderr } = await captureFinds();
  expect([code, stderr, found.length]).toEqual([0, '', ALL_GATES.length]);
  const world = openWithNotices(SAMPLE_CASTLE).blocks();
  for (const find of found) {
    const gate = readGateFile(join(folder, `Gate at ${find.seed.join(' ')}.gate.json`));
    const { capture } = gate.leaves[0];
    expect(find).toMatchObject({
      type: gate.type,
      facing: gate.facing,
      pose: capture.pose,
      blockCount: blockCount(gate),
      ...boxAround(runScan(world, capture).blocks.map(({ pos }) => pos)),
    });
  }
});

it('warns where a list captures another number of blocks than was found', async () => {
  const { stderr } = await captureFinds((found) => found.map(({ scan, ...rest }) => rest));
  expect(stderr).toContain('It has 8 blocks, but the list says 40.');
});

it('captures each answer as a click would, and a second time makes no twin', async () => {
  const folder = scratchFolder();
  const find = (...flags) => gatewright(['find', SAMPLE_CASTLE, '--capture', folder, ...flags]);
  const found = JSON.parse((await find('--json', '--district', 'Keep')).stdout);
  const gates = found.map(({ path }) => readGateFile(path));
  expect(gates.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Portcullis', 'Portcullis 2', 'Drawbridge']),
  );
  const clicked = join(scratchFolder(), 'clicked.gate.json');
  await gatewright(['capture', SAMPLE_CASTLE, '--click', found[0].seed.join(), '-o', clicked]);
  expect(gates[0].leaves).toEqual(readGateFile(clicked).leaves);

  gates[0] = { ...gates[0], name: 'Mine', timing: { ...gates[0].timing, durationTicks: 99 } };
  rmSync(found[0].path);
  writeGateFile(join(folder, 'sorted', 'mine.gate.json'), gates[0]);
  expect(await find()).toMatchObject({ code: 0, stderr: expect.stringContaining('0 new, 9 already there') });
  const again = listGateFiles([folder]).map(readGateFile);
  expect(new Set(again)).toEqual(new Set(gates));
  expect(again.map(({ place }) => place.district)).toEqual(gates.map(() => 'Keep'));
});

it('writes over no file that is not that gate', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'Portcullis.gate.json'), '{');
  const { stderr } = await gatewright(['find', SAMPLE_CASTLE, '--capture', folder]);
  expect(stderr).toMatch(/Portcullis.gate.json is damaged.*left as it is/);
  expect(readdirSync(folder)).toHaveLength(ALL_GATES.length + 1);
  expect(await gatewright(['find', SAMPLE_CASTLE, '--domain', 'A'])).toMatchObject({ code: 2 });
});
