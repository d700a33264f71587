// What only one kind of server does.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACCOUNT } from '../../../test/knk-stand-in.ts';
import { blocksOf, outcomesOf, sourcesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { frameAt } from '../../core/frames/frame.ts';
import { knkDoors } from '../../core/motion/knk/doors.ts';
import { readDescription, withoutTags, writeDescription } from '../../core/servers/knk/tags.ts';
import { Library } from '../library/library.ts';
import { downloadGates } from './download.ts';
import { inspectServer, planUpload } from './plan.ts';
import { listProfiles } from './profiles.ts';
import { runUpload } from './run.ts';
import { undoUpload } from './undo.ts';

describe('knk', () => {
  /** Three 2 × 2 portcullises as the plugin scans them: anchored at the right, with air, and with a travel of 0. */
  function buildInGame({ call }, names = ['Outer', 'Middle', 'Inner']) {
    const { id } = call('POST GateStructures', {
      name: 'Barbican',
      description: 'Built in game',
      wgRegionId: 'barbican',
      districtId: 7,
      streetId: 111,
      worldName: 'world',
      houseNumber: 12,
    });
    names.forEach((name, n) => {
      const point = (x, y) => ({ name: `${name} point`, world: 'world', x, y, z: 10 * n });
      const door = call(`POST GateStructures/${id}/doors`, {
        name,
        faceDirection: 'SOUTH',
        anchorPoint: point(101, 64),
        referencePoint1: point(100, 64),
        referencePoint2: point(101, 65),
        infoDisplayLocation: point(100.5, 67),
        geometryWidth: 2,
        geometryHeight: 2,
        geometryDepth: 1,
        geometryDefinitionMode: 'FLOOD_FILL',
        isActive: true,
        healthCurrent: 321,
        passThroughStyle: 'TELEPORT',
      });
      const cells = [
        [0, 0],
        [0, 1],
        [-1, 0],
        [-1, 1],
        [0, 2],
      ];
      call(
        `POST GateDoors/${door.id}/snapshots/bulk`,
        cells.map(([x, y], sortOrder) => {
          const materialName = y < 2 ? 'minecraft:oak_planks' : 'minecraft:air';
          return {
            relativeX: x,
            relativeY: y,
            worldX: 101 + x,
            worldY: 64 + y,
            worldZ: 10 * n,
            materialName,
            blockDataJson: materialName,
            sortOrder,
          };
        }),
      );
    });
  }
  const stateOf = ({ structures, doors, locations }) => structuredClone({ structures, doors, locations });

  it('sends exactly the doors that the playback plays, in the order that is safe', async () => {
    const { server, upload, writes } = await startDialect('knk');
    const gate = wallGate(0, { type: 'DOUBLE_DOORS', state: 'minecraft:chain[axis=y]' });
    await upload([gate], { activate: true });
    const [structure] = server.call('GET GateStructures');
    expect(structure).toMatchObject({
      districtId: 7,
      streetId: 111,
      allowEntry: true,
      allowExit: true,
      description: expect.stringContaining('[gatewright:gate-0]'),
    });
    const { doors } = knkDoors(gate, 'world');
    expect(structure.gateDoors).toMatchObject(
      doors.map(({ body }) =>
        JSON.parse(JSON.stringify(body), (key, value) =>
          value?.world ? { ...value, name: expect.any(String) } : value,
        ),
      ),
    );
    expect(server.parts().map(({ snapshots }) => snapshots)).toMatchObject(
      doors.map(({ snapshots }) => snapshots),
    );
    expect(server.parts()[0].snapshots[0].blockDataJson).toBe('minecraft:iron_chain[axis=y]');
    const door = ['POST doors', 'DELETE snapshots', 'POST bulk'];
    expect(writes().map((line) => line.replace(/\/.*\//, ''))).toEqual([
      'POST GateStructures',
      ...door,
      ...door,
      ...server.parts().map(({ id }) => `PUT ${id}`),
    ]);
  });

  it('changes one field when one duration of a downloaded three-door structure changes', async () => {
    const { server, endpoint, upload } = await startDialect('knk');
    buildInGame(server);
    const expected = stateOf(server);
    const gates = (await downloadGates(endpoint)).rows.map(({ gateId }) =>
      new Library(endpoint.db).gate(gateId),
    );
    expect(gates.map(({ name, place }) => `${place.structure} ${name}`)).toEqual([
      'Barbican Outer',
      'Barbican Middle',
      'Barbican Inner',
    ]);
    expect(frameAt(gates[0], 60).blocks.map(({ pos }) => `${pos}`)).toEqual([
      '100,66,0',
      '101,66,0',
      '100,67,0',
      '101,67,0',
    ]);

    gates[1] = { ...gates[1], timing: { durationTicks: 100, tickRate: 1 } };
    expect(outcomesOf(await upload(gates))).toEqual(['unchanged', 'updated', 'unchanged']);
    [...expected.doors.values()][1].animationDurationTicks = 100;
    expect(stateOf(server)).toEqual(expected);

    gates[0] = { ...gates[0], settings: { ...gates[0].settings, guardCount: 3 } };
    expect(outcomesOf(await upload(gates))).toEqual(['updated', 'unchanged', 'unchanged']);
    expect(outcomesOf(await upload(gates))).toEqual(Array(3).fill('unchanged'));
    await undoUpload(endpoint);
    expect(stateOf(server)).toEqual(expected);
  });

  it('links a capture to the door that was made in game, though their anchors differ', async () => {
    const { server, upload, writes } = await startDialect('knk');
    buildInGame(server);
    const gate = wallGate(0, {
      name: 'Outer',
      anchor: [100, 64, 0],
      width: 2,
      height: 2,
      place: { structure: 'Barbican' },
    });
    expect([outcomesOf(await upload([gate])), writes()]).toEqual([['linked'], []]);
  });

  it.each([[[]], [['Outer']]])(
    'joins a structure with the doors %j, and undo leaves it as it was',
    async (names) => {
      const { server, endpoint, upload } = await startDialect('knk');
      buildInGame(server, names);
      const { structures, doors } = stateOf(server);
      expect(outcomesOf(await upload([wallGate(5, { place: { structure: 'Barbican' } })]))).toEqual([
        'created',
      ]);
      expect([server.count(), server.doors.size]).toEqual([1, names.length + 1]);
      await undoUpload(endpoint);
      expect([server.structures, server.doors]).toEqual([structures, doors]);
    },
  );

  it('skips a door that is moving', async () => {
    const { server, upload } = await startDialect('knk');
    await upload([wallGate(0)]);
    server.change({ openedState: 'CLOSING' });
    expect((await upload([wallGate(0, { height: 6 })])).rows[0]).toMatchObject({
      outcome: 'skipped',
      message: 'It is closing.',
    });
  });

  it('asks once for the name of a world, and says what the server ignores', async () => {
    const { laptop } = await startDialect('knk');
    const { endpoint, upload } = laptop({ worlds: [] });
    const gate = wallGate(0, {
      source: { kind: 'world', world: 'Castle', dimension: 'minecraft:the_nether' },
      settings: { guardCount: 2 },
    });
    const plan = await planUpload(endpoint, sourcesOf([gate]));
    expect(plan.unmappedWorlds).toEqual([
      { world: 'Castle', dimension: 'minecraft:the_nether', serverWorld: 'Castle_nether' },
    ]);
    expect(plan.rows[0]).toMatchObject({
      action: 'blocked',
      missing: ['worldName'],
      notes: ['The server stores guards, but spawns none.'],
    });
    await expect(upload([gate, wallGate(1)], { all: { worldName: 'hell' } })).rejects.toThrow(
      'each dimension apart',
    );
    await upload([gate], { all: { worldName: 'hell' } });
    expect(listProfiles(endpoint.db)[0].worlds).toMatchObject([{ serverWorld: 'hell' }]);
  });

  it('logs in, refreshes once when the token runs out, and stores no secret', async () => {
    const { server, proxy, laptop } = await startDialect('knk');
    const { endpoint } = laptop({ login: ACCOUNT.login });
    await expect(inspectServer({ ...endpoint, secret: { password: 'wrong' } })).rejects.toThrow(
      'Invalid login or password.',
    );
    await expect(inspectServer({ ...endpoint, secret: {} })).rejects.toThrow(/wants a token, or a login/);
    proxy.fault = ({ line }) =>
      void (line.endsWith('/bulk') && server.session.refreshes === 0 && (server.session.access = 'expired'));
    const report = await runUpload(
      { ...endpoint, secret: { password: ACCOUNT.password } },
      sourcesOf([0, 1, 2].map((n) => wallGate(n))),
    );
    expect(outcomesOf(report)).toEqual(Array(3).fill('created'));
    expect(server.session).toMatchObject({ logins: 1, refreshes: 1 });
    expect(endpoint.db.serialize().toString('latin1')).not.toMatch(/correct horse|access-|refresh-/);
  });

  it('reads back any description and door names', () => {
    const text = fc.string({
      unit: fc.constantFrom('[gatewright:x]', '[gatewright-keep]', '["a"]', '\n', '"', '\\', ']', 'é', ' '),
    });
    fc.assert(
      fc.property(text, fc.array(text, { minLength: 1, maxLength: 2 }), (words, doors) => {
        const description = {
          text: withoutTags(words),
          tags: [
            { id: 'a', doors },
            { id: 'b', doors },
          ],
          isKept: false,
        };
        expect(readDescription(writeDescription(description))).toEqual(description);
      }),
    );
  });
});

describe('spec', () => {
  it("spells blocks as the server's release does, and blocks those that it lacks", async () => {
    const { server, laptop } = await startDialect('spec');
    const cherry = { state: 'minecraft:cherry_planks' };
    const gates = [
      wallGate(0, { state: 'minecraft:iron_chain[axis=x]' }),
      wallGate(1, cherry),
      wallGate(2, { ...cherry, settings: { fallbackMaterial: 'oak_planks' } }),
    ];
    const report = await laptop({ gameVersion: '1.18.2' }).upload(gates);
    expect(outcomesOf(report)).toEqual(['created', 'blocked', 'created']);
    expect(report.rows[1].message).toContain('1.18.2 has no minecraft:cherry_planks');
    expect(await server.blocks()).toEqual(
      blocksOf([wallGate(0, { state: 'minecraft:chain[axis=x]' }), wallGate(2)]),
    );
  });

  it("applies a schematic's origin, and gives the same gate back", async () => {
    const { server, laptop, upload } = await startDialect('spec');
    const draft = wallGate(0, {
      type: 'DRAWBRIDGE',
      anchor: [1, 0, 2],
      source: { kind: 'schematic', origin: [-500, 60, 8] },
      settings: { tileEntityPolicy: 'NONE' },
    });
    const gate = {
      ...draft,
      leaves: draft.leaves.map((leaf) => ({
        ...leaf,
        motion: { ...leaf.motion, pivot: [0, -0.5, 0.5], degrees: -70 },
      })),
    };
    await upload([gate]);
    expect(await server.blocks()).toEqual(blocksOf([wallGate(0, { anchor: [-499, 60, 10] })]));
    const { endpoint } = laptop();
    await downloadGates(endpoint);
    expect(new Library(endpoint.db).gate(gate.id)).toEqual({
      ...gate,
      place: { ...gate.place, domain: 'Default domain' },
    });
  });

  it('downloads a gate that another client made, and changes only what is edited', async () => {
    const { server, endpoint, upload } = await startDialect('spec');
    await server.api('POST gates', {
      name: 'Theirs',
      domainId: 1,
      districtId: 1,
      anchorPoint: '{x:5, y:64, z:5}',
      geometryDepth: 3,
    });
    await server.api('POST MinecraftBlockRefs', {
      namespaceKey: 'minecraft:oak_log',
      blockStateString: '[axis=x]',
    });
    await server.api('POST gates/1/snapshots/bulk', [
      { relativeX: 1, relativeY: 0, relativeZ: 0, minecraftBlockRefId: 1 },
    ]);
    const [before] = await server.parts();
    const gate = new Library(endpoint.db).gate((await downloadGates(endpoint)).rows[0].gateId);
    expect(frameAt(gate, 60).blocks).toMatchObject([{ pos: [6, 67, 5], state: 'minecraft:oak_log[axis=x]' }]);
    await upload([{ ...gate, timing: { durationTicks: 20, tickRate: 1 } }]);
    expect(await server.parts()).toEqual([
      { ...before, animationDurationTicks: 20, updatedAt: expect.any(String) },
    ]);
  });

  it('says what a server that drops our field loses, and still makes no duplicate', async () => {
    const { server, proxy, laptop, upload } = await startDialect('spec');
    let isFirst = true;
    proxy.fault = async ({ line, body, forward }) => {
      if (!/ \/api\/gates(\/\d+|\?.*)?$/.test(line)) return;
      const strip = (text) =>
        JSON.stringify(JSON.parse(text), (key, value) => (key === 'gatewright' ? undefined : value));
      const { status, text } = await forward(body.length > 0 ? Buffer.from(strip(body)) : body);
      if (!line.startsWith('POST') || !isFirst) return { status, text: strip(text) };
      isFirst = false;
      return 'drop';
    };
    expect((await upload([wallGate(0)])).rows[0]).toMatchObject({
      outcome: 'created',
      notes: [expect.stringContaining('drops the gatewright field')],
    });
    expect([
      outcomesOf(await upload([wallGate(0)])),
      outcomesOf(await laptop().upload([wallGate(0)])),
    ]).toEqual([['unchanged'], ['linked']]);
    expect(await server.count()).toBe(1);
  });

  it('does not take a gate of a fresh database for the one that had its id', async () => {
    const [first, second] = [await startDialect('spec'), await startDialect('spec')];
    await first.upload([wallGate(0)]);
    await second.upload([wallGate(1)]);
    const moved = { ...first.endpoint, profile: { ...first.endpoint.profile, url: second.proxy.url } };
    expect(outcomesOf(await runUpload(moved, sourcesOf([wallGate(0)]), { force: true }))).toEqual([
      'created',
    ]);
    expect(await second.server.blocks()).toEqual(blocksOf([wallGate(0), wallGate(1)]));
  });
});
