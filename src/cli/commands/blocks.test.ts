import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gatewright } from '../../../test/cli.ts';
import { sectionOf, STONE, writeFile, writeRegions, writeWorld } from '../../../test/worlds.ts';

const blocks = (world, from, to, ...rest) =>
  gatewright(['blocks', world, '--from', from, '--to', to, ...rest]);

test("prints blocks in the game's order, and names ungenerated terrain", async () => {
  const sections = [
    sectionOf(-1, { 256: STONE, 16: 'mod:pipe[a=1,b=2]', 1: STONE, 2: 'minecraft:cave_air' }),
  ];
  const { code, stdout, stderr } = await blocks(writeWorld([{ x: -1, sections }]), '5,0,5', '-16,-16,0');
  expect(stdout).toBe(`-15 -16 0 ${STONE}\n-16 -16 1 mod:pipe[a=1,b=2]\n-16 -15 0 ${STONE}\n`);
  expect(stderr).toContain('1 ungenerated chunk');
  expect(code).toBe(0);
});

test('reads the dimension that is named', async () => {
  const world = writeWorld([{ x: 9 }]);
  writeRegions(join(world, 'DIM-1/region'));
  expect((await blocks(world, '0,0,0', '0,0,0', '--dimension', 'nether')).stdout).toBe(`0 0 0 ${STONE}\n`);
});

test('lists the rest, and fails, on damaged terrain', async () => {
  const path = join(writeWorld([{}, { x: 1 }]), 'region/r.0.0.mca');
  writeFile(path, readFileSync(path).fill(9, 8200, 8230));
  const { code, stdout, stderr } = await blocks(path, '15,0,0', '16,0,0');
  expect([code, stdout]).toEqual([1, `16 0 0 ${STONE}\n`]);
  expect(stderr).toContain('Chunk 0,0 cannot be read');
});

test('a bad position is wrong usage', async () => {
  expect(await blocks('world', '1,2', '0,0,0')).toMatchObject({ code: 2, stdout: '' });
});
