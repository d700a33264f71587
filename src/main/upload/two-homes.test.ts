// Two libraries and one server: neither may lose what the other wrote.
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../../test/scratch.ts';
import { blocksOf, DIALECTS, outcomesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { readGateFile } from '../library/gate-files.ts';
import { Library } from '../library/library.ts';
import { writeDownloads } from './download-files.ts';
import { downloadGates } from './download.ts';
import { actOnGates, listLiveGates } from './live.ts';
import { runUpload } from './run.ts';
import { listRuns, undoUpload } from './undo.ts';

const CREATES = /^POST .*\/(gates|GateStructures)$/;
const WRITES = /^(PUT|DELETE|POST (?!.*search$))/;
const GATE = wallGate(0);
const healthy = (healthMax, gate = GATE) => ({ ...gate, settings: { ...gate.settings, healthMax } });

const uploadFile = async (endpoint, gate) =>
  outcomesOf(await runUpload(endpoint, [{ gate, path: 'a.gate.json' }]));

async function downloadFile(endpoint) {
  const { rows } = writeDownloads(
    new Library(endpoint.db),
    await downloadGates(endpoint),
    scratchFolder(),
    false,
  );
  return readGateFile(rows[0].path);
}

describe.each(DIALECTS)('on %s', (dialect) => {
  async function start() {
    const rig = await startDialect(dialect);
    /** Uploads while the network dies at the first request that matches. */
    const killedAt = async (pattern, fault, gate) => {
      let isDead = false;
      rig.proxy.fault = ({ line }) => {
        if (isDead) return 'drop';
        isDead = pattern.test(line);
        return isDead ? fault : undefined;
      };
      expect((await rig.upload([gate])).rows[0].outcome).toBe('failed');
      rig.proxy.fault = undefined;
    };
    /** Holds the first request that matches until `work` is done. */
    const before = (pattern, work, fault) => {
      rig.proxy.fault = async ({ line }) => {
        if (!pattern.test(line)) return undefined;
        rig.proxy.fault = undefined;
        await work();
        return fault;
      };
    };
    const health = async () => (await rig.server.parts()).map(({ healthMax }) => healthMax);
    const undo = async (options) => outcomesOf(await undoUpload(rig.endpoint, options));
    return { ...rig, other: rig.laptop(), killedAt, before, health, undo };
  }

  describe('undo', () => {
    it.each([undefined, 'drop'])(
      'leaves a gate that another home created first (fault: %s)',
      async (fault) => {
        const { server, other, laptop, before } = await start();
        const { endpoint, upload } = laptop({ concurrency: 1 });
        before(CREATES, () => other.upload([GATE]), fault);
        expect(outcomesOf(await upload([GATE, wallGate(1)]))).toEqual(['conflict', 'created']);
        await undoUpload(endpoint, { force: true });
        expect([await server.blocks(), listRuns(endpoint)]).toEqual([blocksOf([GATE]), []]);
      },
    );

    it('has no run where another home put the same door into the structure first', async () => {
      const { server, other, upload, before } = await start();
      const door = wallGate(0, { place: { structure: 'Gatehouse' } });
      before(/^POST .*\/(gates|GateStructures\/search)$/, () => other.upload([door]));
      const report = await upload([door]);
      expect([outcomesOf(report), report.runId]).toEqual([['conflict'], null]);
      expect(await server.blocks()).toEqual(blocksOf([door]));
    });

    it.each([false, true])('claims nothing by a POST with no answer (uploaded again: %s)', async (again) => {
      const { server, other, upload, killedAt, undo } = await start();
      await killedAt(CREATES, 'drop', GATE);
      await other.upload([GATE]);
      if (again) expect(outcomesOf(await upload([GATE]))).toEqual(['linked']);
      expect(await undo({ force: true })).toEqual(['unchanged']);
      expect(await server.blocks()).toEqual(blocksOf([GATE]));
    });

    it('asks for force where an older ledger does not tell who created the gate', async () => {
      const { server, endpoint, other, killedAt, undo } = await start();
      await killedAt(CREATES, 'drop', GATE);
      endpoint.db.exec("UPDATE upload_changes SET change = json_remove(change, '$.underWay')");
      await other.upload([GATE]);
      expect([await undo(), await server.count()]).toEqual([['conflict'], 1]);
      expect([await undo({ force: true }), await server.count()]).toEqual([['deleted'], 0]);
    });

    it.each(['create', 'update'])('leaves what another home wrote over a killed %s', async (kind) => {
      const { other, upload, killedAt, health, undo } = await start();
      if (kind === 'update') await upload([GATE]);
      await killedAt(/bulk$/, 'lose reply', wallGate(0, { height: 7 }));
      await other.upload([healthy(800)], { force: true });
      expect([await undo(), await health()]).toEqual([['conflict'], [800]]);

      await upload([healthy(600)], { force: true });
      expect([await undo(), await health()]).toEqual([['restored'], [800]]);
    });

    it('does not count an update that the server refused', async () => {
      const { proxy, endpoint, upload } = await start();
      await upload([GATE]);
      proxy.fault = ({ line }) => (WRITES.test(line) ? { status: 403, text: '' } : undefined);
      const { runId, rows } = await upload([healthy(600)]);
      expect([rows[0].outcome, runId, listRuns(endpoint).length]).toEqual(['failed', null, 1]);
    });

    it('leaves a gate that another home made anew', async () => {
      const { server, other, upload, undo } = await start();
      await upload([GATE]);
      await server.clear();
      await other.upload([GATE]);
      expect([await undo(), await server.count()]).toEqual([['conflict'], 1]);
    });

    it('follows a gate that an undo made anew', async () => {
      const { server, endpoint, upload, undo } = await start();
      await upload([GATE]);
      await actOnGates(endpoint, [(await listLiveGates(endpoint))[0].key], 'delete');
      expect([await undo(), await undo(), await server.count()]).toEqual([['restored'], ['deleted'], 0]);
    });
  });

  describe('with no common starting point', () => {
    it('the original is a conflict after a fresh home downloads, and the download can be edited', async () => {
      const { server, other, upload, health } = await start();
      await upload([GATE]);
      await server.change({ healthMax: 800 });
      const fetched = await downloadFile(other.endpoint);
      expect([await uploadFile(other.endpoint, GATE), await health()]).toEqual([['conflict'], [800]]);
      expect(await uploadFile(other.endpoint, healthy(900, fetched))).toEqual(['updated']);
      expect([await uploadFile(other.endpoint, GATE), await health()]).toEqual([['conflict'], [900]]);
    });

    it("the library's download can be edited, but not replaced by importing the original", async () => {
      const { server, other, upload, health } = await start();
      const library = new Library(other.endpoint.db);
      await upload([GATE]);
      await server.change({ healthMax: 800 });
      await downloadGates(other.endpoint);
      expect(outcomesOf(await other.upload([healthy(900, library.gate(GATE.id))]))).toEqual(['updated']);
      library.save(GATE, { filePath: 'a.gate.json' });
      expect([outcomesOf(await other.upload([GATE])), await health()]).toEqual([['conflict'], [900]]);

      await server.change({ healthMax: 700 });
      await downloadGates(other.endpoint, { force: true });
      expect(outcomesOf(await other.upload([healthy(750, library.gate(GATE.id))]))).toEqual(['updated']);
    });

    it('an earlier download does not take back what a later one brought', async () => {
      const { server, endpoint, upload, health } = await start();
      await upload([GATE]);
      await server.change({ healthMax: 800 });
      const earlier = await downloadFile(endpoint);
      await server.change({ healthMax: 900 });
      await downloadGates(endpoint);
      expect([await uploadFile(endpoint, earlier), await health()]).toEqual([['conflict'], [900]]);
    });

    it("a failed create gives no leave to replace another home's blocks", async () => {
      const { other, upload, killedAt } = await start();
      await killedAt(CREATES, 'drop', GATE);
      await other.upload([wallGate(0, { state: 'minecraft:iron_block' })]);
      expect(outcomesOf(await upload([GATE]))).toEqual(['conflict']);
    });
  });

  it('a download that brings nothing new leaves the original file free to change', async () => {
    const { endpoint, upload } = await start();
    await upload([GATE]);
    await downloadGates(endpoint);
    expect(await uploadFile(endpoint, healthy(600))).toEqual(['updated']);
  });
});
