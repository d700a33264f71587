// A user's login on a Knights and Kings server.
import { z } from 'zod';
import { parseReply, type Credentials, type Http } from '../http.ts';
import { ServerError } from '../server-error.ts';

const tokenSchema = z.object({ accessToken: z.string() });

export async function logIn(http: Http, login: string, password: string): Promise<Credentials> {
  let authorization = '';
  /** The refresh token travels only in a cookie. */
  let cookie = '';
  let renewal: Promise<void> | undefined;

  const fetchToken = async (path: string, body: object, headers: Record<string, string>): Promise<void> => {
    const reply = await http.exchange('POST', path, body, headers);
    authorization = `Bearer ${parseReply(tokenSchema, reply, `POST ${http.url}/api/${path}`).accessToken}`;
    cookie =
      reply.headers
        .getSetCookie()
        .map((each) => each.split(';')[0])
        .join('; ') || cookie;
  };
  const start = (): Promise<void> =>
    http.retrying(() => fetchToken('Auth/login', { login, password, rememberMe: false }, {}));
  const refresh = (): Promise<void> =>
    fetchToken('Auth/refresh', {}, { cookie }).catch((error: unknown) => {
      if (error instanceof ServerError) return start();
      throw error;
    });

  await start();
  return {
    headers: () => ({ authorization }),
    // Requests that were refused together share one refresh, since each refresh token works once.
    renew: async (refused) => {
      if (refused.authorization !== authorization) return;
      await (renewal ??= refresh().finally(() => (renewal = undefined)));
    },
  };
}
