// Finds an Electron to run. Plain JavaScript with no dependencies: it runs before anything is built.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ASSEMBLED_VERSION, assembleElectron, canAssemble } from './assemble.js';

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
const executable = EXECUTABLES[process.platform] ?? 'electron';
const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
const assembled = join(cache, 'gatewright', `electron-${ASSEMBLED_VERSION}`);

/** @param {string} path Of an executable. */
export function isAssembled(path) {
  return dirname(path) === assembled;
}

/** @returns {string} The path of the executable. */
export function findElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return join(override, executable);

  const electronPackage = dirname(createRequire(import.meta.url).resolve('electron/package.json'));

  const cached = downloaded(electronPackage) ?? join(assembled, executable);
  if (existsSync(cached)) return cached;

  console.error('Downloading Electron…');
  spawnSync(process.execPath, [join(electronPackage, 'install.js')], { timeout: DOWNLOAD_TIMEOUT_MS });
  const fresh = downloaded(electronPackage);
  if (fresh) return fresh;

  if (!canAssemble()) {
    throw new Error(
      'Electron could not be downloaded. Connect to the internet, or unpack Electron 41 or later ' +
        'and set ELECTRON_OVERRIDE_DIST_PATH to its folder. On Debian, installing micromamba also works.',
    );
  }
  console.error('The download failed. Assembling Electron from Debian and conda-forge packages…');
  assembleElectron(assembled);
  return join(assembled, executable);
}

/**
 * @param {string} electronPackage
 * @returns {string | undefined}
 */
function downloaded(electronPackage) {
  const pathFile = join(electronPackage, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const path = join(electronPackage, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(path) ? path : undefined;
}

/** @returns {string[]} The flags without which a window does not open here. */
export function windowFlags() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

/** @returns {NodeJS.ProcessEnv} Editors' terminals set this variable, and then no window opens. */
export function windowEnvironment() {
  const env = { ...process.env };
  delete env.ELECTRON_RUN_AS_NODE;
  return env;
}
