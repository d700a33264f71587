import { BUILT_IN_ID } from '../../../core/servers/profile.ts';
import type { SERVER_CALLS } from '../../../preload/contract/server-calls.ts';
import { deleteProfile, findProfile, listProfiles, saveProfile } from '../../upload/profiles.ts';
import type { Handlers } from '../shell/ipc.ts';
import { hasKeyring } from '../shell/keyring.ts';
import { forgetSecret, hasSecret, keepSecret, secretOf } from '../shell/secrets.ts';
import { libraryDatabase } from '../workers/shared-library.ts';
import { runTask } from '../workers/workers.ts';
import { rememberDialect, remoteOf, startBuiltInServer, storedProfile } from './remotes.ts';

export const SERVER_HANDLERS: Handlers<typeof SERVER_CALLS> = {
  servers: () =>
    listProfiles(libraryDatabase()).map((profile) => ({ ...profile, hasSecret: hasSecret(profile) })),
  async saveServer({ profile, secret }) {
    const before = findProfile(libraryDatabase(), profile.id);
    saveProfile(libraryDatabase(), profile);
    if (before && new URL(before.url).origin !== new URL(profile.url).origin) forgetSecret(before);
    if (secret) await keepSecret(profile, secret);
  },
  async testServer({ profile, secret }, context) {
    const remote =
      profile.id === BUILT_IN_ID
        ? await remoteOf(profile.id)
        : { profile, secret: secret ?? (await secretOf(profile)) };
    const inspection = await runTask('live', 'inspectServer', remote, context);
    rememberDialect(remote.profile, inspection.dialect);
    return inspection;
  },
  removeServer(id) {
    forgetSecret(storedProfile(id));
    deleteProfile(libraryDatabase(), id);
  },
  hasKeyring,
  startBuiltInServer: async () => void (await startBuiltInServer()),
};
