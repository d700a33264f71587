import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { BIN, gatewright } from '../../../test/cli.ts';
import { ACCOUNT } from '../../../test/knk-stand-in.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { apiAt, blocksOf, startDialect, wallGate } from '../../../test/servers.ts';
import { readGateFile, writeGateFile } from '../../main/library/gate-files.ts';

function folderOf(gates) {
  const folder = scratchFolder();
  for (const gate of gates) writeGateFile(join(folder, `${gate.id}.gate.json`), gate);
  return folder;
}

function start(args, env) {
  const child = spawn(process.execPath, [BIN, ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  const kill = () => (child.kill('SIGKILL'), once(child, 'close'));
  return { child, kill };
}

async function serve(database) {
  const { child, kill } = start(['serve', '--port', '0', '--db', database]);
  const [line] = await once(child.stdout, 'data');
  return { url: /http:\S+/.exec(line)[0], kill };
}

it('keeps what serve acknowledged through a kill, and names a server that is down', async () => {
  const database = join(scratchFolder(), 'server.sqlite');
  const folder = folderOf([wallGate(0, { place: { district: '', street: '' } })]);
  const first = await serve(database);
  expect(await gatewright(['upload', folder, '--api', first.url])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 created'),
  });
  await first.kill();
  expect(await gatewright(['upload', folder, '--api', first.url])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Is the server running?'),
  });

  const second = await serve(database);
  expect((await apiAt(second.url)('GET gates/1')).body).toMatchObject({ name: 'Gate 0', snapshotCount: 20 });
  await second.kill();
});

it('plans, uploads past a damaged file, downloads and undoes', async () => {
  const { server, proxy, writes } = await startDialect('spec');
  const gates = [wallGate(0), wallGate(1, { name: '../Gate 0', place: { district: '' } })];
  const [folder, output, env] = [folderOf(gates), scratchFolder(), { GATEWRIGHT_HOME: scratchFolder() }];
  writeFileSync(join(folder, 'torn.gate.json'), '{"format":');
  const run = (...args) => gatewright([...args, '--api', proxy.url], env);

  expect(await run('upload', folder, '--dry-run')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/1 create, 2 blocked\n.*--district/),
  });
  expect(writes()).toEqual([]);
  const { code, stdout } = await run(
    'upload',
    folder,
    '--district',
    'harbour',
    '--json',
    '--report',
    join(output, 'report.csv'),
  );
  expect([code, JSON.parse(stdout).rows.map(({ outcome }) => outcome)]).toEqual([
    1,
    ['created', 'created', 'blocked'],
  ]);
  expect(readFileSync(join(output, 'report.csv'), 'utf8')).toContain('Gate 0,created');

  const { rows } = JSON.parse((await run('download', '-o', output, '--json')).stdout);
  expect(rows.map(({ path }) => dirname(path))).toEqual([output, output]);
  expect(blocksOf(rows.map(({ path }) => readGateFile(path)))).toEqual(blocksOf(gates));
  expect([(await run('undo-upload')).code, await server.count()]).toEqual([0, 0]);
  expect((await run('upload')).code).toBe(2);
});

it('offers to create a missing district, and does so only in a real run', async () => {
  const { proxy, writes } = await startDialect('spec');
  const run = (...args) =>
    gatewright(['upload', folderOf([wallGate(0)]), '--api', proxy.url, '--district', 'Uptown', ...args]);
  expect((await run('--dry-run')).stdout).toContain('--create-places creates the district "Uptown".');
  expect([(await run('--dry-run', '--create-places')).code, writes()]).toEqual([0, []]);
  expect(await run('--create-places')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Created the district "Uptown".'),
  });
});

it('logs in once for a run, through a proxy whose headers it never prints', async () => {
  const { server, proxy, upload } = await startDialect('knk');
  await upload([wallGate(0)]);
  server.host.proxyHeaders = { 'X-Id': 'a:b', 'X-Secret': 'sesame' };
  const env = { GATEWRIGHT_PASSWORD: ACCOUNT.password, GATEWRIGHT_HEADERS: 'X-Secret: sesame\n' };
  const run = (...args) => gatewright([...args, '--api', proxy.url, '--login', ACCOUNT.login], env);
  expect(await run('download', '--header', 'X-Id: a:b')).toMatchObject({ code: 0 });
  expect(server.host.attempts).toHaveLength(1);
  expect(await run('download', '--header', 'X-Id sesame')).toMatchObject({
    code: 1,
    stderr: 'gatewright: Write request header 2 as "Name: value".\n',
  });
});

it('finishes a knk upload whose process was killed between two doors', async () => {
  const { server, proxy } = await startDialect('knk');
  const gates = [wallGate(0, { type: 'DOUBLE_DOORS' })];
  const env = { GATEWRIGHT_HOME: scratchFolder(), GATEWRIGHT_PASSWORD: ACCOUNT.password };
  const args = ['upload', folderOf(gates), '--api', proxy.url, '--login', ACCOUNT.login];
  const { kill } = start([...args, '--world-name', 'world'], env);
  await new Promise(
    (reached) =>
      (proxy.fault = ({ line, forward }) =>
        line.endsWith('/bulk')
          ? forward()
              .then(reached)
              .then(() => 'hang')
          : undefined),
  );
  await kill();
  proxy.fault = undefined;
  expect(await gatewright(args, env)).toMatchObject({ code: 0 });
  expect([server.count(), server.blocks()]).toEqual([1, blocksOf(gates)]);
});
