// JSON over HTTP, with time-outs, back-off and no redirects to other hosts.
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { describeIssues, GatewrightError } from '../../core/base/errors.ts';
import { networkError, PROXY_HINT, replyError, ServerError } from './server-error.ts';

const ATTEMPTS = 5;
const MAX_REDIRECTS = 3;
const MAX_WAIT_MS = 120_000;
/** Hiding anything shorter would only garble a message. */
const SHORTEST_SECRET = 4;

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface HttpOptions {
  readonly url: string;
  readonly timeoutSeconds: number;
  /** The first pause before a repeat. Each further one is twice as long. */
  readonly backoffMs?: number;
  readonly signal?: AbortSignal;
  /** Secrets that go with every request. */
  readonly headers?: Readonly<Record<string, string>>;
}

/** A sentence to add to a failure, from what is known of one API. */
export type Explain = (error: ServerError, method: Method, path: string) => string | undefined;

export interface Credentials {
  readonly headers: () => Record<string, string>;
  /** Gets new ones after a 401. */
  readonly renew?: (refused: Record<string, string>) => Promise<void>;
}

export interface Reply {
  readonly text: string;
  readonly headers: Headers;
}

export class Http {
  credentials: Credentials = { headers: () => ({}) };
  explain: Explain | undefined;
  readonly url: string;
  readonly #options: HttpOptions;
  #abortsRequests = true;
  /** A Retry-After holds back every request, not only the one that met it. */
  #quietUntil = 0;

  constructor(options: HttpOptions) {
    this.url = options.url;
    this.#options = options;
  }

  /** From here on, cancelling only ends pauses, so that it leaves no gate half written on a healthy server. */
  letRequestsFinish(): void {
    this.#abortsRequests = false;
  }

  /** For requests whose answer outlives this task, and so must not be lost when it is cancelled. */
  uncut(): Http {
    const http = new Http(this.#options);
    http.letRequestsFinish();
    return http;
  }

  get<T>(schema: z.ZodType<T>, path: string): Promise<T> {
    return this.retrying(() => this.once(schema, 'GET', path));
  }

  /** For a request that is safe to repeat. */
  send<T>(schema: z.ZodType<T>, method: Method, path: string, body?: unknown): Promise<T> {
    return this.retrying(() => this.once(schema, method, path, body));
  }

  /** For an order to the game, which is never repeated: with no answer, it may have been carried out. */
  async command<T>(schema: z.ZodType<T>, method: Method, path: string, body?: unknown): Promise<T> {
    try {
      return await this.once(schema, method, path, body);
    } catch (error) {
      if (!(error instanceof ServerError) || ![undefined, 500, 502, 504].includes(error.status)) throw error;
      throw error.saying(
        `${error.message} The game may still act on the command, so it was not sent again. Look at the gate first.`,
      );
    }
  }

  /** What is already gone counts as deleted, as after a lost reply. */
  async delete(path: string): Promise<void> {
    await unlessMissing(this.retrying(() => this.#authorized('DELETE', path)));
  }

  /** Runs some requests again for as long as they fail in a way that may pass. */
  async retrying<T>(work: (isRepeat: boolean) => Promise<T>): Promise<T> {
    const { backoffMs = 200, signal } = this.#options;
    for (let attempt = 1; ; attempt++) {
      try {
        return await work(attempt > 1);
      } catch (error) {
        if (!(error instanceof ServerError) || !error.mayPass || attempt === ATTEMPTS) throw error;
        const { retryAfterMs = 0 } = error;
        if (retryAfterMs > MAX_WAIT_MS) {
          throw new GatewrightError(
            `${error.message} It asks to wait ${Math.ceil(retryAfterMs / 1000)} seconds.`,
          );
        }
        this.#quietUntil = Math.max(this.#quietUntil, Date.now() + retryAfterMs);
        await sleep(backoffMs * 2 ** (attempt - 1) * (0.5 + Math.random() / 2), undefined, { signal });
      }
    }
  }

  async once<T>(schema: z.ZodType<T>, method: Method, path: string, body?: unknown): Promise<T> {
    return parseReply(
      schema,
      await this.#authorized(method, path, body),
      `${method} ${this.url}/api/${path}`,
    );
  }

  /** One request, with no credentials but the given headers. */
  async exchange(
    method: Method,
    path: string,
    body: unknown,
    headers: Record<string, string>,
  ): Promise<Reply> {
    const { timeoutSeconds, signal } = this.#options;
    while (Date.now() < this.#quietUntil) await sleep(this.#quietUntil - Date.now(), undefined, { signal });
    const cancel = this.#abortsRequests ? signal : undefined;
    const init: RequestInit = {
      method,
      redirect: 'manual',
      headers: this.#headersWith({
        accept: 'application/json',
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      }),
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.any([
        AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000)),
        ...(cancel ? [cancel] : []),
      ]),
    };
    let url = new URL(`${this.url}/api/${path}`);
    for (let redirects = 0; ; redirects++) {
      let response: Response, text: string;
      try {
        response = await fetch(url, init);
        text = await response.text();
      } catch (error) {
        cancel?.throwIfAborted();
        throw networkError(this.url, timeoutSeconds, error);
      }
      if (response.ok) return { text, headers: response.headers };
      const location = response.status < 400 && response.headers.get('location');
      if (!location) {
        const error = replyError(`${method} /api/${path}`, response, this.#withoutSecrets(text));
        const more = this.explain?.(error, method, path);
        throw more ? error.saying(`${error.message} ${more}`) : error;
      }
      const next = new URL(location, url);
      const keepsRequest = method === 'GET' || response.status >= 307;
      if (next.origin !== url.origin || !keepsRequest || redirects === MAX_REDIRECTS) {
        throw new GatewrightError(
          `${this.url} redirects to ${this.#withoutSecrets(next.origin + next.pathname)}, which was not followed. If the server has moved, use its new address. ${PROXY_HINT}`,
        );
      }
      url = next;
    }
  }

  #headersWith(own: Record<string, string>): Headers {
    const all = new Headers(this.#options.headers);
    for (const [name, value] of Object.entries(own))
      all.set(name, name === 'cookie' && all.has(name) ? `${all.get(name)}; ${value}` : value);
    return all;
  }

  /** A proxy may quote a header that it refuses. */
  #withoutSecrets(text: string): string {
    return Object.values(this.#options.headers ?? {})
      .filter((secret) => secret.length >= SHORTEST_SECRET)
      .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)])
      .sort((a, b) => b.length - a.length)
      .reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text);
  }

  async #authorized(method: Method, path: string, body?: unknown): Promise<Reply> {
    const { headers, renew } = this.credentials;
    const sent = headers();
    try {
      return await this.exchange(method, path, body, sent);
    } catch (error) {
      if (!renew || !(error instanceof ServerError) || error.status !== 401) throw error;
      await renew(sent);
      return this.exchange(method, path, body, headers());
    }
  }
}

export function parseReply<T>(schema: z.ZodType<T>, { text }: Reply, request: string): T {
  let value: unknown;
  try {
    value = text.trim() === '' ? undefined : JSON.parse(text);
  } catch {
    throw new GatewrightError(`The reply to ${request} is not JSON. Is that the address of a gate API?`);
  }
  const { data, error } = schema.safeParse(value);
  if (error)
    throw new GatewrightError(
      `The reply to ${request} is not what a gate API sends. ${describeIssues(error)}`,
    );
  return data;
}

/** Undefined in place of a 404. */
export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ServerError && error.status === 404) return undefined;
    throw error;
  }
}
