import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../test/scratch.ts';

/** Stands in for the system's keyring, which a test machine may not have. */
const keyring = vi.hoisted(() => ({ isAvailable: true, backend: '', isLocked: false }));
vi.mock('electron', () => ({
  safeStorage: {
    isEncryptionAvailable: () => keyring.isAvailable,
    getSelectedStorageBackend: () => keyring.backend,
    encryptString: (text) => Buffer.from(text).reverse(),
    decryptString(bytes) {
      if (keyring.isLocked) throw new Error('Locked');
      return String(bytes.reverse());
    },
  },
}));

const SERVER = { id: 'live', url: 'https://example.org/knk' };
const SECRET = { password: 'correct horse' };
let file;

function restart() {
  vi.resetModules();
  return import('./secrets.ts');
}

beforeEach(() => {
  const home = scratchFolder();
  vi.stubEnv('GATEWRIGHT_HOME', home);
  file = join(home, 'secrets.json');
  Object.assign(keyring, { isAvailable: true, backend: 'gnome_libsecret', isLocked: false });
});

test('a secret is sealed by the keyring, outlasts a restart, and belongs to one origin', async () => {
  (await restart()).keepSecret(SERVER, SECRET);
  const [sealed] = Object.values(JSON.parse(readFileSync(file, 'utf8')));
  expect(atob(sealed)).not.toContain(SECRET.password);

  const { secretOf, hasSecret, forgetSecret } = await restart();
  expect(secretOf({ ...SERVER, url: 'https://example.org' })).toEqual(SECRET);
  for (const url of ['http://example.org/knk', 'https://example.org:8443/knk', 'https://example.com/knk'])
    expect(secretOf({ ...SERVER, url })).toBeUndefined();

  keyring.isLocked = true;
  expect([hasSecret(SERVER), secretOf(SERVER)]).toEqual([true, undefined]);
  forgetSecret(SERVER);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({});
});

const WITHOUT_KEYRING = [
  { isAvailable: false },
  ...(process.platform === 'linux' ? [{ backend: 'basic_text' }] : []),
];

test.each(WITHOUT_KEYRING)('with %o, a secret stays in memory', async (state) => {
  Object.assign(keyring, state);
  const { keepSecret, secretOf, hasKeyring } = await restart();
  keepSecret(SERVER, SECRET);
  expect([hasKeyring(), secretOf(SERVER), existsSync(file)]).toEqual([false, SECRET, false]);
  expect((await restart()).hasSecret(SERVER)).toBe(false);
});
