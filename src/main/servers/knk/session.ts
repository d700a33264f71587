// A user's login on a Knights and Kings server. Logins and refreshes share a limit of ten a minute with the
// user's browser, so a session lasts as long as this thread.
import pLimit from 'p-limit';
import { z } from 'zod';
import { parseReply, type Credentials, type Http } from '../http.ts';
import { isRefusal } from '../server-error.ts';

const tokenSchema = z.object({ accessToken: z.string() });

interface Session {
  authorization: string;
  /** The refresh token travels only in a cookie. A proxy may set others. */
  readonly cookies: Map<string, string>;
  /** One renewal at a time, since each refresh token works once. */
  readonly inTurn: (work: () => Promise<void>) => Promise<void>;
}

const sessions = new Map<string, Session>();

export async function logIn(taskHttp: Http, login: string, password: string): Promise<Credentials> {
  const http = taskHttp.uncut();
  const key = JSON.stringify([http.url, login, password]);
  const session: Session = sessions.get(key) ?? { authorization: '', cookies: new Map(), inTurn: pLimit(1) };
  sessions.set(key, session);

  const fetchToken = async (path: string, body: object, headers: Record<string, string>): Promise<void> => {
    const reply = await http.retrying(() => http.exchange('POST', path, body, headers));
    session.authorization = `Bearer ${parseReply(tokenSchema, reply, `POST ${http.url}/api/${path}`).accessToken}`;
    for (const cookie of reply.headers.getSetCookie())
      session.cookies.set(cookie.split('=')[0]!, cookie.split(';')[0]!);
  };
  const signIn = async (): Promise<void> => {
    try {
      if (session.cookies.size > 0)
        return await fetchToken('Auth/refresh', {}, { cookie: [...session.cookies.values()].join('; ') });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      session.cookies.clear();
    }
    await fetchToken('Auth/login', { login, password, rememberMe: false }, {});
  };
  /** A password that stops working is tried once in a task, and not once for each gate. */
  let refusal: Error | undefined;
  const replace = (stale: string | undefined): Promise<void> =>
    session.inTurn(async () => {
      if (session.authorization !== stale) return;
      if (refusal) throw refusal;
      await signIn().catch((error: unknown) => {
        if (isRefusal(error)) refusal = error;
        throw error;
      });
    });

  if (!session.authorization) await replace('');
  return {
    headers: () => ({ authorization: session.authorization }),
    renew: (refused) => replace(refused.authorization),
  };
}
