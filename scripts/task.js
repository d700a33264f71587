// Every npm script. It installs what is missing first, and uses no shell, so it runs alike on each system.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ASSEMBLED_VERSION, installSystemPackages, isInstalled } from './runtime/assemble.js';
import { findElectron, isAssembled, windowEnvironment, windowFlags } from './runtime/electron.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string[]} commandLine
 * @param {NodeJS.ProcessEnv} [env]
 */
function run([command = '', ...args], env = {}) {
  const result = spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...windowEnvironment(), ...env },
  });
  if (result.error) throw result.error;
  if (result.status !== 0) process.exit(result.status ?? 1);
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/**
 * The command line of an installed package's program.
 * @param {string} name
 * @param {string} [program]
 */
function tool(name, program = name) {
  const folder = join(root, 'node_modules', name);
  const { bin } = readJson(join(folder, 'package.json'));
  return join(folder, typeof bin === 'string' ? bin : bin[program]);
}

/** @param {string[]} args */
function onNode(...args) {
  run([process.execPath, ...args]);
}

/**
 * Electron's Node loads the native modules and runs TypeScript as it is, whatever Node is installed.
 * @param {string[]} args
 */
function onElectronNode(...args) {
  run([findElectron(), ...args], { ELECTRON_RUN_AS_NODE: '1' });
}

/**
 * Runs a program that opens windows, on a virtual display where Linux has no real one.
 * @param {string[]} commandLine
 */
function withDisplay(...commandLine) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) {
    run(commandLine);
    return;
  }
  if (!isInstalled('xvfb-run')) installSystemPackages();
  console.error('There is no display, so the window opens on a virtual one.');
  run(['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...commandLine], {
    GATEWRIGHT_VIRTUAL_DISPLAY: '1',
  });
}

/**
 * @param {string} project
 * @param {string[]} args
 */
function playwright(project, ...args) {
  findElectron();
  withDisplay(
    process.execPath,
    tool('@playwright/test', 'playwright'),
    'test',
    `--project=${project}`,
    ...args,
  );
}

/** The tests start the same programs hundreds of times. */
function cacheCompiledCode() {
  process.env.NODE_COMPILE_CACHE = join(root, '.cache', 'node');
}

/** @param {string} folder */
function install(folder) {
  const complete = Object.entries(readJson(join(folder, 'package-lock.json')).packages).every(
    ([path, wanted]) => !path || wanted.optional || isPresent(join(folder, path), wanted.version),
  );
  if (complete) return;
  const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];
  // A global install from git builds here, and would pass its --global on.
  run([
    ...npm,
    'ci',
    '--global=false',
    '--prefix',
    folder,
    '--include=dev',
    '--ignore-scripts',
    '--loglevel=error',
  ]);
}

/**
 * @param {string} folder
 * @param {string} version
 */
function isPresent(folder, version) {
  const manifest = join(folder, 'package.json');
  return existsSync(manifest) && readJson(manifest).version === version;
}

/** @satisfies {Record<string, (...args: string[]) => unknown>} */
const tasks = {
  build() {
    onNode(tool('electron-vite'), 'build', '--logLevel', 'warn');
  },
  start(...args) {
    tasks.build();
    withDisplay(findElectron(), ...windowFlags(), root, ...args);
  },
  dev() {
    run([process.execPath, tool('electron-vite'), 'dev', '--', ...windowFlags()], {
      ELECTRON_EXEC_PATH: findElectron(),
    });
  },
  lint(...paths) {
    onNode(tool('eslint'), '--max-warnings=0', ...paths);
    onNode(tool('dependency-cruiser', 'depcruise'), 'src');
    onNode(tool('knip'));
  },
  typecheck() {
    for (const project of ['src/core', 'src/renderer', '.']) onNode(tool('typescript', 'tsc'), '-p', project);
  },
  format(...paths) {
    onNode(tool('prettier'), '--log-level=warn', '--cache', '--write', ...(paths.length > 0 ? paths : ['.']));
  },
  unit(...args) {
    cacheCompiledCode();
    onElectronNode(tool('vitest'), 'run', ...args);
  },
  e2e(...args) {
    cacheCompiledCode();
    playwright('app', ...args);
  },
  pictures(...args) {
    tasks.build();
    playwright('pictures', ...args);
  },
  package(...args) {
    tasks.build();
    const electron = findElectron();
    if (!isAssembled(electron)) return onNode(tool('electron-builder'), ...args);
    // With no internet, the installers' tools cannot be downloaded either. A folder needs none.
    const runtime = [`-c.electronDist=${dirname(electron)}`, `-c.electronVersion=${ASSEMBLED_VERSION}`];
    onNode(tool('electron-builder'), '--linux', 'dir', ...runtime, ...args);
    run([
      'tar',
      '-czf',
      'dist/gatewright-linux-x64.tar.gz',
      '-C',
      'dist',
      '--transform=s/^linux-unpacked/gatewright/',
      'linux-unpacked',
    ]);
  },
  'test:install'(...args) {
    playwright('install', ...args);
  },
  async test() {
    // Each of these keeps only one core busy, so they run beside the rest.
    const checks = ['lint', 'typecheck'].map((task) =>
      once(spawn(process.execPath, [fileURLToPath(import.meta.url), task], { stdio: 'inherit' }), 'exit'),
    );
    findElectron();
    onNode(tool('prettier'), '--check', '.');
    tasks.build();
    tasks.unit();
    if ((await Promise.all(checks)).some(([code]) => code !== 0))
      throw new Error('The linters or the type checker found faults, which are listed above.');
    tasks.e2e();
  },
  bench(...args) {
    install(join(root, 'bench'));
    tasks.build();
    // The window's suite needs a display.
    withDisplay(process.execPath, 'scripts/task.js', 'script', 'bench/run.ts', ...args);
  },
  script(...args) {
    onElectronNode(...args);
  },
};

const [name = '', ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(tasks, name)) throw new Error(`Choose one of: ${Object.keys(tasks).join(', ')}.`);
  install(root);
  await tasks[/** @type {keyof typeof tasks} */ (name)](...args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
