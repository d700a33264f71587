import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { listen } from '../../../test/http.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { outcomesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { serverUrlSchema } from '../../core/servers/profile.ts';
import { inspectServer } from '../upload/plan.ts';
import { saveReport } from '../upload/report-file.ts';
import { replyError } from './server-error.ts';

const inspect = (url) =>
  inspectServer({ profile: { url, timeoutSeconds: 30 }, secret: { token: 'secret' }, backoffMs: 0 });
const isCreation = ({ line }) => line === 'POST /api/gates';

describe('requests', () => {
  it('wait for as long as Retry-After says, unless that is too long', async () => {
    const { proxy, upload } = await startDialect('spec');
    const times = [];
    proxy.fault = (request) =>
      isCreation(request) && times.push(Date.now()) === 1
        ? { status: 429, headers: { 'retry-after': '1' } }
        : undefined;
    expect(outcomesOf(await upload([wallGate(0)]))).toEqual(['created']);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);

    proxy.fault = (request) =>
      isCreation(request) ? { status: 503, headers: { 'retry-after': '3600' } } : undefined;
    expect(outcomesOf(await upload([wallGate(1)]))[0]).toContain('asks to wait 3600 seconds');
  });

  it('time out, and name the cause', async () => {
    const url = await listen(() => {});
    await expect(inspectServer({ profile: { url, timeoutSeconds: 0.02 }, backoffMs: 0 })).rejects.toThrow(
      'did not answer within 0.02 s',
    );
  });

  it('stay within the concurrency, and go on past a gate that is refused', async () => {
    const { proxy, laptop } = await startDialect('spec');
    let [open, most] = [0, 0];
    proxy.fault = async ({ forward }) => {
      most = Math.max(most, ++open);
      return forward().finally(() => open--);
    };
    const gates = [wallGate(9, { name: 'x'.repeat(300) }), ...[0, 1, 2, 3, 4].map((n) => wallGate(n))];
    const outcomes = outcomesOf(await laptop({ concurrency: 2 }).upload(gates));
    expect(outcomes).toEqual([expect.stringMatching(/400 .* name: /), ...Array(5).fill('created')]);
    expect(most).toBeLessThanOrEqual(2);
  });

  it('stop once the server has gone silent', async () => {
    const { proxy, laptop } = await startDialect('spec');
    proxy.fault = (request) =>
      proxy.log.includes('POST /api/gates') || isCreation(request) ? 'drop' : undefined;
    const outcomes = outcomesOf(
      await laptop({ concurrency: 1 }).upload([0, 1, 2, 3].map((n) => wallGate(n))),
    );
    expect(outcomes.map((message) => message.startsWith('Not tried'))).toEqual([false, false, false, true]);
  });

  it('never follow a redirect to another server', async () => {
    let visits = 0;
    const other = await listen((_, response) => response.end(String(++visits)));
    const url = await listen((_, response) => response.writeHead(307, { location: `${other}/api` }).end());
    await expect(inspect(url)).rejects.toThrow('was not followed');
    expect(visits).toBe(0);
  });
});

describe('an address that will not do', () => {
  it.each([
    [{ '/api/GateStructures': '[{"id":1,"anchorPointId":4}]' }, /generation 2, .* needs generation 3/],
    [
      { '/api/GateStructures': '[{"id":1,"anchorPoint":""}]', '/api/gates?pageSize=1': '[]' },
      /generation 1, /,
    ],
    [{ '/api/GateStructures/1/doors': '<!doctype html>' }, /is not JSON/],
    [{}, /is not a gate API/],
  ])('is named: %j', async (pages, message) => {
    const url = await listen((request, response) =>
      response.writeHead(pages[request.url] ? 200 : 404).end(pages[request.url]),
    );
    await expect(inspect(url)).rejects.toThrow(message);
  });

  it('is told from one that was only pasted loosely', () => {
    for (const text of [
      'localhost:5780',
      ' http://LOCALHOST:5780/ ',
      'http://localhost:5780/api/',
      'http://localhost:5780/api/gates?x=1',
    ]) {
      expect(serverUrlSchema.parse(text)).toBe('http://localhost:5780');
    }
    expect(serverUrlSchema.parse('http://api/')).toBe('http://api');
    for (const text of ['', 'file:///gates', 'http://me:secret@localhost'])
      expect(serverUrlSchema.safeParse(text).success).toBe(false);
  });
});

it.each([
  ["Name is required. (Parameter 'gateDoorDto')", 'Name is required.'],
  ['"Name is required."', 'Name is required.'],
  ['{"$.gateType":["Cannot convert."],"dto":["Required."]}', 'gateType: Cannot convert.; dto: Required.'],
  ['{"code":"DbConstraint","message":"In use"}', 'In use.'],
  ['{"title":"Not Found","status":404}', 'Not Found.'],
  ['<html>Oops</html>', 'Bad Request.'],
  ['', 'Bad Request.'],
])('reads the error %s', (body, words) => {
  expect(replyError('PUT /x', new Response(null, { status: 400 }), body).message).toBe(
    `The server answered 400 to PUT /x: ${words}`,
  );
});

it('saves a report in which no cell is a formula', () => {
  const formulas = ['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '=1\n+2'];
  const names = [...formulas, 'Château, "east"'];
  const path = join(scratchFolder(), 'report.CSV');
  saveReport(path, {
    rows: names.map((name) => ({
      name,
      outcome: 'created',
      serverId: 1,
      message: '',
      notes: [],
      gateId: 'a',
      path: null,
    })),
  });
  const { data } = Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true });
  expect(data.map(({ name }) => name)).toEqual([...formulas.map((name) => `'${name}`), names.at(-1)]);
});
