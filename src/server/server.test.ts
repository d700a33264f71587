import { describe, expect, it } from 'vitest';
import { fixtureCopy } from '../../test/fixtures.ts';
import { send } from '../../test/http.ts';
import { startBuiltIn } from '../../test/servers.ts';
import { startServer } from './start-server.ts';
import { MAX_BODY_BYTES } from './store/errors.ts';

/** The specification's example of POST /api/gates. */
const NEW_GATE = {
  name: 'New Gate',
  domainId: 1,
  districtId: 1,
  gateType: 'SLIDING',
  geometryDefinitionMode: 'PLANE_GRID',
  motionType: 'VERTICAL',
  faceDirection: 'north',
  anchorPoint: '{"x":100,"y":64,"z":100}',
  referencePoint1: '{"x":105,"y":64,"z":100}',
  referencePoint2: '{"x":100,"y":69,"z":100}',
  geometryWidth: 3,
  geometryHeight: 5,
  geometryDepth: 2,
  healthMax: 500.0,
};

async function withGate(fields = {}) {
  const server = await startBuiltIn();
  expect((await server.api('POST gates', { ...NEW_GATE, ...fields })).status).toBe(201);
  return { ...server, get: async (path) => (await server.api(`GET ${path}`)).body };
}

describe("the specifications' examples", () => {
  it('create a gate with its defaults', async () => {
    const { get } = await withGate();
    expect(await get('gates/1')).toMatchObject({
      ...NEW_GATE,
      id: 1,
      streetId: null,
      isActive: false,
      isOpened: false,
      isDestroyed: false,
      isInvincible: true,
      healthCurrent: 500,
      respawnRateSeconds: 300,
      animationDurationTicks: 60,
      animationTickRate: 1,
      scanMaxBlocks: 500,
      scanMaxRadius: 20,
      tileEntityPolicy: 'DECORATIVE_ONLY',
      rotationMaxAngleDegrees: 90,
      mirrorRotation: true,
      passThroughDurationSeconds: 4,
      healthDisplayYOffset: 2,
      continuousDamageDurationSeconds: 5,
      guardCount: 0,
    });
  });

  it.each([
    [
      '/passthrough',
      {
        allowPassThrough: true,
        passThroughDurationSeconds: 6,
        passThroughConditionsJson: '{"minExperience":1}',
      },
    ],
    ['/display', { showHealthDisplay: true, healthDisplayMode: 'DAMAGED_ONLY', healthDisplayYOffset: 3 }],
    [
      '/continuous-damage',
      { allowContinuousDamage: true, continuousDamageMultiplier: 1.5, continuousDamageDurationSeconds: 8 },
    ],
    [
      '/guards',
      {
        guardCount: 1,
        guardSpawnLocationsJson: '[{ "x": 100, "y": 64, "z": 100, "yaw": 180.0, "pitch": 0.0 }]',
      },
    ],
    ['/state', { isOpened: true }],
    ['', { isActive: true, anchorPoint: '{x:100, y:64, z:100}' }],
  ])('PUT /api/gates/1%s changes its fields and no other', async (route, body) => {
    const { api, get } = await withGate({ respawnRateSeconds: 7 });
    const before = await get('gates/1');
    expect((await api(`PUT gates/1${route}`, body)).status).toBe(200);
    expect(await get('gates/1')).toEqual({ ...before, ...body, updatedAt: expect.any(String) });
  });

  it('test who may pass through', async () => {
    const conditions = {
      minExperience: 1000,
      requiredClanId: 5,
      requiredPermissions: ['knk.gate.passthrough.<gateId>'],
      allowedUserIds: [2, 99],
      deniedUserIds: [99],
    };
    const { api, get } = await withGate({
      isActive: true,
      allowPassThrough: true,
      passThroughConditionsJson: JSON.stringify(conditions),
    });
    for (const id of [3, 5]) await api('POST clans', { id, name: `Clan ${id}` });
    const permissions = ['knk.gate.passthrough.1'];
    await api('POST users', { id: 123, username: 'john_doe', experience: 2500, clanId: 5, permissions });
    await api('POST users', { id: 124, username: 'jane_smith', experience: 500, clanId: 3, permissions });
    for (const id of [2, 99]) await api('POST users', { id, username: `user${id}` });
    const test = async (userId) => (await api('POST gates/1/passthrough/test', { userId })).body;

    expect(await test(123)).toMatchObject({
      authorized: true,
      failedConditions: [],
      evaluationDetails: {
        minExperience: { required: 1000, actual: 2500, passed: true },
        requiredClanId: { required: 5, actual: 5, passed: true },
      },
    });
    expect((await test(124)).failedConditions).toEqual(['minExperience', 'requiredClanId']);
    expect([(await test(2)).authorized, (await test(99)).authorized]).toEqual([true, false]);
    expect(await get('users?searchTerm=JANE')).toMatchObject([{ id: 124 }]);

    await api('POST sieges', { name: 'Siege' });
    await api('PUT gates/1/siege', { currentSiegeId: 1 });
    expect((await test(123)).failedConditions).toEqual(['isInSiege']);
  });

  it('link, order and unlink the gates of a siege', async () => {
    const { api, get } = await withGate();
    await api('POST gates', NEW_GATE);
    await api('POST sieges', { id: 42, name: 'Siege' });
    for (const id of [2, 1])
      await api(`PUT gates/${id}/siege`, {
        currentSiegeId: 42,
        isSiegeObjective: true,
        animateDuringSiege: true,
      });
    expect(await get('sieges/42/gates')).toMatchObject([
      { id: 2, isSiegeObjective: true, healthCurrent: 500 },
      { id: 1 },
    ]);
    expect((await api('PUT sieges/42/gates', { gateIds: [1, 2] })).body).toMatchObject([
      { id: 1 },
      { id: 2 },
    ]);
    await api('DELETE gates/1/siege');
    expect(await get('sieges/42/gates')).toMatchObject([{ id: 2 }]);
    expect((await api('PUT gates/1/siege', { currentSiegeId: null })).status).toBe(200);
    await api('DELETE sieges/42');
    expect((await get('gates/2')).currentSiegeId).toBe(null);
  });
});

