import { BUILT_IN_ID, type ServerProfile } from '../../../core/servers/profile.ts';
import type { SERVER_CALLS } from '../../../preload/contract/server-calls.ts';
import { deleteProfile, findProfile, listProfiles, saveProfile } from '../../upload/profiles.ts';
import type { Handlers } from '../shell/ipc.ts';
import { hasKeyring } from '../shell/keyring.ts';
import { forgetSecret, hasSecret, headersOwner, keepSecret } from '../shell/secrets.ts';
import { libraryDatabase } from '../workers/shared-library.ts';
import { runTask } from '../workers/workers.ts';
import { rememberDialect, remoteOf, startBuiltInServer, storedProfile, withSecrets } from './remotes.ts';

function forgetSecrets(profile: ServerProfile): void {
  forgetSecret(profile);
  forgetSecret(headersOwner(profile));
}

export const SERVER_HANDLERS: Handlers<typeof SERVER_CALLS> = {
  servers: () =>
    listProfiles(libraryDatabase()).map((profile) => ({
      ...profile,
      hasSecret: hasSecret(profile),
      hasHeaders: hasSecret(headersOwner(profile)),
    })),
  async saveServer({ profile, secret, headers }) {
    const before = findProfile(libraryDatabase(), profile.id);
    saveProfile(libraryDatabase(), profile);
    if (before && new URL(before.url).origin !== new URL(profile.url).origin) forgetSecrets(before);
    if (secret) await keepSecret(profile, secret);
    if (headers) await keepSecret(headersOwner(profile), { headers });
  },
  async testServer({ profile, secret, headers }, context) {
    const remote =
      profile.id === BUILT_IN_ID ? await remoteOf(profile.id) : await withSecrets(profile, secret, headers);
    const inspection = await runTask('upload', 'inspectServer', remote, context);
    rememberDialect(remote.profile, inspection.dialect);
    return inspection;
  },
  removeServer(id) {
    forgetSecrets(storedProfile(id));
    deleteProfile(libraryDatabase(), id);
  },
  community: async (id, context) => runTask('upload', 'community', await remoteOf(id), context),
  sieges: async (id, context) => runTask('upload', 'sieges', await remoteOf(id), context),
  changeSiege: async ({ serverId, change }) =>
    runTask('upload', 'changeSiege', { remote: await remoteOf(serverId), change }),
  hasKeyring,
  startBuiltInServer: async () => void (await startBuiltInServer()),
};
