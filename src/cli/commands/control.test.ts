import { expect, it } from 'vitest';
import { gatewright } from '../../../test/cli.ts';
import { ACCOUNT } from '../../../test/knk-stand-in.ts';
import { DIALECTS, startDialect, wallGate } from '../../../test/servers.ts';
import { listLiveGates } from '../../main/upload/live.ts';

it.each(DIALECTS)('repairs, activates and opens the gates that are named, on %s', async (dialect) => {
  const { server, proxy, laptop } = await startDialect(dialect);
  const { endpoint, upload } = laptop({ concurrency: 1 });
  await upload([wallGate(0), wallGate(1)]);
  await server.change({ isDestroyed: true, healthCurrent: 0 });
  const run = (...args) =>
    gatewright(['control', ...args, '--api', proxy.url, '--login', ACCOUNT.login], {
      GATEWRIGHT_PASSWORD: ACCOUNT.password,
    });
  for (const args of [
    ['repair', 'gate 0'],
    ['activate', '--all'],
    ['open', 'Gate 0'],
    ['deactivate', 'Gate 1'],
  ])
    expect(await run(...args)).toMatchObject({ code: 0 });
  expect(await listLiveGates(endpoint)).toMatchObject([
    { position: 'open', healthCurrent: 500, isActive: true },
    { position: 'closed', isActive: false },
  ]);
  expect(await run('close', 'Gate 9')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no gate "Gate 9"'),
  });
  expect((await run('close')).code).toBe(2);
});
