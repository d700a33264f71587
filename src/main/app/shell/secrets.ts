// Servers' tokens, passwords and headers: encrypted with the system's keyring, or in memory where there is none.
import { z } from 'zod';
import { serverSecretSchema, type ServerProfile, type ServerSecret } from '../../../core/servers/profile.ts';
import { writeWholeFile } from '../../storage/files.ts';
import { homePath } from '../../storage/home.ts';
import { hasKeyring, seal, unseal } from './keyring.ts';
import { readHomeJson } from './settings.ts';

type Owner = Pick<ServerProfile, 'id' | 'url'>;

const SECRETS_FILE = 'secrets.json';
const inMemory = new Map<string, ServerSecret>();

export function hasSecret(owner: Owner): boolean {
  return inMemory.has(keyOf(owner)) || Object.hasOwn(sealedSecrets(), keyOf(owner));
}

export async function secretOf(owner: Owner): Promise<ServerSecret | undefined> {
  const key = keyOf(owner);
  const sealed = sealedSecrets()[key];
  if (inMemory.has(key) || !sealed) return inMemory.get(key);
  try {
    return serverSecretSchema.parse(JSON.parse(await unseal(Buffer.from(sealed, 'base64'))));
  } catch {
    // The keyring is locked, or is another computer's. The server will say that it wants a sign-in.
    return undefined;
  }
}

export async function keepSecret(owner: Owner, secret: ServerSecret): Promise<void> {
  if (!secret.token && !secret.password && Object.keys(secret.headers ?? {}).length === 0)
    return forgetSecret(owner);
  // The old secret is replaced only once the new one has been encrypted.
  const sealed = (await hasKeyring()) ? await seal(JSON.stringify(secret)) : undefined;
  forgetSecret(owner);
  if (sealed) writeSealed({ ...sealedSecrets(), [keyOf(owner)]: sealed.toString('base64') });
  else inMemory.set(keyOf(owner), secret);
}

export function forgetSecret(owner: Owner): void {
  inMemory.delete(keyOf(owner));
  const { [keyOf(owner)]: sealed, ...others } = sealedSecrets();
  if (sealed) writeSealed(others);
}

/** A server's headers are a secret of their own, so that they and its sign-in change apart. */
export function headersOwner({ id, url }: Owner): Owner {
  return { id: `${id} headers`, url };
}

/** A secret belongs to one origin, so a changed address never receives it. */
function keyOf({ id, url }: Owner): string {
  return `${id} ${new URL(url).origin}`;
}

function sealedSecrets(): Record<string, string> {
  return readHomeJson(SECRETS_FILE, z.record(z.string(), z.string())) ?? {};
}

function writeSealed(secrets: Record<string, string>): void {
  writeWholeFile(homePath(SECRETS_FILE), JSON.stringify(secrets, null, 2));
}
