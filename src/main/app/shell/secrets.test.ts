import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../../test/scratch.ts';

/** Stands in for the system's keyring, which a test machine may not have. */
const keyring = vi.hoisted(() => ({ isAvailable: true, backend: '', isLocked: false }));
const safeStorage = vi.hoisted(() => ({}));
vi.mock('electron', () => ({ safeStorage }));

const encrypt = (text) => Buffer.concat([Buffer.from(keyring.mark), Buffer.from(text).reverse()]);
function decrypt(bytes) {
  if (keyring.isLocked) throw new Error('Locked');
  return String(bytes.subarray(3).reverse());
}
const CALLS = {
  41: { isEncryptionAvailable: () => keyring.isAvailable, encryptString: encrypt, decryptString: decrypt },
  46: {
    isAsyncEncryptionAvailable: async () => keyring.isAvailable,
    encryptStringAsync: async (text) => encrypt(text),
    decryptStringAsync: async (bytes) => ({ result: decrypt(bytes), shouldReEncrypt: false }),
  },
};

const SERVER = { id: 'live', url: 'https://example.org/knk' };
const SECRET = { password: 'correct horse' };
let file;

async function restart(electron) {
  for (const call of Object.keys(safeStorage)) delete safeStorage[call];
  Object.assign(safeStorage, CALLS[electron], { getSelectedStorageBackend: () => keyring.backend });
  vi.resetModules();
  return { ...(await import('./secrets.ts')), ...(await import('./keyring.ts')) };
}

beforeEach(() => {
  const home = scratchFolder();
  vi.stubEnv('GATEWRIGHT_HOME', home);
  file = join(home, 'secrets.json');
  Object.assign(keyring, { isAvailable: true, backend: 'gnome_libsecret', mark: 'v11', isLocked: false });
});

test.each([
  [41, 41],
  [41, 46],
  [46, 46],
])(
  'a secret sealed on Electron %i outlasts a restart on %i, and belongs to one origin',
  async (first, next) => {
    await (await restart(first)).keepSecret(SERVER, SECRET);
    const [sealed] = Object.values(JSON.parse(readFileSync(file, 'utf8')));
    expect(atob(sealed)).not.toContain(SECRET.password);

    const { secretOf, hasSecret, forgetSecret } = await restart(next);
    expect(await secretOf({ ...SERVER, url: 'https://example.org' })).toEqual(SECRET);
    for (const url of ['http://example.org/knk', 'https://example.org:8443/knk', 'https://example.com/knk'])
      expect(await secretOf({ ...SERVER, url })).toBeUndefined();

    keyring.isLocked = true;
    expect([hasSecret(SERVER), await secretOf(SERVER)]).toEqual([true, undefined]);
    forgetSecret(SERVER);
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({});
  },
);

const WITHOUT_KEYRING = [
  { isAvailable: false },
  ...(process.platform === 'linux' ? [{ backend: 'basic_text' }, { mark: 'v10' }] : []),
].flatMap((state) => [
  [state, 41],
  [state, 46],
]);

test.each(WITHOUT_KEYRING)('with %o on Electron %i, a secret stays in memory', async (state, electron) => {
  Object.assign(keyring, state);
  const { keepSecret, secretOf, hasKeyring } = await restart(electron);
  await keepSecret(SERVER, SECRET);
  expect([await hasKeyring(), await secretOf(SERVER), existsSync(file)]).toEqual([false, SECRET, false]);
  expect((await restart(electron)).hasSecret(SERVER)).toBe(false);
});
