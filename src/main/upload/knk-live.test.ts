// What the live Knights and Kings server does that a plain database would not.
import { omit, omitBy } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { listen } from '../../../test/http.ts';
import { NODES } from '../../../test/knk-stand-in.ts';
import { DIALECTS, outcomesOf, sourcesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { Library } from '../library/library.ts';
import { downloadGates } from './download.ts';
import { Ledger } from './ledger.ts';
import { actOnGates, listLiveGates } from './live.ts';
import { inspectServer, planUpload } from './plan.ts';
import { runUpload } from './run.ts';
import { undoUpload } from './undo.ts';

async function withGates(...gates) {
  const started = await startDialect('knk');
  await started.upload(gates.length > 0 ? gates : [wallGate(0)]);
  const [{ key }] = await listLiveGates(started.endpoint);
  const act = (action, as = started.admin) => actOnGates(as, [key], action);
  return { ...started, act, structure: [...started.server.structures.values()][0] };
}

describe('commands', () => {
  it('move both leaves of a gate in game, and no other door of its structure', async () => {
    const place = { structure: 'Keep' };
    const { server, act } = await withGates(
      wallGate(0, { type: 'DOUBLE_DOORS', place }),
      wallGate(1, { place }),
    );
    for (const action of ['open', 'close', 'respawn'])
      expect(outcomesOf(await act(action))).toEqual(['updated']);
    expect(server.game.commands).toEqual(
      ['open', 'close', 'repair'].flatMap((verb) => [`${verb} Gate 0 (left)`, `${verb} Gate 0 (right)`]),
    );
  });

  it.each([
    [/Map:GateCommands:Enabled/, ({ server }) => (server.host.hasCommands = false)],
    [/in a siege/, ({ server }) => server.startSiege()],
    [/No game server/, ({ server }) => (server.game.isOnline = false)],
    [/game refused.*inactive/, ({ server }) => (server.game.refusal = 'The door is inactive')],
    [/knk\.gate\.admin/, ({ server }) => (server.host.nodes = ['knk.admin.world'])],
    [/API key cannot/, ({ admin, endpoint }) => Object.assign(admin, endpoint)],
    ...[
      [404, 'GateNotFound', /no longer has this gate/],
      [400, 'DoorNotOfGate', /no longer belongs/],
    ].map(([status, code, words]) => [
      words,
      ({ proxy }) =>
        (proxy.fault = ({ line }) =>
          line.endsWith('/commands') ? { status, text: JSON.stringify({ code }) } : undefined),
    ]),
  ])('explain the refusal %s', async (words, arrange) => {
    const started = await withGates();
    arrange(started);
    expect(outcomesOf(await started.act('open'))).toEqual([expect.stringMatching(words)]);
    expect(started.writes().filter((line) => line.endsWith('/commands'))).toHaveLength(1);
  });

  it.each(['504', 'lose reply'])('are not repeated after: %s', async (fault) => {
    const { server, proxy, act } = await withGates();
    if (fault === '504') server.game.isSlow = true;
    else proxy.fault = ({ line }) => (line.endsWith('/commands') ? fault : undefined);
    expect(outcomesOf(await act('open'))).toEqual([expect.stringContaining('may still')]);
    expect(server.game.commands).toEqual(['open Gate 0']);
  });
});

it('activates so that the plugin hears of it, keeps every other field, and advises a reload', async () => {
  const { server, act } = await withGates();
  server.change({ passThroughStyle: 'TELEPORT', healthCurrent: 12, openedState: 'OPEN' });
  const before = structuredClone(server.parts()[0]);
  server.game.announced.length = 0;
  expect((await act('activate')).notes).toEqual([expect.stringContaining('/gate reload')]);
  expect([server.parts(), server.game.announced]).toEqual([
    [{ ...before, isActive: true }],
    [before.gateStructureId],
  ]);
});

it('warns that inactive doors are pasted, and advises a reload only after a change', async () => {
  const { endpoint, upload } = await startDialect('knk');
  expect((await planUpload(endpoint, sourcesOf([wallGate(0)]))).notes).toEqual([
    expect.stringMatching(/live world, even.*inactive/),
  ]);
  expect((await upload([wallGate(0)])).notes).toEqual([expect.stringContaining('/gate reload')]);
  expect((await upload([wallGate(0)])).notes).toEqual([]);
});

it('logs in once for many operations, and goes on when the token and then the cookie run out', async () => {
  const { server, admin } = await withGates();
  const poll = () => Promise.all([1, 2, 3, 4].map(() => listLiveGates(admin)));
  await poll();
  await inspectServer(admin);
  expect(server.session).toMatchObject({ logins: 1, refreshes: 0 });
  for (const refreshes of [1, 2]) {
    server.session.access = 'expired';
    await poll();
    expect(server.session).toMatchObject({ logins: 1, refreshes });
  }
  Object.assign(server.session, { access: 'expired', refresh: 'expired' });
  await poll();
  expect([server.session.logins, server.host.attempts.length]).toEqual([2, 5]);
});

it('keeps the login of an operation that was cancelled during it', async () => {
  const { server, proxy, admin } = await startDialect('knk');
  const cancel = new AbortController();
  proxy.fault = () => void cancel.abort();
  await expect(inspectServer(admin, { signal: cancel.signal })).rejects.toThrow();
  await inspectServer(admin);
  expect(server.host.attempts).toHaveLength(1);
});

it('compares text and angles as the server stores them', async () => {
  const { laptop, upload } = await startDialect('knk');
  const guardSpawnLocations = [{ x: 1, y: 64, z: 1, yaw: 33.333333333, pitch: 12.3 }];
  const gate = wallGate(0, { description: ' \nOld gate \n', settings: { guardSpawnLocations } });
  expect([await upload([gate]), await upload([gate])].flatMap(outcomesOf)).toEqual(['created', 'unchanged']);
  const { endpoint } = laptop();
  await downloadGates(endpoint);
  expect(new Library(endpoint.db).gate(gate.id).settings.guardSpawnLocations).toMatchObject([
    { yaw: 33.333332, pitch: 12.3 },
  ]);
});

it("shows a structure's overrides, and never writes them into its doors", async () => {
  const { server, endpoint, structure, act } = await withGates();
  server.call(`PATCH GateStructures/${structure.id}/overrides`, {
    isActiveOverride: true,
    isInvincibleOverride: false,
    openedStateOverride: 'OPEN',
  });
  expect(await listLiveGates(endpoint)).toMatchObject([
    { status: 'open', isActive: true, isOverridden: true },
  ]);
  expect((await act('deactivate')).rows[0].notes).toEqual([expect.stringContaining('overrides')]);
  await act('delete');
  await undoUpload(endpoint);
  expect(server.parts()).toMatchObject([{ isActive: false }]);
});

it.each([
  ['knk.admin.world', 'activate'],
  ['knk.admin.content', 'activate'],
  ['knk.admin.delete', 'delete'],
])('names the missing permission %s', async (node, action) => {
  const { server, act } = await withGates();
  server.host.nodes = NODES.filter((each) => each !== node);
  expect(await act(action).then(({ rows }) => rows[0].message, String)).toContain(node);
});

describe('extra headers', () => {
  const headers = { 'CF-Access-Client-Id': 'client.access', 'CF-Access-Client-Secret': 'open sesame' };
  const through = (endpoint) => ({ ...endpoint, secret: { ...endpoint.secret, headers } });

  it('get a login and an upload through an access proxy, and are stored nowhere', async () => {
    const { server, admin } = await startDialect('knk');
    server.host.proxyHeaders = headers;
    await expect(inspectServer(admin)).rejects.toThrow(/access proxy/);
    const report = await runUpload(through(admin), sourcesOf([wallGate(0)]));
    expect(outcomesOf(report)).toEqual(['created']);
    expect(JSON.stringify(report) + admin.db.serialize().toString('latin1')).not.toContain('sesame');
  });

  it('stay out of errors, and follow no redirect to another origin', async () => {
    const { proxy, endpoint } = await startDialect('knk');
    const seen = [];
    const location = await listen((request, response) => response.end(String(seen.push(request.url))));
    proxy.fault = () => ({ status: 307, headers: { location } });
    await expect(inspectServer(through(endpoint))).rejects.toThrow('not followed');
    expect(seen).toEqual([]);
    proxy.fault = () => ({ status: 400, text: '{"message":"Unknown token open sesame"}' });
    await expect(inspectServer(through(endpoint))).rejects.toThrow('Unknown token [hidden].');
    const broken = { ...endpoint, secret: { headers: { Key: 'open\nsesame' } } };
    await expect(inspectServer(broken)).rejects.toThrow(/^(?!.*sesame).*header 1/s);
  });
});

describe('ways of passing through', () => {
  const settings = {
    allowSnapPassThrough: true,
    allowTeleportPassThrough: false,
    defaultPassThroughMethod: 'Snap',
  };

  it.each(DIALECTS)('are uploaded, compared and downloaded on %s', async (dialect) => {
    const { server, laptop, upload } = await startDialect(dialect);
    await upload([wallGate(0)]);
    expect(outcomesOf(await upload([wallGate(0, { settings })]))).toEqual(['updated']);
    expect(JSON.stringify(await server.parts())).toContain('"allowSnapPassThrough":true');
    const { endpoint } = laptop();
    await downloadGates(endpoint);
    expect(new Library(endpoint.db).gate('gate-0').settings).toMatchObject(settings);
    expect(outcomesOf(await upload([wallGate(0)]))).toEqual(['updated']);
  });

  it('leave a gate alone whose record is from the release that lacked them', async () => {
    const { server, endpoint, upload } = await withGates();
    server.change({ allowSnapPassThrough: true });
    const ledger = new Ledger(endpoint);
    const record = ledger.records().get('gate-0');
    const released = {
      ...record,
      local: omitBy(record.local, (_, field) => /(allow\w+|usual)PassThrough/.test(field)),
      server: { ...omit(record.server, ['door1.usualPassThrough']), 'door1.allowSnapPassThrough': 'true' },
    };
    ledger.setRecord('gate-0', released);
    expect(outcomesOf(await upload([wallGate(0)]))).toEqual(['unchanged']);
    ledger.setRecord('gate-0', released);
    await upload([wallGate(0, { settings: { defaultPassThroughMethod: 'Snap' } })]);
    expect(server.parts()).toMatchObject([{ allowSnapPassThrough: true, defaultPassThroughMethod: 'Snap' }]);
  });
});
