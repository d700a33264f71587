// The system's keyring. Electron 41 has only the synchronous calls, and from 46 there are only the others.
import { safeStorage } from 'electron';

const IS_ASYNC = typeof safeStorage.encryptStringAsync === 'function';

/** Chromium's fallback on Linux encrypts with a key that everyone knows, and marks what it seals with "v10". */
export async function hasKeyring(): Promise<boolean> {
  if (!(await (IS_ASYNC ? safeStorage.isAsyncEncryptionAvailable() : safeStorage.isEncryptionAvailable())))
    return false;
  if (process.platform !== 'linux') return true;
  return (
    safeStorage.getSelectedStorageBackend() !== 'basic_text' &&
    !(await seal('probe')).toString().startsWith('v10')
  );
}

export async function seal(text: string): Promise<Buffer> {
  return IS_ASYNC ? safeStorage.encryptStringAsync(text) : safeStorage.encryptString(text);
}

export async function unseal(sealed: Buffer): Promise<string> {
  return IS_ASYNC ? (await safeStorage.decryptStringAsync(sealed)).result : safeStorage.decryptString(sealed);
}
