// Small servers on loopback that end with the running test.
import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const readBody = buffer;

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Unlike fetch, it sends whatever headers it is given. */
export function send(url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    httpRequest(url, options, (reply) =>
      buffer(reply).then(
        (bytes) => resolve({ status: reply.statusCode, headers: reply.headers, text: String(bytes) }),
        reject,
      ),
    )
      .on('error', reject)
      .end(body);
  });
}

/**
 * Stands between a client and a server, and logs each request. `proxy.fault(request)` may answer in the server's
 * place with `{ status, headers, text }`, or give 'drop', 'hang' or 'lose reply'.
 */
export async function startProxy(target) {
  const proxy = { log: [], fault: undefined };
  proxy.url = await listen(async (request, response) => {
    const { method, url, headers } = request;
    const body = await readBody(request);
    const forward = (changed = body) =>
      send(target + url, {
        method,
        headers: { ...headers, 'content-length': changed.length },
        body: changed,
      });
    const entry = { line: `${method} ${url}`, number: proxy.log.length, body, forward };
    proxy.log.push(entry.line);
    const fault = await proxy.fault?.(entry);
    if (fault === 'hang') return;
    if (fault === 'lose reply') await forward();
    if (typeof fault === 'string') return response.destroy();
    const reply = fault ?? (await forward());
    response.writeHead(reply.status, reply.headers).end(reply.text);
  });
  return proxy;
}
