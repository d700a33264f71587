// The built-in gate API, which follows the gate specifications and keeps its own SQLite file. `startServer`
// opens the database (store/) and listens. app.ts puts routes/ behind the checks of access.ts and
// validation.ts.
import type { AddressInfo } from 'node:net';
import { GatewrightError, messageOf } from '../core/base/errors.ts';
import { isLoopback } from './access.ts';
import { createApp } from './app.ts';
import { openServerDatabase } from './store/database.ts';

export interface ServerOptions {
  /** The path of the SQLite file, which is made if it is missing. Its folder must exist. */
  readonly database: string;
  /** 0 takes any free port. */
  readonly port?: number;
  readonly host?: string;
  /** Required on any address but loopback. */
  readonly token?: string;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

const LISTEN_FAILURES: Record<string, string> = {
  EADDRINUSE: 'another program is using that port',
  EACCES: 'permission was denied',
  EADDRNOTAVAIL: 'this computer has no such address',
  ENOTFOUND: 'this computer has no such address',
};

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { database, port = 0, host = '127.0.0.1', token } = options;
  if (!isLoopback(host) && !token) {
    throw new GatewrightError(
      `Other computers can reach ${host}, so it needs a token. Set GATEWRIGHT_TOKEN.`,
    );
  }
  const db = openServerDatabase(database);
  const app = await createApp(db, { isLoopback: isLoopback(host), token });
  const close = async (): Promise<void> => {
    await app.close();
    db.close();
  };
  try {
    await app.listen({ port, host });
  } catch (error) {
    await close();
    const cause = LISTEN_FAILURES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new GatewrightError(`Cannot listen on ${host} port ${port}: ${cause}.`);
  }
  const bound = (app.server.address() as AddressInfo).port;
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`, close };
}
