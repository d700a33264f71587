import { describe, expect, it } from 'vitest';
import { sourceOf } from '../../../test/gates.ts';
import { blocksOf, DIALECTS, outcomesOf, sourcesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { newGate } from '../../core/design/edit-blocks.ts';
import { stampGate } from '../../core/design/stamp.ts';
import { frameAt } from '../../core/frames/frame.ts';
import { parseGate, serializeGate } from '../../core/gate/gate-json.ts';
import { GATE_TYPES } from '../../core/gate/gate.ts';
import { copySurroundings } from '../../core/gate/surroundings.ts';
import { Library } from '../library/library.ts';
import { downloadGates } from './download.ts';
import { actOnGates, listLiveGates } from './live.ts';
import { planUpload } from './plan.ts';
import { listRuns, undoUpload } from './undo.ts';

const SLOWER = { timing: { durationTicks: 90 } };
const everyType = () =>
  GATE_TYPES.map((type, n) => wallGate(n, { type, state: 'minecraft:oak_log[axis=y]' }));

describe.each(DIALECTS)('uploading to %s', (dialect) => {
  it('creates inactive gates, and a second run writes nothing', async () => {
    const { server, proxy, upload, writes } = await startDialect(dialect);
    const report = await upload(everyType());
    expect(report.dialect).toBe(dialect);
    expect(outcomesOf(report)).toEqual(Array(4).fill('created'));
    expect(await server.blocks()).toEqual(blocksOf(everyType()));
    expect((await server.parts()).some(({ isActive }) => isActive)).toBe(false);

    proxy.log.length = 0;
    const again = await upload(everyType());
    expect([outcomesOf(again), again.runId, writes()]).toEqual([Array(4).fill('unchanged'), null, []]);
  });

  it('plans without writing, as plain data, and lists what is missing', async () => {
    const { endpoint, writes } = await startDialect(dialect);
    const worldEdits = [{ pos: [100, 69, -100], from: 'minecraft:stone', to: 'minecraft:air' }];
    const gates = [
      wallGate(0, { worldEdits }),
      wallGate(1, { place: { district: '' } }),
      wallGate(2, { place: { street: 'Nowhere' } }),
    ];
    const plan = await planUpload(endpoint, [
      ...sourcesOf([...gates, gates[0]]),
      { path: 'bad.gate.json', error: 'Damaged.' },
    ]);
    expect(structuredClone(plan)).toEqual(plan);
    expect(plan.rows.map(({ action, missing }) => [action, ...missing])).toEqual([
      ['create'],
      ['blocked', 'district'],
      ['blocked', 'street'],
      ['blocked'],
      ['blocked'],
    ]);
    expect(plan.rows[0].worldEdits).toEqual(worldEdits);

    const edited = await planUpload(endpoint, sourcesOf(gates), {
      all: { district: 8, street: 'keep road' },
      edits: { 'gate-2': { skip: true } },
    });
    expect(edited.rows.map(({ action, values }) => [action, values.district])).toEqual([
      ['create', 8],
      ['create', 8],
      ['skip', 8],
    ]);
    expect(writes()).toEqual([]);
  });

  it("keeps a row's edits in the library, and changes no setting that they leave out", async () => {
    const { server, endpoint, upload } = await startDialect(dialect);
    const library = new Library(endpoint.db);
    const gate = wallGate(0, {
      settings: { respawnRateSeconds: 7, passThroughConditions: { minExperience: 5 } },
    });
    library.save(gate);
    await upload([gate], { all: { district: 8, settings: { healthMax: 900 } } });
    expect((await server.parts())[0]).toMatchObject({
      healthMax: 900,
      respawnRateSeconds: 7,
      passThroughConditionsJson: '{"minExperience":5}',
    });
    expect(outcomesOf(await upload([library.gate(gate.id)]))).toEqual(['unchanged']);
  });

  it('blocks a gate that jams unless checks are ignored, and sends the rest', async () => {
    const { upload } = await startDialect(dialect);
    const box = { min: [95, 60, -105], max: [110, 80, -95] };
    const jammed = wallGate(0, {
      surroundings: copySurroundings(sourceOf([[100, 70, -100], [103, 70, -100], 'stone']), box, []),
    });
    expect(outcomesOf(await upload([jammed, wallGate(1)]))).toEqual(['blocked', 'created']);
    expect(outcomesOf(await upload([jammed], { ignoreChecks: true }))).toEqual(['created']);
  });

  it('blocks a new gate until it is placed, and takes a file with no source as it is', async () => {
    const { server, upload } = await startDialect(dialect);
    const options = {
      force: true,
      ignoreChecks: true,
      all: { district: 8, street: 'Keep Road', worldName: 'w' },
    };
    const fresh = parseGate(serializeGate(newGate({ id: 'new', name: 'New', width: 3, height: 3 })), 'new');
    const { source: _, ...written } = { ...fresh, id: 'written', name: 'Written' };
    const { rows } = await upload([fresh, parseGate(JSON.stringify(written), 'written')], options);
    expect(rows).toMatchObject([
      { outcome: 'blocked', message: expect.stringContaining('Stamp it') },
      { outcome: 'created' },
    ]);
    const source = { ...fresh.source, kind: 'world', world: 'Castle' };
    const placed = stampGate(fresh, { id: 'placed', name: 'Placed', anchor: [50, 70, 50], source });
    expect([outcomesOf(await upload([placed], options)), await server.count()]).toEqual([['created'], 2]);
  });

  it('blocks gates that collide, such as two captures of one, unless they go to different worlds', async () => {
    const { server, endpoint, upload } = await startDialect(dialect);
    const gates = [wallGate(0), wallGate(0, { id: 'again', name: 'Again' }), wallGate(1)];
    const actions = async (again) =>
      (await planUpload(endpoint, sourcesOf(gates), { edits: { again } })).rows.map(({ action }) => action);
    expect(await actions({ skip: true })).toEqual(['create', 'skip', 'create']);
    expect(await actions({ worldName: 'arena' })).toEqual(['create', 'create', 'create']);
    const report = await upload(gates);
    expect([outcomesOf(report), await server.count()]).toEqual([['blocked', 'blocked', 'created'], 1]);
    expect(report.rows[0].message).toContain('shares 40 cells with "Again"');
  });

  it('keeps live state through an update, and never activates a gate that an admin switched off', async () => {
    const { server, upload } = await startDialect(dialect);
    await upload([wallGate(0)], { activate: true });
    const open = dialect === 'knk' ? { openedState: 'OPEN' } : { isOpened: true };
    await server.change({ ...open, healthCurrent: 120 });
    const taller = wallGate(0, { height: 7 });
    expect(outcomesOf(await upload([taller]))).toEqual(['updated']);
    expect((await server.parts())[0]).toMatchObject({ ...open, healthCurrent: 120, isActive: true });
    expect(await server.blocks()).toEqual(blocksOf([taller]));

    await server.change({ isActive: false });
    expect(
      outcomesOf(await upload([wallGate(0, { settings: { healthMax: 100 } })], { activate: true })),
    ).toEqual(['updated']);
    expect((await server.parts())[0]).toMatchObject({ healthCurrent: 100, isActive: false });
  });

  it('skips a gate in a siege, even when forced', async () => {
    const { server, upload } = await startDialect(dialect);
    await upload([wallGate(0)]);
    await server.startSiege();
    expect((await upload([wallGate(0, SLOWER)], { force: true })).rows[0]).toMatchObject({
      outcome: 'skipped',
      message: 'It is in a siege.',
    });
  });

  it("overwrites someone else's change only when forced, and undo brings it back", async () => {
    const { server, endpoint, upload } = await startDialect(dialect);
    await upload([wallGate(0)]);
    await server.change({ healthMax: 800 });
    const next = [wallGate(0, { height: 7 }), wallGate(1)];
    expect((await upload([next[0]])).rows[0]).toMatchObject({
      outcome: 'conflict',
      message: 'Someone changed ' + (dialect === 'knk' ? 'door1.' : '') + 'healthMax on the server.',
    });
    expect(outcomesOf(await upload(next, { force: true, activate: true }))).toEqual(['updated', 'created']);
    expect((await server.parts())[0]).toMatchObject({ healthMax: 500, isActive: true });

    expect(outcomesOf(await undoUpload(endpoint)).sort()).toEqual(['deleted', 'restored']);
    expect(await server.parts()).toMatchObject([{ healthMax: 800, isActive: false }]);
    expect(await server.blocks()).toEqual(blocksOf([wallGate(0)]));

    expect(outcomesOf(await undoUpload(endpoint))).toEqual(['conflict']);
    expect(outcomesOf(await undoUpload(endpoint, { force: true }))).toEqual(['deleted']);
    expect([await server.count(), listRuns(endpoint)]).toEqual([0, []]);
  });

  it('sends nothing that the approved plan did not show', async () => {
    const { server, endpoint, upload } = await startDialect(dialect);
    await upload([wallGate(0)]);
    const gates = [wallGate(0, SLOWER)];
    const approved = await planUpload(endpoint, sourcesOf(gates), { force: true });
    await server.change({ healthMax: 800 });
    expect(outcomesOf(await upload(gates, { force: true }, { approved }))).toEqual(['conflict']);
  });

  it('matches with no record by id, then cells, then name, and never duplicates', async () => {
    const { server, laptop, upload } = await startDialect(dialect);
    await upload([0, 1, 2, 3, 4].map((n) => wallGate(n)));
    const second = laptop();
    const gates = [
      wallGate(0),
      wallGate(1, SLOWER),
      wallGate(2, { id: 'captured-again' }),
      wallGate(3, { id: 'wider', name: 'Wider', width: 5 }),
      wallGate(9, { id: 'moved', name: 'gate 4' }),
    ];
    const { rows } = await planUpload(second.endpoint, sourcesOf(gates));
    expect(rows.map(({ action, match }) => `${action} by ${match.by}`)).toEqual([
      'link by id',
      'conflict by id',
      'link by cells',
      'conflict by cells',
      'conflict by name',
    ]);
    expect(outcomesOf(await second.upload(gates, { force: true }))).toEqual([
      'linked',
      'updated',
      'linked',
      'updated',
      'updated',
    ]);
    expect(outcomesOf(await second.upload(gates))).toEqual(Array(5).fill('unchanged'));
    expect([await server.count(), await server.blocks()]).toEqual([5, blocksOf(gates)]);
  });

  it('takes the same cells in another world for another gate', async () => {
    const { upload } = await startDialect(dialect);
    await upload([wallGate(0)]);
    expect(outcomesOf(await upload([wallGate(0, { id: 'other' })], { all: { worldName: 'arena' } }))).toEqual(
      ['created'],
    );
  });

  it('turns one leaf into two and back', async () => {
    const { server, upload } = await startDialect(dialect);
    await upload([wallGate(0)], { activate: true });
    for (const gate of [wallGate(0, { type: 'DOUBLE_DOORS' }), wallGate(0)]) {
      expect(outcomesOf(await upload([gate]))).toEqual(['updated']);
      expect(await server.blocks()).toEqual(blocksOf([gate]));
      expect((await server.parts()).every(({ isActive }) => isActive)).toBe(true);
    }
  });

  it('downloads blocks, motion and settings as they were uploaded', async () => {
    const { proxy, laptop, upload, writes } = await startDialect(dialect);
    const settings = {
      healthMax: 750.5,
      allowPassThrough: true,
      passThroughConditions: { minExperience: 10 },
      regionClosedId: '',
      guardCount: 2,
      guardSpawnLocations: [{ x: 1.5, y: 64, z: -2.5, yaw: 90 }],
      healthDisplayMode: 'SIEGE_ONLY',
    };
    const gates = ['south', 'north-west'].flatMap((facing, row) =>
      GATE_TYPES.map((type, n) =>
        wallGate(4 * row + n, { type, facing, settings, description: 'Château [1]', ...SLOWER }),
      ),
    );
    await upload(gates);
    const second = laptop();
    expect(outcomesOf(await downloadGates(second.endpoint))).toEqual(Array(8).fill('downloaded'));
    const copies = gates.map(({ id }) => new Library(second.endpoint.db).gate(id));
    const essence = (gate) => ({
      ...gate,
      ...{
        leaves: null,
        source: null,
        playback: null,
        place: [gate.place.district, gate.place.street, gate.place.structure],
      },
      frames: [0, 20, 45, 90].map((tick) => frameAt(gate, tick, dialect === 'knk' ? 'knk' : 'solid')),
    });
    expect(copies.map(essence)).toEqual(gates.map(essence));

    proxy.log.length = 0;
    expect([outcomesOf(await second.upload(copies)), writes()]).toEqual([Array(8).fill('unchanged'), []]);
  });

  it('downloads over local changes only when forced', async () => {
    const { server, endpoint, upload } = await startDialect(dialect);
    const library = new Library(endpoint.db);
    library.save(wallGate(0));
    await upload([wallGate(0)]);
    const syncs = [];
    const look = async () => syncs.push((await listLiveGates(endpoint))[0].sync);
    await look();
    await server.change({ healthMax: 800 });
    await look();
    library.save(wallGate(0, SLOWER));
    await look();
    expect(outcomesOf(await downloadGates(endpoint))).toEqual(['conflict']);
    expect(outcomesOf(await downloadGates(endpoint, { force: true }))).toEqual(['downloaded']);
    expect(library.gate('gate-0')).toMatchObject({
      settings: { healthMax: 800 },
      timing: { durationTicks: 60 },
    });
    await look();
    expect(syncs).toEqual(['in-sync', 'changed-there', 'changed-both', 'in-sync']);
  });

  it("does not let an older file take back a server's change that has been downloaded", async () => {
    const { server, endpoint, upload } = await startDialect(dialect);
    await upload([wallGate(0)]);
    await server.change({ healthMax: 800 });
    await downloadGates(endpoint);
    const fetched = new Library(endpoint.db).gate('gate-0');
    const slower = { ...fetched, timing: { ...fetched.timing, ...SLOWER.timing } };
    const outcomes = [];
    for (const gate of [wallGate(0), fetched, slower, wallGate(0, SLOWER)])
      outcomes.push(...outcomesOf(await upload([gate])));
    expect(outcomes).toEqual(['conflict', 'unchanged', 'updated', 'conflict']);
    expect(outcomesOf(await upload([wallGate(0)], { force: true }))).toEqual(['updated']);
    expect(outcomesOf(await upload([wallGate(0)]))).toEqual(['unchanged']);
  });

  it('opens, respawns, activates and deletes, and a deletion can be undone', async () => {
    const { server, admin, endpoint, upload } = await startDialect(dialect);
    const gate = wallGate(0, { type: 'DOUBLE_DOORS', settings: { isInvincible: false } });
    await upload([gate]);
    await server.change({ isDestroyed: true, healthCurrent: 0 });
    const [{ key, status }] = await listLiveGates(endpoint);
    expect(status).toBe('destroyed');
    for (const action of ['respawn', 'open', 'activate'])
      expect(outcomesOf(await actOnGates(admin, [key], action))).toEqual(['updated']);
    expect(await listLiveGates(endpoint)).toMatchObject([
      { status: 'open', healthCurrent: 500, isActive: true, sync: 'server-only' },
    ]);

    await actOnGates(endpoint, [key], 'delete');
    expect(await server.count()).toBe(0);
    expect(outcomesOf(await undoUpload(endpoint))).toEqual(['restored']);
    expect(await server.blocks()).toEqual(blocksOf([gate]));
    expect(await listLiveGates(endpoint)).toMatchObject([{ isActive: true }]);
    expect(outcomesOf(await upload([gate]))).toEqual(['unchanged']);
  });

  it('finishes the gate under way when cancelled, and starts no other', async () => {
    const { server, proxy, laptop } = await startDialect(dialect);
    const cancel = new AbortController();
    proxy.fault = ({ line }) => void (/^POST .*(gates|GateStructures)$/.test(line) && cancel.abort());
    const report = await laptop({ concurrency: 1 }).upload(
      [wallGate(0), wallGate(1)],
      {},
      { signal: cancel.signal },
    );
    expect(outcomesOf(report)).toEqual(['created', 'cancelled']);
    expect(await server.blocks()).toEqual(blocksOf([wallGate(0)]));
  });

  it('fails a gate whose blocks do not read back, and mends it in the next run', async () => {
    const { proxy, upload } = await startDialect(dialect);
    proxy.fault = ({ line, body, forward }) =>
      line.endsWith('/bulk') ? forward(Buffer.from(JSON.stringify(JSON.parse(body).slice(1)))) : undefined;
    expect(outcomesOf(await upload([wallGate(0)], { activate: true }))[0]).toMatch(
      /Read back, the server's copy differs in (door1\.)?blocks/,
    );
    proxy.fault = undefined;
    expect(outcomesOf(await upload([wallGate(0)]))).toEqual(['updated']);
  });
});
