import { unescape } from 'es-toolkit';
import { expect, it } from 'vitest';
import { send } from '../../../test/http.ts';
import { startBuiltIn } from '../../../test/servers.ts';
import { startServer } from '../start-server.ts';

/** The commands of each box on the page, as requests. */
function examplesIn(page) {
  return Array.from(page.matchAll(/<pre[^>]*>(.*?)<\/pre>/gs), ([, box]) =>
    unescape(box)
      .split(/^curl /m)
      .slice(1)
      .map((command) => ({
        method: /^-X (\w+)/.exec(command)?.[1] ?? 'GET',
        path: new URL(/'(http.*?)'/.exec(command)[1]).pathname,
        headers: Object.fromEntries(
          Array.from(command.matchAll(/-H '(.*?): (.*?)'/g), (match) => match.slice(1)),
        ),
        body: /-d '(.*)'/.exec(command)?.[1],
      })),
  );
}

it('is where / leads, lists every route, and fetches nothing', async () => {
  const { url, api } = await startBuiltIn();
  const reply = await fetch(url);
  const page = await reply.text();
  expect(reply.url).toBe(`${url}/api/docs`);
  const routes = Object.entries((await api('GET openapi.json')).body.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const listed = Array.from(page.matchAll(/<h3>(.*?)<\/h3>/g), ([, title]) => title.replace(/<.*?>/g, ''));
  expect(listed.sort()).toEqual(routes.sort());
  expect(examplesIn(page)).toHaveLength(routes.length + 1);
  expect(page).not.toMatch(/<script|<link|src=|url\(|href="http/);
});

it('has examples that all work, once the first has filled a new database', async () => {
  const [setUp, ...examples] = examplesIn((await send(`${(await startBuiltIn()).url}/api/docs`)).text);
  for (const [example] of examples) {
    const server = await startServer({ database: ':memory:' });
    const own = setUp.findIndex(({ method, path }) => method === example.method && path === example.path);
    for (const { path, ...request } of own < 0 ? [...setUp, example] : setUp.slice(0, own + 1)) {
      const { status, text } = await send(server.url + path, request);
      expect.soft(status, `${request.method} ${path} ${request.body}: ${text}`).toBeLessThan(300);
    }
    await server.close();
  }
}, 120_000);

it('can be read without the token, which the data still needs', async () => {
  const { url } = await startBuiltIn({ token: 'sesame' });
  const { status, text } = await send(`${url}/api/docs`);
  expect([status, text.includes('Bearer $GATEWRIGHT_TOKEN'), text.includes('sesame')]).toEqual([
    200,
    true,
    false,
  ]);
  expect((await send(`${url}/api/gates`)).status).toBe(401);
  expect((await send(`${url}/api/docs`, { headers: { origin: 'http://elsewhere.test' } })).status).toBe(403);
});
