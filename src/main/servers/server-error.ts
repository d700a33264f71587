// Puts a failed request into words.
import { STATUS_CODES } from 'node:http';
import { isPlainObject } from 'es-toolkit';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { parseJsonText } from '../../core/servers/json-text.ts';

const PASSING_STATUSES = [408, 425, 429, 500, 502, 503, 504];
const MAX_DETAIL_LENGTH = 400;

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused. Is the server running?',
  ENOTFOUND: 'no computer has that name.',
  EAI_AGAIN: 'its name could not be looked up.',
  ECONNRESET: 'the connection was cut.',
  UND_ERR_SOCKET: 'the connection was cut.',
  EHOSTUNREACH: 'there is no route to it.',
  ENETUNREACH: 'there is no route to it.',
};

type ErrorBody = Readonly<Record<string, unknown>>;

export const PROXY_HINT = 'If the server is behind an access proxy, give the request headers that it wants.';

export class ServerError extends GatewrightError {
  /** Undefined where no reply came. */
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  /** What the server said, where that was a JSON object. */
  readonly body: ErrorBody | undefined;

  constructor(message: string, status?: number, retryAfterMs?: number, body?: ErrorBody) {
    super(message);
    this.body = body;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }

  /** The same failure in other words. */
  saying(message: string): ServerError {
    return new ServerError(message, this.status, this.retryAfterMs, this.body);
  }

  get mayPass(): boolean {
    return this.status === undefined || PASSING_STATUSES.includes(this.status);
  }
}

/** The server answered, and did not do it. */
export function isRefusal(error: unknown): error is ServerError {
  return error instanceof ServerError && !error.mayPass;
}

/** Someone else created the gate first, and nothing of ours was written. */
export class TakenError extends GatewrightError {
  constructor() {
    super('Someone else has just created it on the server. Plan again.');
  }
}

export function networkError(url: string, timeoutSeconds: number, error: unknown): ServerError {
  const { name, cause = error } = error as Error;
  const reason =
    name === 'TimeoutError'
      ? `it did not answer within ${timeoutSeconds} s.`
      : (NETWORK_CAUSES[(cause as NodeJS.ErrnoException).code ?? ''] ?? `${messageOf(cause)}.`);
  return new ServerError(`Cannot reach ${url}: ${reason}`);
}

export function replyError(request: string, { status, headers }: Response, text: string): ServerError {
  const isPage = /^\s*</.test(text);
  const body = parseJsonText(text);
  const detail = isPage
    ? ''
    : detailOf(body ?? text)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
  const words = (detail.slice(0, MAX_DETAIL_LENGTH) || (STATUS_CODES[status] ?? 'Error')).replace(
    /\.?$/,
    '.',
  );
  return new ServerError(
    `The server answered ${status} to ${request}: ${words}${isPage && [401, 403].includes(status) ? ` ${PROXY_HINT}` : ''}`,
    status,
    waitOf(headers.get('retry-after')),
    isPlainObject(body) ? body : undefined,
  );
}

/** A bare string, `{message}`, problem details, or .NET's lists of errors by field. */
function detailOf(body: unknown): string {
  if (typeof body === 'string') return body.replace(/\s*\(Parameter '\w+'\)/, '');
  if (typeof body !== 'object' || body === null) return '';
  const { message, errors, detail, title, error } = body as Record<string, unknown>;
  const byField = Object.entries(errors ?? body).flatMap(([field, problems]) =>
    Array.isArray(problems) ? [`${field.replace(/^\$\./, '')}: ${problems.join(' ')}`] : [],
  );
  return (
    [message, byField.join('; '), detail, title, error].find(
      (text): text is string => typeof text === 'string' && text !== '',
    ) ?? ''
  );
}

/** Retry-After holds seconds or a date. */
function waitOf(header: string | null): number | undefined {
  if (header === null) return undefined;
  const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : undefined;
}
