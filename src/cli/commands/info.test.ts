import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gatewright } from '../../../test/cli.ts';
import { SCHEMATICS } from '../../../test/schematics.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { writeFile, writeWorld } from '../../../test/worlds.ts';
import { writeNbt } from '../../main/nbt/nbt.ts';

test('describes a world', async () => {
  const { stdout } = await gatewright(['info', writeWorld()]);
  expect(stdout).toMatch(
    /Name +Test world\n.*Game version +1\.21\.11.*minecraft:overworld, 1 region file\n/s,
  );
});

test('describes a schematic as JSON', async () => {
  const path = writeFile(join(scratchFolder(), 'gate.schem'), writeNbt(SCHEMATICS['sponge-v3']));
  const info = JSON.parse((await gatewright(['info', path, '--json'])).stdout);
  expect(info).toMatchObject({ format: 'sponge-v3', size: [2, 1, 2], origin: [100, 64, -200] });
});

test('names the cause of a failure in one line', async () => {
  const path = join(scratchFolder(), 'gone');
  const stderr = `gatewright: Cannot open ${path}: it does not exist.\n`;
  expect(await gatewright(['info', path])).toEqual({ code: 1, stdout: '', stderr });
});
