// A server made ready for requests: its secret found, and the built-in one running.
import { GatewrightError } from '../../../core/base/errors.ts';
import type { DialectName } from '../../../core/servers/dialect.ts';
import { BUILT_IN_ID, type ServerProfile, type ServerSecret } from '../../../core/servers/profile.ts';
import { builtInProfile, findProfile, saveProfile } from '../../upload/profiles.ts';
import { headersOwner, secretOf } from '../shell/secrets.ts';
import { libraryDatabase } from '../workers/shared-library.ts';
import type { Remote } from '../workers/upload-tasks.ts';
import { runTask } from '../workers/workers.ts';

export function storedProfile(id: string): ServerProfile {
  const profile = findProfile(libraryDatabase(), id);
  if (!profile) throw new GatewrightError('That server has been removed. Choose another.');
  return profile;
}

export async function startBuiltInServer(): Promise<ServerProfile> {
  const lastUrl = findProfile(libraryDatabase(), BUILT_IN_ID)?.url;
  const url = await runTask('server', 'serveBuiltIn', lastUrl ? Number(new URL(lastUrl).port) : 0);
  return builtInProfile(libraryDatabase(), url);
}

export async function remoteOf(id: string): Promise<Remote> {
  if (id === BUILT_IN_ID) return { profile: await startBuiltInServer() };
  return withSecrets(storedProfile(id));
}

/** What is not given is what was stored for that address. */
export async function withSecrets(
  profile: ServerProfile,
  signIn?: ServerSecret,
  headers?: ServerSecret['headers'],
): Promise<Remote> {
  return {
    profile,
    secret: {
      ...(signIn ?? (await secretOf(profile))),
      headers: headers ?? (await secretOf(headersOwner(profile)))?.headers,
    },
  };
}

/** Notes which API answered, if the profile still has that address. */
export function rememberDialect({ id, url }: ServerProfile, dialect: DialectName): void {
  const stored = findProfile(libraryDatabase(), id);
  if (stored?.url === url && stored.dialect !== dialect)
    saveProfile(libraryDatabase(), { ...stored, dialect });
}
