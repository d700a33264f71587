import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gatewright } from '../../../test/cli.ts';
import { gatehouse } from '../../../test/gatehouse.ts';
import { scenarioText } from '../../../test/rehearsal.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { writeGateFile } from '../../main/library/gate-files.ts';

const SIEGE = 'resources/scenarios/siege.scenario.json';

test('prints the same events on every run, and the answers on request', async () => {
  const [plain, answered] = await Promise.all([
    gatewright(['rehearse', SIEGE]),
    gatewright(['rehearse', SIEGE, '--answers']),
  ]);
  expect(plain).toMatchObject({ code: 0, stderr: '' });
  expect(plain.stdout).toContain('   80    4.00s  siege        The siege is on\n');
  expect(answered.stdout.slice(0, plain.stdout.length)).toBe(plain.stdout);
  expect(answered.stdout).toMatch(
    /Keep doors: It holds for [\d.]+ s against 2 attackers[^]*Assumed: hitDamage 7/,
  );
});

test('prints how the gates end as JSON', async () => {
  const { gates, points } = JSON.parse((await gatewright(['rehearse', SIEGE, '--json'])).stdout);
  expect([points.attacker, gates[1].label]).toEqual([250, '§4[Keep doors] - 0/200hp - §4💀 DESTROYED']);
});

test('names the field whose gate file is missing', async () => {
  const path = join(scratchFolder(), 'lost.scenario.json');
  writeFileSync(path, scenarioText({ gate: 'lost.gate.json' }));
  expect(await gatewright(['rehearse', path])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/gates\[0\]\.gate: Cannot read .*lost\.gate\.json: it does not exist/),
  });
});

test('plays gate files as their structure, with its lever and its cues', async () => {
  const folder = scratchFolder();
  const cues = [{ kind: 'sound', id: 'minecraft:block.anvil.land', way: 'opening', at: 1 }];
  const triggers = [{ kind: 'lever', pos: [99, 65, 103] }];
  const paths = gatehouse({ portcullis: { triggers }, bridge: { cues } }).map((gate) => {
    writeGateFile(join(folder, `${gate.id}.gate.json`), gate);
    return join(folder, `${gate.id}.gate.json`);
  });
  expect((await gatewright(['rehearse', ...paths, '--cues'])).stdout).toMatch(
    /set off by a lever[^]*50 +2.50s +sound +Bridge plays minecraft:block.anvil.land[^]*Portcullis is closed/,
  );
});
