// No request gives a 500, or leaves a row that cannot be listed.
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fixtureCopy } from '../../test/fixtures.ts';
import { send } from '../../test/http.ts';
import { startBuiltIn } from '../../test/servers.ts';

const MAX_ID = 2 ** 31 - 1;
const GATE = { name: 'Gate', domainId: 1, districtId: 1 };
const TABLES = ['domains', 'districts', 'streets', 'clans', 'users', 'npc-templates', 'sieges'];
const REFERENCES = ['MinecraftBlockRefs', 'MinecraftMaterialRefs'];
const rowCalled = (name) => ({ name, username: name, namespaceKey: name });
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

function request(url, method, path, body) {
  const headers = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body ?? '') };
  return send(url + path, { method, headers, body });
}

it.each([...TABLES, ...REFERENCES])('%s get a free id once the highest is taken', async (path) => {
  const { api } = await startBuiltIn();
  await api(`POST ${path}`, { ...rowCalled('last'), id: MAX_ID });
  const { status, body } = await api(`POST ${path}`, rowCalled('next'));
  expect([status, body.id < MAX_ID]).toEqual([201, true]);
  expect((await api(`GET ${path}`)).body).toContainEqual(body);
});

it('lists rows that an older version stored and could not send', async () => {
  const database = fixtureCopy('server-v1.sqlite');
  new Database(database)
    .exec(`INSERT INTO Districts (Id, Name) VALUES (${MAX_ID + 1}, 'Beyond'), (77, '${'x'.repeat(300)}')`)
    .close();
  const { api } = await startBuiltIn({ database });
  const { body } = await api('GET districts');
  expect(body.map(({ id }) => id)).toContain(77);
  const districtId = body.find(({ name }) => name === 'Beyond').id;
  expect((await api('POST gates', { ...GATE, districtId })).status).toBe(201);
});

it.each([1500, 200_000])('refuses JSON that is %i levels deep', async (depth) => {
  const { url } = await startBuiltIn();
  const body = JSON.stringify({ ...GATE, gatewright: { id: 'a', deep: 0 } }).replace(
    ':0',
    `:${nested(depth)}`,
  );
  const { status, text } = await request(url, 'POST', '/api/gates', body);
  expect([status, text]).toEqual([400, expect.stringContaining('nested')]);
});

it('refuses a body with more mistakes than can be listed', async () => {
  const { api } = await startBuiltIn();
  expect((await api('POST users', { username: 'a', permissions: Array(150_000).fill(1) })).status).toBe(400);
});

it('answers any request to any route without a 500', async () => {
  const { url, api } = await startBuiltIn();
  const { paths } = (await api('GET openapi.json')).body;
  const oddText = fc.constantFrom('', ' ', '\0', '\ud800'.repeat(255), '😀'.repeat(127), "'", nested(5000));
  const oddNumber = fc.constantFrom(0, -1, 0.5, MAX_ID, MAX_ID + 1, 2 ** 53, 1e308);
  const junk = fc.oneof(oddText, oddNumber, fc.jsonValue({ maxDepth: 2 }), fc.constant('DEEP'));
  const mostly = (usual, odd) => fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: odd, weight: 1 });
  /** Mostly of the right type, so that requests get past validation. */
  const valueOf = ({ type, anyOf, properties = {}, required = [], items, enum: choices }) => {
    if (anyOf) return fc.oneof(...anyOf.map(valueOf));
    if (choices) return fc.constantFrom(...choices);
    if (type === 'array') return fc.array(valueOf(items), { maxLength: 3 });
    if (type === 'boolean') return fc.boolean();
    if (type === 'string') return fc.oneof(fc.stringMatching(/^[a-z]{1,4}$/), oddText);
    if (type === 'integer' || type === 'number') return mostly(fc.constantFrom(1, 1, 2, MAX_ID), oddNumber);
    if (type !== 'object') return junk;
    const keys = Object.keys(properties);
    const fieldOf = (key) => [key, mostly(valueOf(properties[key]), junk)];
    return fc
      .subarray(keys, { maxLength: Math.min(2, keys.length) })
      .chain((some) => fc.record(Object.fromEntries([...required, ...some].map(fieldOf))));
  };
  const urlText = mostly(
    fc.constantFrom('1', '1', '2', 'true', 'trap'),
    fc.constantFrom('', '%', '%00', '%ED%A0%80', '-1', '1e9', '1e999', '2147483648', '9'.repeat(200), 'NaN'),
  );

  for (const path of [...TABLES, ...REFERENCES]) await api(`POST ${path}`, rowCalled('first'));
  await api('POST gates', GATE);
  const routes = Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, route]) => ({ path, method, ...route })),
    )
    .sort((a, b) => (a.method === 'delete') - (b.method === 'delete'));
  expect(routes.length).toBeGreaterThan(60);
  for (const { path, method, parameters = [], requestBody } of routes) {
    const names = fc.constantFrom('__proto__', 'a[b]', ...parameters.map(({ name }) => name));
    const schema = requestBody?.content['application/json'].schema;
    const bodies = schema ? mostly(valueOf(schema), junk) : fc.constant(undefined);
    const queries = fc.array(fc.tuple(names, urlText), { maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(urlText, queries, bodies, async (id, query, body) => {
        const target = `${path.replace(/\{\w+\}/, id)}?${query.map((pair) => pair.join('=')).join('&')}`;
        const json = JSON.stringify(body)?.replaceAll('"DEEP"', nested(5000));
        const { status, text } = await request(url, method, target, json);
        expect(status, `${method} ${target}: ${text}`).toBeLessThan(500);
      }),
      { numRuns: schema ? 40 : 12 },
    );
  }
  for (const path of ['gates', ...TABLES, ...REFERENCES])
    expect((await api(`GET ${path}`)).status, path).toBe(200);
});
