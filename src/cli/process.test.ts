// How the command line behaves as a process: with pipes, full disks, links and signals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, openSync, readFileSync, symlinkSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, gatewright } from '../../test/cli.ts';
import { rectangularGate } from '../../test/gates.ts';
import { scratchFolder } from '../../test/scratch.ts';
import { fingerprint, writeFile, writeWorld } from '../../test/worlds.ts';
import { writeGateFile } from '../main/library/gate-files.ts';

function gateFile(folder = scratchFolder()) {
  const path = join(folder, 'a.gate.json');
  writeGateFile(path, rectangularGate());
  return path;
}

function start(args, { node = [], ...options } = {}) {
  const child = spawn(process.execPath, [...node, BIN, ...args], {
    env: { ...process.env, GATEWRIGHT_HOME: scratchFolder() },
    ...options,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

const ended = async (child) => {
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { code, stderr };
};

test('a reader that stops early does not change the exit code', async () => {
  const folder = scratchFolder();
  gateFile(folder);
  writeFile(join(folder, 'damaged.gate.json'), '{');
  const runs = [
    start(['check', folder]),
    start(['blocks', writeWorld(), '--from', '0,0,0', '--to', '15,15,15']),
  ];
  for (const { stdout } of runs) stdout.destroy();
  expect(await Promise.all(runs.map(ended))).toMatchObject([{ code: 1 }, { code: 0, stderr: '' }]);
});

test.runIf(existsSync('/dev/full')).each([['frame', '--tick', '0'], ['check']])(
  '%s says when its output cannot be written',
  async (command, ...flags) => {
    const child = start([command, gateFile(), ...flags], {
      stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    });
    expect(await ended(child)).toEqual({
      code: 1,
      stderr: 'gatewright: Cannot write the output: the disk is full.\n',
    });
  },
);

test('restore says first that it undoes play', async () => {
  const [world, env] = [writeWorld(), { GATEWRIGHT_HOME: scratchFolder() }];
  await gatewright(['fill', world, '--from', '0,0,0', '--to', '0,0,0', '--block', 'dirt'], env);
  appendFileSync(join(world, 'region/r.0.0.mca'), 'played');
  const { code, stderr } = await gatewright(['restore', world], env);
  expect([code, stderr]).toEqual([0, expect.stringContaining('r.0.0.mca has changed since')]);
});

describe.skipIf(process.platform === 'win32')('with links and signals', () => {
  test('no output replaces a region, a gate or its own source through a link', async () => {
    const world = writeWorld();
    const gate = gateFile(world);
    const linkTo = (target) => {
      const path = join(scratchFolder(), 'out');
      symlinkSync(target, path);
      return path;
    };
    const plain = writeFile(join(world, 'plain.json'), readFileSync(gate));
    const [before, region] = [fingerprint(world), join(world, 'region/r.0.0.mca')];
    for (const target of [region, gate, plain])
      expect((await gatewright(['export', plain, '--format', 'nbt', '-o', linkTo(target)])).code).toBe(2);
    for (const output of [region, linkTo(region)]) {
      const grid = ['--anchor', '0,0,0', '--ref1', '2,0,0', '--ref2', '0,2,0'];
      const { stderr } = await gatewright(['capture', world, ...grid, '-o', output]);
      expect(stderr).toContain('it is part of a world');
    }
    expect(fingerprint(world)).toEqual(before);
  });

  /** Makes the launcher start a child on Electron's Node, as it does on Node 20. */
  const AS_NODE_20 = [
    '--import',
    'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.19.0"})',
  ];

  test('one Ctrl+C counts once, though the launcher gets it too', async () => {
    const server = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void server.close().closeAllConnections());
    await once(server, 'listening');
    const api = `http://127.0.0.1:${server.address().port}`;
    const child = start(['upload', gateFile(), '--api', api], { node: AS_NODE_20, detached: true });
    await once(server, 'request');
    process.kill(-child.pid, 'SIGINT');
    expect(await ended(child)).toEqual({ code: 1, stderr: expect.stringContaining('Cancelled') });
  });

  test('killing the launcher stops a command that never yields', async () => {
    const pipe = join(scratchFolder(), 'pipe.gate.json');
    await once(spawn('mkfifo', [pipe]), 'exit');
    const child = start(['frame', pipe, '--tick', '0'], { node: AS_NODE_20 });
    // Opening returns once the command is reading, which it then does for ever.
    const writer = await open(pipe, 'w');
    onTestFinished(() => writer.close());
    child.kill('SIGKILL');
    // Its output ends only when the last process that holds it has gone.
    expect(await text(child.stdout)).toBe('');
  });
});

test.runIf(process.platform === 'linux')('serve refuses a database whose folder cannot be made', async () => {
  expect(await ended(start(['serve', '--port', '0', '--db', '/proc/nope/x']))).toEqual({
    code: 1,
    stderr: 'gatewright: Cannot write /proc/nope/x: it does not exist.\n',
  });
});

test('serve makes the folder of its database', async () => {
  const database = join(scratchFolder(), 'new/folder/server.sqlite');
  await once(start(['serve', '--port', '0', '--db', database]).stdout, 'data');
  expect(existsSync(database)).toBe(true);
});
