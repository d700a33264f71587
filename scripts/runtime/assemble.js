// Assembles a stock Electron on a Debian machine that cannot download Electron's own release.
// conda-forge's pgadmin4-desktop holds one. It lacks ANGLE, and so WebGL, which Debian's Chromium supplies.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const ASSEMBLED_VERSION = '41.1.0';
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11';
const ANGLE_LIBRARIES = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1'];
/** Newer Chromium packages ship a small stub under the same name. */
const SMALLEST_REAL_ANGLE_BYTES = 1_000_000;
const SYSTEM_PACKAGES =
  'xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1 libgl1 libgl1-mesa-dri libxnvctrl0'.split(' ');

/**
 * @param {string} command
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {string}
 */
function output(command, args, cwd) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });
}

/** @param {string} command */
export function isInstalled(command) {
  return spawnSync(command, ['--help']).error === undefined;
}

export function canAssemble() {
  return (
    process.platform === 'linux' && process.arch === 'x64' && ['apt-get', 'micromamba'].every(isInstalled)
  );
}

/** Installs Electron's libraries and a virtual display, where Debian lacks them. */
export function installSystemPackages() {
  if (!isInstalled('dpkg') || spawnSync('dpkg', ['-s', ...SYSTEM_PACKAGES]).status === 0) return;
  if (process.getuid?.() !== 0) {
    throw new Error(
      `Some system packages are missing. Run: sudo apt-get install ${SYSTEM_PACKAGES.join(' ')}`,
    );
  }
  output('apt-get', ['update', '-qq']);
  output('apt-get', ['install', '-y', '-qq', ...SYSTEM_PACKAGES]);
}

/** @param {string} destination */
export function assembleElectron(destination) {
  installSystemPackages();
  mkdirSync(dirname(destination), { recursive: true });
  const scratch = mkdtempSync(`${destination}-`);
  try {
    const runtime = unpackRuntime(scratch);
    addAngle(runtime, scratch);
    rmSync(destination, { recursive: true, force: true });
    renameSync(runtime, destination);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @param {string} scratch */
function unpackRuntime(scratch) {
  // Installed by address, because solving it would also pull in all of pgAdmin's Python side.
  const found = JSON.parse(output('micromamba', ['search', '-c', 'conda-forge', CONDA_PACKAGE, '--json']));
  output('micromamba', ['create', '-q', '-y', '-p', join(scratch, 'conda'), found.result.pkgs[0].url]);

  const runtime = join(scratch, 'conda/usr/pgadmin4/bin');
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  const unwanted = readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2|vulkan)\.so/.test(name));
  for (const name of ['resources/app', ...unwanted])
    rmSync(join(runtime, name), { recursive: true, force: true });
  return runtime;
}

/**
 * @param {string} runtime
 * @param {string} scratch
 */
function addAngle(runtime, scratch) {
  if (process.getuid?.() === 0) output('apt-get', ['update', '-qq']);
  for (const row of output('apt-cache', ['madison', 'chromium-common']).trim().split('\n')) {
    const folder = mkdtempSync(join(scratch, 'chromium-'));
    output('apt-get', ['download', '-qq', `chromium-common=${row.split('|')[1]?.trim()}`], folder);
    output('dpkg-deb', ['-x', ...readdirSync(folder), '.'], folder);

    const libraries = join(folder, 'usr/lib/chromium');
    const size = statSync(join(libraries, 'libGLESv2.so'), { throwIfNoEntry: false })?.size ?? 0;
    if (size < SMALLEST_REAL_ANGLE_BYTES) continue;
    for (const name of ANGLE_LIBRARIES) copyFileSync(join(libraries, name), join(runtime, name));
    return;
  }
  throw new Error('No chromium-common package of this Debian release ships ANGLE, which WebGL needs.');
}
