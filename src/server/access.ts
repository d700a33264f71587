// Who may call the server.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { ApiError } from './store/errors.ts';

export interface Access {
  readonly isLoopback: boolean;
  readonly token: string | undefined;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** A web page can reach loopback from the user's browser, directly or by pointing its own name at it. */
export function refusalOf(headers: IncomingHttpHeaders, access: Access): ApiError | undefined {
  const { host = '', origin, authorization = '' } = headers;
  if (access.isLoopback && !isLoopback(host.replace(/:\d+$/, ''))) {
    return new ApiError(403, 'This server answers only to localhost.', 'Host');
  }
  if (access.isLoopback && origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    return new ApiError(403, 'Pages of other sites may not call this server.', 'Origin');
  }
  if (access.token && !isSameSecret(/^Bearer +(.*)$/i.exec(authorization)?.[1] ?? '', access.token)) {
    return new ApiError(401, 'Send the token of this server as "Bearer TOKEN".', 'Authorization');
  }
  return undefined;
}

function isSameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}
