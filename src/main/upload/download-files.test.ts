import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gateFile, sourceOf } from '../../../test/gates.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { outcomesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { attachWorld } from '../../core/capture/attach-world.ts';
import { readGateFile } from '../library/gate-files.ts';
import { Library } from '../library/library.ts';
import { writeDownloads } from './download-files.ts';
import { downloadGates } from './download.ts';

test("a download goes to the gate's own file, only when forced, and keeps what no server holds", async () => {
  const { server, endpoint, upload } = await startDialect('spec');
  const worldEdits = [{ pos: [100, 69, -100], from: 'minecraft:stone', to: 'minecraft:air' }];
  const gate = attachWorld(wallGate(0, { worldEdits }), sourceOf());
  const folder = scratchFolder();
  const path = gateFile(gate, folder);
  await upload([gate]);
  const download = async (force) =>
    outcomesOf(writeDownloads(new Library(endpoint.db), await downloadGates(endpoint), folder, force));
  expect(await download(false)).toEqual(['downloaded']);

  await server.change({ healthMax: 800 });
  expect([await download(false), readGateFile(path).settings]).toEqual([['conflict'], gate.settings]);
  expect([await download(true), readdirSync(folder)]).toEqual([['downloaded'], ['gate-0.gate.json']]);
  const { surroundings } = gate;
  expect(readGateFile(path)).toMatchObject({ settings: { healthMax: 800 }, surroundings, worldEdits });
});