describe('gates', () => {
  it('are paged and filtered', async () => {
    const { api, get } = await withGate();
    await api('POST districts', { name: 'Harbour' });
    await api('POST gates', {
      ...NEW_GATE,
      name: 'Écluse 100%',
      gateType: 'TRAP',
      districtId: 2,
      isActive: true,
    });
    await api('POST gates', NEW_GATE);
    const expected = {
      '?pageSize=2&pageNumber=2': [3],
      '?isActive=false&sortDescending=true': [3, 1],
      '?searchTerm=éCLUSE': [2],
      '?searchTerm=%25': [2],
      '?domainId=&gateType=&isActive=&pageSize=': [1, 2, 3],
      '/domain/1': [1, 2, 3],
      '/district/2': [2],
      '/by-type/sliding': [1, 3],
    };
    for (const [query, ids] of Object.entries(expected)) {
      const reply = await get(`gates${query}`);
      expect(
        (reply.items ?? reply).map(({ id }) => id),
        query,
      ).toEqual(ids);
    }
  });

  it('respawn only if they may', async () => {
    const { api, get } = await withGate({ isDestroyed: true, healthCurrent: 0, canRespawn: false });
    expect((await api('POST gates/1/trigger-respawn')).status).toBe(409);
    await api('PUT gates/1', { canRespawn: true });
    await api('POST gates/1/trigger-respawn');
    expect(await get('gates/1/state')).toEqual({
      id: 1,
      isOpened: false,
      healthCurrent: 500,
      isDestroyed: false,
    });
  });

  it('have their snapshots replaced whole or not at all', async () => {
    const { api, get } = await withGate();
    await api('POST MinecraftBlockRefs', { namespaceKey: 'minecraft:oak_log', blockStateString: 'axis=y' });
    const row = (relativeX, minecraftBlockRefId = 1) => ({
      relativeX,
      relativeY: 0,
      relativeZ: 0,
      minecraftBlockRefId,
      sortOrder: -relativeX,
    });
    await api('POST gates/1/snapshots/bulk', [row(9)]);
    await api('POST gates/1/snapshots/bulk', [row(1), row(2)]);
    expect((await api('POST gates/1/snapshots/bulk', [row(3), row(4, 77)])).body.errors).toMatchObject([
      { field: '[1].minecraftBlockRefId' },
    ]);
    expect(await get('gates/1/snapshots')).toMatchObject([
      { ...row(2), blockRef: { blockStateString: 'axis=y' } },
      row(1),
    ]);

    await api('DELETE MinecraftBlockRefs/1');
    expect(await get('gates/1/snapshots')).toMatchObject([row(2, null), row(1, null)]);
    expect([
      (await api('DELETE districts/1')).status,
      (await api('DELETE gates/1')).status,
      (await api('GET gates/1/snapshots')).status,
    ]).toEqual([409, 204, 404]);
  });

  it('are refused with the name of the field', async () => {
    const { api } = await startBuiltIn();
    const wrong = {
      name: ' ',
      gateType: 'LIFT',
      animationTickRate: 0,
      districtId: 9,
      anchorPoint: '{"x":1}',
      healthCurrent: 501,
      passThroughConditionsJson: '{"minEthicsLevel":6}',
    };
    for (const [field, value] of Object.entries(wrong)) {
      expect(await api('POST gates', { ...NEW_GATE, [field]: value })).toMatchObject({
        status: 400,
        body: { errors: [{ field }] },
      });
    }
    expect((await api('GET gates')).body.totalCount).toBe(0);
  });
});

