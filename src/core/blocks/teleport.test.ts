import { expect, it } from 'vitest';
import { parseColumn, parseTeleport } from './teleport.ts';

it.each([
  '-12 64 7',
  '-12, 64, 7',
  'XYZ: -11.300 / 64.00000 / 7.9',
  'x=-12 y=64 z=7',
  '[-12, 64, 7]',
  '/tp Alex -12 64 7',
  '/tp @s -12 64 7',
  '/teleport -12 64 7',
])('reads %s', (text) => expect(parseTeleport(text)).toEqual({ pos: [-12, 64, 7] }));

it('reads which way the player looked from what F3+C copies', () => {
  const { pos, looking } = parseTeleport(
    '/execute in minecraft:overworld run tp @s 0.50 70.00 -3.20 90.00 30.00',
  );
  expect(pos).toEqual([0, 70, -4]);
  expect(looking).toEqual([expect.closeTo(-0.866), expect.closeTo(-0.5), expect.closeTo(0)]);
});

it.each(['', '1 2', '1 2 3 4', '~ ~ ~', 'the castle'])('refuses "%s"', (text) =>
  expect(parseTeleport(text)).toBeUndefined(),
);

it.each(['-5 12', '-4.5, 12.9', 'X: -5 Z: 12', '/tp @s -5 ~ 12'])('reads the column "%s"', (text) =>
  expect(parseColumn(text)).toEqual({ x: -5, z: 12 }),
);

it.each(['', '1', '1 2 3'])('takes "%s" for no column', (text) => expect(parseColumn(text)).toBeUndefined());
