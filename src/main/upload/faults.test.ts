// A fault at each request in turn. A dead network stands for a killed process, since a failed request stores nothing.
import { describe, expect, it } from 'vitest';
import { blocksOf, DIALECTS, outcomesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { isSuccess } from '../../core/servers/sync/plan.ts';
import { listRuns, undoUpload } from './undo.ts';

const FAULTS = {
  'a lost reply': (at, { number }) => (number === at ? 'lose reply' : undefined),
  'a kill once the request has landed': (at, { number }) =>
    number < at ? undefined : number === at ? 'lose reply' : 'drop',
};

const place = { structure: 'Gatehouse' };
const FIRST = [wallGate(0, { type: 'DOUBLE_DOORS', place }), wallGate(1, { place })];
const SECOND = [
  wallGate(0, { name: 'Renamed', height: 6, place }),
  wallGate(1, { type: 'DOUBLE_DOORS', state: 'minecraft:iron_block', place }),
];

describe.each(DIALECTS)('on %s', (dialect) => {
  /** Runs `work` with a fault at request 0, then at request 1, until it has no more requests. */
  async function atEachRequest(fault, { prepare, work, check }) {
    const rig = await startDialect(dialect);
    for (let at = 0; ; at++) {
      await rig.server.clear();
      const laptop = rig.laptop({ concurrency: 1 });
      await prepare?.(laptop);
      rig.proxy.log.length = 0;
      rig.proxy.fault = (request) => FAULTS[fault](at, request);
      const report = await work(laptop).catch((error) => expect(error.message).toMatch(/^Cannot reach/));
      const request = rig.proxy.log[at];
      if (!request) return expect(at).toBeGreaterThan(8);
      rig.proxy.fault = undefined;
      const expectWhole = async (gates) => {
        expect(await rig.server.blocks(), request).toEqual(blocksOf(gates));
        expect(await rig.server.count(), request).toBe(
          dialect === 'knk' ? Math.min(1, gates.length) : gates.length,
        );
        expect((await rig.server.parts()).length, request).toBe(
          gates.flatMap((gate) => (dialect === 'knk' ? gate.leaves : gate)).length,
        );
      };
      const expectSuccess = ({ rows }) =>
        expect(
          rows.filter((row) => !isSuccess(row)),
          request,
        ).toEqual([]);
      if (fault === 'a lost reply') expectSuccess(report);
      await check({ ...rig, ...laptop, report, request, expectWhole, expectSuccess });
    }
  }

  describe.each(Object.keys(FAULTS))('after %s', (fault) => {
    it('creating again leaves one whole, active copy of each gate', () =>
      atEachRequest(fault, {
        work: ({ upload }) => upload(FIRST, { activate: true }),
        async check({ server, upload, request, expectWhole, expectSuccess }) {
          expectSuccess(await upload(FIRST, { activate: true }));
          await expectWhole(FIRST);
          expect(
            (await server.parts()).every(({ isActive }) => isActive),
            request,
          ).toBe(true);
          expect(outcomesOf(await upload(FIRST)), request).toEqual(['unchanged', 'unchanged']);
        },
      }));

    it('updating again needs no force, and undoing it gives back what was there', () =>
      atEachRequest(fault, {
        prepare: ({ upload }) => upload(FIRST),
        work: ({ upload }) => upload(SECOND),
        async check({ endpoint, upload, expectWhole, expectSuccess }) {
          expectSuccess(await upload(SECOND));
          await expectWhole(SECOND);
          while (listRuns(endpoint).length > 1) expectSuccess(await undoUpload(endpoint));
          await expectWhole(FIRST);
        },
      }));
  });

  describe('after a kill', () => {
    const fault = 'a kill once the request has landed';

    it('another laptop finishes the upload', () =>
      atEachRequest(fault, {
        work: ({ upload }) => upload(FIRST),
        async check({ laptop, expectWhole, expectSuccess }) {
          expectSuccess(await laptop().upload(FIRST));
          await expectWhole(FIRST);
        },
      }));

    it('undo removes whatever was created', () =>
      atEachRequest(fault, {
        work: ({ upload }) => upload(FIRST),
        async check({ endpoint, expectWhole, expectSuccess }) {
          if (listRuns(endpoint).length > 0) expectSuccess(await undoUpload(endpoint));
          await expectWhole([]);
        },
      }));

    it('an undo can be run again', () =>
      atEachRequest(fault, {
        prepare: async ({ upload }) => [await upload(FIRST), await upload(SECOND)],
        work: ({ endpoint }) => undoUpload(endpoint),
        async check({ endpoint, expectWhole, expectSuccess }) {
          if (listRuns(endpoint).length > 1) expectSuccess(await undoUpload(endpoint));
          await expectWhole(FIRST);
        },
      }));
  });
});
