import { expect, it } from 'vitest';
import { archway, bridge, HANGINGS, hiding, SIGN_TEXT } from '../../../test/bridges.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { outcomesOf, startDialect, wallGate } from '../../../test/servers.ts';
import { filledFrame } from '../../core/frames/rigging.ts';
import { KNK } from '../../core/servers/knk/knk.ts';
import { readGateFile } from '../library/gate-files.ts';
import { Library } from '../library/library.ts';
import { writeDownloads } from './download-files.ts';
import { downloadGates } from './download.ts';

function withSignInLeaf(gate) {
  const [leaf] = gate.leaves;
  const sign = { ...leaf.blocks[0], state: 'minecraft:oak_sign', contents: SIGN_TEXT };
  return { ...gate, leaves: [{ ...leaf, blocks: leaf.blocks.with(0, sign) }] };
}

it.each([
  ['ropes and railings', () => bridge({ railing: 'oak_fence' }).capture()],
  ['hiding and hangings', () => withSignInLeaf(hiding(archway({ own: HANGINGS }).capture()))],
])('carries %s through a spec server to another home', async (_, make) => {
  const { source, place } = wallGate(0);
  const gate = { ...make(), source, place };
  const { upload, laptop } = await startDialect('spec');
  expect(outcomesOf(await upload([gate]))).toEqual(['created']);
  const other = laptop();
  const { rows } = writeDownloads(
    new Library(other.endpoint.db),
    await downloadGates(other.endpoint),
    scratchFolder(),
    false,
  );
  const back = readGateFile(rows[0].path);
  expect(back.leaves).toEqual(gate.leaves);
  for (let tick = 0; tick <= 60; tick++) expect(filledFrame(back, tick)).toEqual(filledFrame(gate, tick));
  expect(outcomesOf(await upload([back]))).toEqual(['unchanged']);
});

it('sends attachments to a knk server, and names what it loses', async () => {
  const { source, place } = wallGate(0);
  const gate = {
    ...archway({ own: HANGINGS.slice(0, 2), type: 'DOUBLE_DOORS' }).capture(),
    source,
    place,
    surroundings: null,
    timing: { durationTicks: 60, tickRate: 15 },
  };
  const { upload, server } = await startDialect('knk');
  // On every tick, what hangs on the doors would share a cell with them for too long.
  expect(outcomesOf(await upload([{ ...gate, timing: { durationTicks: 60, tickRate: 1 } }]))).toEqual([
    'blocked',
  ]);
  expect([...outcomesOf(await upload([gate])), ...outcomesOf(await upload([gate]))]).toEqual([
    'created',
    'unchanged',
  ]);
  expect(server.blocks()).toHaveLength(25);
  expect(KNK.notes(gate)).toContainEqual(expect.stringMatching(/text, patterns and skins/));
});
