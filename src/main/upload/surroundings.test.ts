// What an upload finds around its gates on a server: places, other gates, and the people and sieges.
import { describe, expect, it } from 'vitest';
import { DIALECTS, outcomesOf, sourcesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { communityOf } from './community.ts';
import { planUpload } from './plan.ts';

describe('missing places', () => {
  const place = { domain: 'Realm', district: 'Uptown', street: 'High Street' };
  const gates = [
    wallGate(0, { place }),
    wallGate(1, { place: { ...place, district: ' uptown' } }),
    wallGate(2),
  ];
  const options = { createPlaces: true };

  it('are offered by a plan, which makes none', async () => {
    const { endpoint, writes } = await startDialect('spec');
    const [without, withThem] = [
      await planUpload(endpoint, sourcesOf(gates)),
      await planUpload(endpoint, sourcesOf(gates), options),
    ];
    expect(without.missingPlaces.map(({ name }) => name)).toEqual(Object.values(place));
    expect([without, withThem].map(({ rows }) => rows.map(({ action }) => action).join())).toEqual([
      'blocked,blocked,create',
      'create,create,create',
    ]);
    expect([without.newPlaces, withThem.newPlaces, writes()]).toEqual([[], without.missingPlaces, []]);
  });

  it('are made once, each within the one before, though every first reply is lost', async () => {
    const { server, proxy, upload } = await startDialect('spec');
    proxy.fault = ({ line }) =>
      /^POST .*(domains|districts|streets)$/.test(line) ? 'lose reply' : undefined;
    const leftOut = wallGate(3, {
      place: { district: 'Nowhere' },
      settings: { guardNpcTemplate: 'Unknown' },
    });
    expect(outcomesOf(await upload([...gates, leftOut], options))).toEqual([
      'created',
      'created',
      'created',
      'blocked',
    ]);
    expect(outcomesOf(await upload(gates, options))).toEqual(Array(3).fill('unchanged'));
    const [domains, districts, streets] = await Promise.all(
      ['domains', 'districts', 'streets'].map(async (path) => (await server.api(`GET ${path}`)).body),
    );
    expect([domains.slice(1), districts.slice(2), streets.slice(1)]).toMatchObject([
      [{ name: 'Realm' }],
      [{ name: 'Uptown', domainId: domains[1].id }],
      [{ name: 'High Street', districtId: districts[2].id }],
    ]);
    expect((await server.parts()).map(({ districtId }) => districtId).sort()).toEqual([
      1,
      districts[2].id,
      districts[2].id,
    ]);
  });

  it('must be picked on Knights and Kings', async () => {
    const { endpoint } = await startDialect('knk');
    const { rows, notes } = await planUpload(endpoint, sourcesOf(gates), options);
    expect([rows[0].action, notes[0]]).toEqual(['blocked', expect.stringContaining('Pick ones that it has')]);
  });
});

describe.each(DIALECTS)('a gate that only the %s server has', (dialect) => {
  const above = wallGate(1, { anchor: [100, 70, -100] });

  it('blocks a gate in its path, and is not read for one that is far away or in another world', async () => {
    const { proxy, laptop, upload } = await startDialect(dialect);
    await upload([wallGate(0)]);
    const { endpoint } = laptop();
    const rowOf = async (gate, all) => (await planUpload(endpoint, sourcesOf([gate]), { all })).rows[0];
    expect(await rowOf(above)).toMatchObject({
      action: 'blocked',
      reason: expect.stringContaining('"Gate 0 (on the server)"'),
    });
    proxy.log.length = 0;
    expect([await rowOf(wallGate(50)), await rowOf(above, { worldName: 'other' })]).toMatchObject([
      { action: 'create' },
      { action: 'create' },
    ]);
    expect(proxy.log.filter((line) => line.endsWith('snapshots'))).toEqual([]);
  });

  it('gives way to its new version in the same upload, unless that is left out', async () => {
    const { upload } = await startDialect(dialect);
    await upload([wallGate(0)]);
    const gates = [wallGate(0, { anchor: [120, 64, -100] }), above];
    expect(outcomesOf(await upload(gates, { edits: { 'gate-0': { skip: true } } }))).toEqual([
      'skipped',
      'blocked',
    ]);
    expect(outcomesOf(await upload(gates))).toEqual(['updated', 'created']);
  });
});

it("orders a siege's gates and sets their roles and its phase, where the server has sieges", async () => {
  const { endpoint, laptop } = await startDialect('spec');
  await laptop({ concurrency: 1 }).upload([wallGate(0), wallGate(1)]);
  const community = await communityOf(endpoint);
  for (const change of [
    { do: 'assign', gateId: 1, currentSiegeId: 1 },
    { do: 'assign', gateId: 2, currentSiegeId: 1, isSiegeObjective: true },
    { do: 'order', siegeId: 1, gateIds: [2, 1] },
    { do: 'phase', siegeId: 1, state: 'ACTIVE' },
  ])
    await community.changeSiege(change);
  expect(await community.sieges()).toMatchObject({
    sieges: [{ name: 'Siege', state: 'ACTIVE' }],
    gates: [
      { name: 'Gate 1', isSiegeObjective: true },
      { name: 'Gate 0', isSiegeObjective: false },
    ],
  });
  await expect(communityOf((await startDialect('knk')).endpoint)).rejects.toThrow('does not list');
});