describe('the server', () => {
  it('refuses a foreign Host or Origin', async () => {
    const { url } = await startBuiltIn();
    const statusWith = async (headers) => (await send(`${url}/api/gates`, { headers })).status;
    for (const headers of [
      { host: 'example.test' },
      { host: '127.0.0.1.example.test' },
      { origin: 'https://example.test' },
      { origin: 'null' },
    ]) {
      expect(await statusWith(headers)).toBe(403);
    }
    expect([await statusWith({ host: 'localhost:1' }), await statusWith({ origin: url })]).toEqual([
      200, 200,
    ]);
  });

  it('needs a token off loopback, and checks one wherever it is set', async () => {
    await expect(startServer({ database: ':memory:', host: '0.0.0.0' })).rejects.toThrow(/needs a token/);
    const { url } = await startBuiltIn({ token: 'sesame' });
    const replies = await Promise.all(
      ['', 'Bearer sesam', 'Bearer sesame'].map((authorization) =>
        send(`${url}/api/gates`, { headers: { authorization } }),
      ),
    );
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 200]);
  });

  it('refuses a body past its limit without reading it, and one that is not JSON', async () => {
    const { url } = await startBuiltIn();
    const post = (headers) =>
      send(`${url}/api/gates`, {
        method: 'POST',
        body: '{',
        headers: { 'content-type': 'application/json', ...headers },
      });
    expect(await post({ 'content-length': MAX_BODY_BYTES + 1 })).toMatchObject({
      status: 413,
      text: expect.stringContaining('32 MB'),
    });
    expect((await post()).status).toBe(400);
  });

  it('names a port that is taken', async () => {
    const { url } = await startBuiltIn();
    await expect(startServer({ database: ':memory:', port: Number(new URL(url).port) })).rejects.toThrow(
      /another program/,
    );
  });

  it('publishes every route of the specifications, with the schemas that validate them', async () => {
    const { paths } = (await (await startBuiltIn()).api('GET openapi.json')).body;
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method} ${path.replace('/api/', '')}`),
    );
    const ofOneGate = [
      'get ',
      'put ',
      'delete ',
      'get /state',
      'put /state',
      'post /trigger-respawn',
      'get /snapshots',
      'post /snapshots/bulk',
      'delete /snapshots',
      'put /passthrough',
      'post /passthrough/test',
      'put /display',
      'put /siege',
      'delete /siege',
      'put /continuous-damage',
    ];
    expect(routes).toEqual(
      expect.arrayContaining([
        'get gates',
        'post gates',
        'get gates/domain/{id}',
        'get gates/district/{id}',
        'get gates/by-type/{gateType}',
        'get sieges/{id}/gates',
        ...ofOneGate.map((route) => route.replace(' ', ' gates/{id}')),
      ]),
    );
    expect(paths['/api/gates'].post.requestBody.content['application/json'].schema).toMatchObject({
      required: ['name', 'domainId', 'districtId'],
      properties: { animationDurationTicks: { default: 60, minimum: 1 } },
    });
  });

  it('opens a database of version 1', async () => {
    const { api } = await startBuiltIn({ database: fixtureCopy('server-v1.sqlite') });
    expect((await api('GET gates/1')).body).toMatchObject({
      name: 'Château gate',
      animationDurationTicks: 80,
      gatewright: { id: 'main-gate' },
    });
    expect((await api('GET gates/1/snapshots')).body).toMatchObject(
      Array(4).fill({ blockRef: { namespaceKey: 'minecraft:oak_log' } }),
    );
  });
});
