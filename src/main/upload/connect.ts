// Finds out which API an address serves, and signs in to it.
import type Database from 'better-sqlite3';
import { z } from 'zod';
import { GatewrightError } from '../../core/base/errors.ts';
import type { ServerProfile, ServerSecret } from '../../core/servers/profile.ts';
import type { UploadProgress } from '../../core/servers/sync/plan.ts';
import { ANY_REPLY, pageOf, type Client } from '../servers/client.ts';
import { Http, unlessMissing } from '../servers/http.ts';
import { KnkClient } from '../servers/knk/client.ts';
import { logIn } from '../servers/knk/session.ts';
import { ServerError } from '../servers/server-error.ts';
import { SpecClient } from '../servers/spec/client.ts';
import type { Checker } from './checker.ts';

/** A server, and the library that remembers what was sent to it. */
export interface Endpoint {
  readonly db: Database.Database;
  readonly profile: ServerProfile;
  readonly secret?: ServerSecret;
  readonly backoffMs?: number;
}

export interface Task {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: UploadProgress) => void;
  readonly check?: Checker;
}

export async function connect(
  { profile, secret = {}, backoffMs }: Endpoint,
  { signal }: Task,
): Promise<Client> {
  const http = new Http({ ...profile, backoffMs, signal });
  const { token, password } = secret;
  if (token && !/^[ -~]+$/.test(token))
    throw new GatewrightError('The token must be printable ASCII on one line.');
  const session =
    profile.login && password ? await unlessMissing(logIn(http, profile.login, password)) : undefined;
  // A token is a bearer token on one API and a key on the other.
  const attempts: Record<string, string>[] = token
    ? [{ authorization: `Bearer ${token}` }, { 'x-api-key': token }]
    : [{}];
  for (const credentials of session ? [session] : attempts.map((headers) => ({ headers: () => headers }))) {
    http.credentials = credentials;
    try {
      return await detect(http);
    } catch (error) {
      if (!(error instanceof ServerError) || error.status !== 401) throw error;
    }
  }
  throw new GatewrightError(
    token || session
      ? `${profile.url} refused the ${session ? 'login' : 'token'} (401).`
      : `${profile.url} wants a token, or a login and password (401).`,
  );
}

async function detect(http: Http): Promise<Client> {
  // Only generation 3 has doors, and it lists them even for a structure that does not exist.
  if (await unlessMissing(http.get(z.array(ANY_REPLY), 'GateStructures/1/doors'))) return new KnkClient(http);
  const older = await unlessMissing(http.get(pageOf(z.looseObject({})), 'GateStructures'));
  if (older) {
    const generation = older.items[0] ? ('anchorPointId' in older.items[0] ? '2' : '1') : '1 or 2';
    throw new GatewrightError(
      `${http.url} is a Knights and Kings API of generation ${generation}, in which a gate has no doors. ` +
        'Gatewright needs generation 3, from September 2026 on. Update the server.',
    );
  }
  if (await unlessMissing(http.get(pageOf(ANY_REPLY), 'gates?pageSize=1'))) return new SpecClient(http);
  throw new GatewrightError(
    `${http.url} is not a gate API: it has neither /api/gates nor /api/GateStructures.`,
  );
}
