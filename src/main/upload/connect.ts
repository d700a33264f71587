// Finds out which API an address serves, and signs in to it.
import type Database from 'better-sqlite3';
import { GatewrightError } from '../../core/base/errors.ts';
import { headersProblem, type ServerProfile, type ServerSecret } from '../../core/servers/profile.ts';
import type { UploadProgress } from '../../core/servers/sync/plan.ts';
import type { Client, ServerKind } from '../servers/client.ts';
import { Http, unlessMissing, type Credentials } from '../servers/http.ts';
import { KNK_SERVER } from '../servers/knk/knk.ts';
import { ServerError } from '../servers/server-error.ts';
import { SPEC_SERVER } from '../servers/spec/spec.ts';
import type { Checker } from './checker.ts';

/** A token is tried in this order, since it does not show which API it is for. */
const SERVER_KINDS: readonly ServerKind[] = [SPEC_SERVER, KNK_SERVER];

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
  const { token, password, headers = {} } = secret;
  const problem = headersProblem(Object.entries(headers));
  if (problem) throw new GatewrightError(problem);
  const http = new Http({ ...profile, backoffMs, signal, headers });
  if (token && !/^[ -~]+$/.test(token))
    throw new GatewrightError('The token must be printable ASCII on one line.');
  const session = profile.login && password ? await logIn(http, profile.login, password) : undefined;
  const attempts = token ? SERVER_KINDS.map(({ tokenHeaders }) => tokenHeaders(token)) : [{}];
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

async function logIn(http: Http, login: string, password: string): Promise<Credentials | undefined> {
  for (const kind of SERVER_KINDS) {
    const session = kind.logIn && (await unlessMissing(kind.logIn(http, login, password)));
    if (session) return session;
  }
  return undefined;
}

async function detect(http: Http): Promise<Client> {
  // Last first, because any server may have the specification's routes beside its own.
  for (const kind of SERVER_KINDS.toReversed()) {
    http.explain = kind.explain;
    if (await kind.isAt(http)) return kind.client(http);
  }
  const routes = SERVER_KINDS.map(({ route }) => route).join(' nor ');
  throw new GatewrightError(`${http.url} is not a gate API: it has neither ${routes}.`);
}
