import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE_CASTLE, SAMPLE_GATES } from '../../../scripts/sample-castle/gates.ts';
import { gatewright } from '../../../test/cli.ts';
import { gateFile, rectangularGate, sourceOf } from '../../../test/gates.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { attachWorld } from '../../core/capture/attach-world.ts';
import { checkGate } from '../../core/checks/check-gate.ts';
import { acceptFinding } from '../../core/findings/finding.ts';

const sound = attachWorld(rectangularGate(), sourceOf());
const jammed = attachWorld(rectangularGate(), sourceOf([[101, 71, 100], [101, 71, 100], 'stone']));

test('passes a sound gate', async () => {
  const file = gateFile(sound);
  const stdout = `${file}: "Test gate" (solid): 0 errors, 0 warnings\n`;
  expect(await gatewright(['check', file])).toEqual({ code: 0, stdout, stderr: '' });
});

test('fails a jam, unless it has been accepted', async () => {
  const { code, stdout } = await gatewright(['check', gateFile(jammed), '--playback', 'KNK', '--json']);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    { passed: false, findings: [{ rule: 'jam', cells: [[101, 71, 100]], ticks: { first: 36 } }] },
  ]);
  const accepted = await gatewright(['check', gateFile(acceptFinding(jammed, checkGate(jammed)[0]))]);
  expect(accepted).toMatchObject({ code: 0, stdout: expect.stringContaining('accepted [jam]') });
});

test('checks a folder of gates against each other, past a damaged file', async () => {
  const folder = scratchFolder();
  gateFile(sound, folder);
  gateFile(rectangularGate({ id: 'above', name: 'Above', anchor: [100, 70, 100] }), folder);
  writeFileSync(join(folder, 'bad.gate.json'), '{');
  const { code, stdout, stderr } = await gatewright(['check', folder]);
  expect(code).toBe(1);
  expect(stdout).toContain('error [gates-collide] The gate shares 16 cells with "Above"');
  expect(stderr).toContain('bad.gate.json is damaged');
  expect(stdout).toMatch(/Checked 2 gates: 0 passed, 2 failed \(.*\)\. 1 file could not be checked\.\n$/);
});

test('compares a gate with a world', async () => {
  const file = gateFile(rectangularGate({ anchor: [0, 200, 0] }));
  expect((await gatewright(['check', file, '--world', SAMPLE_CASTLE])).stdout).toContain(
    'destroyed in this world',
  );
});

test("finds a schematic's gate in a world, at its origin", async () => {
  const source = { kind: 'schematic', origin: SAMPLE_GATES.portcullis.min };
  const gate = rectangularGate({ anchor: [0, 0, 0], width: 5, height: 6, state: 'iron_bars', source });
  const [result] = JSON.parse(
    (await gatewright(['check', gateFile(gate), '--world', SAMPLE_CASTLE, '--json'])).stdout,
  );
  expect(result).toMatchObject({ standing: 'closed', passed: true });
  expect(result.findings.filter(({ key }) => !key.startsWith('changed'))).toEqual([]);
});
