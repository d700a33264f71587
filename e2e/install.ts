// `npm run test:install`: each way of installing gives a working gatewright outside the checkout.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { SAMPLE_CASTLE } from '../scripts/sample-castle/gates.ts';

const CHECKOUT = resolve('.');
let folder: string;

test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'gatewright-install-'))));
test.afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

function npm(args: string[], cwd = folder, env = {}) {
  execFileSync(process.execPath, [process.env.npm_execpath!, '--loglevel=error', ...args], {
    cwd,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
}

function installFrom(source: string) {
  // better-sqlite3 ships its binaries. Its install script would look for a compiler all the same.
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': false } }),
  );
  npm(['install', source]);
  return [process.execPath, join(folder, 'node_modules/gatewright/bin/gatewright.js')];
}

function options() {
  return { cwd: folder, env: { ...process.env, GATEWRIGHT_HOME: join(folder, 'home') } };
}

async function expectToCaptureAndUpload([program, ...before]: string[]) {
  const gatewright = (...args: string[]) =>
    execFileSync(program, [...before, ...args], { ...options(), encoding: 'utf8' });
  cpSync(SAMPLE_CASTLE, join(folder, 'castle'), { recursive: true });
  gatewright('capture', 'castle', '--seed', '-9,67,31', '-o', 'portcullis.gate.json');
  expect(gatewright('frame', 'portcullis.gate.json', '--tick', '60').match(/iron_bars/g)).toHaveLength(30);
  gatewright('fill', 'castle', '--from', '0,120,0', '--to', '0,120,0', '--block', 'stone');
  expect(gatewright('blocks', 'castle', '--from', '0,120,0', '--to', '0,120,0')).toBe(
    '0 120 0 minecraft:stone\n',
  );

  const server = spawn(program, [...before, 'serve', '--port', '0'], options());
  try {
    const [api] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
    gatewright('upload', 'portcullis.gate.json', '--api', api);
    expect(await (await fetch(new URL('/api/gates/1/snapshots', api))).json()).toHaveLength(30);
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}

/** Only the page can ask for a world to be opened, which puts it on the recent list. */
async function expectToOpenWindow([program, ...before]: string[]) {
  const settings = join(folder, 'home/settings.json');
  const window = spawn(program, [...before, './castle'], { ...options(), detached: true, stdio: 'ignore' });
  try {
    await expect
      .poll(() => existsSync(settings) && readFileSync(settings, 'utf8').includes('Sample castle'))
      .toBe(true);
  } finally {
    process.kill(process.platform === 'win32' ? window.pid! : -window.pid!, 'SIGKILL');
  }
}

test('the npm tarball', async () => {
  npm(['pack', '--pack-destination', folder], CHECKOUT);
  const gatewright = installFrom(`./${readdirSync(folder)[0]}`);
  await expectToCaptureAndUpload(gatewright);
  await expectToOpenWindow(gatewright);
});

test('a git URL of the last commit', async () => {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  const gatewright = installFrom(`git+${pathToFileURL(CHECKOUT)}#${commit}`);
  await expectToCaptureAndUpload(gatewright);
  await expectToOpenWindow(gatewright);
});

test('the Linux desktop build', async () => {
  test.skip(process.platform !== 'linux', 'It is built on Linux.');
  npm(['run', 'package'], CHECKOUT);
  const app = join(folder, 'app');
  cpSync('dist/linux-unpacked', app, { recursive: true });
  await expectToCaptureAndUpload([join(app, 'resources/bin/gatewright')]);
  const results = join(folder, 'results');
  npm(['run', 'e2e', '--', 'main-job', 'security', '--output', results], CHECKOUT, {
    GATEWRIGHT_E2E_APP: join(app, 'gatewright'),
  });
});
