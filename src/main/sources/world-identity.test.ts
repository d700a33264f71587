import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { levelDat, writeFile, writeRegions } from '../../../test/worlds.ts';
import { OVERWORLD } from '../../core/blocks/source-info.ts';
import { identityOf, isSameWorld } from '../../core/blocks/world-identity.ts';
import { neighboursOf } from '../../core/findings/neighbours.ts';
import { serverWorldOf } from '../../core/servers/profile.ts';
import { openLibraryDatabase } from '../library/database.ts';
import { Library } from '../library/library.ts';
import { tag } from '../nbt/nbt.ts';
import { openSource } from './open-source.ts';

function newWorld(seed) {
  const folder = scratchFolder();
  writeFile(
    join(folder, 'level.dat'),
    levelDat({ LevelName: tag.string('New World'), ...(seed && { RandomSeed: tag.long(seed) }) }),
  );
  writeRegions(join(folder, 'region'));
  return folder;
}

const identityAt = (path) => identityOf(openSource(path).info, OVERWORLD);

function gateIn(id, identity) {
  const gate = rectangularGate();
  return { ...gate, id, source: { ...gate.source, kind: 'world', ...identity } };
}

test('two saves called "New World" are two worlds, and a copy of one is the same', () => {
  const [first, copy] = [newWorld(1n), join(scratchFolder(), 'copy')];
  cpSync(first, copy, { recursive: true });
  expect(isSameWorld(identityAt(first), identityAt(copy))).toBe(true);
  expect(isSameWorld(identityAt(first), identityAt(newWorld(2n)))).toBe(false);
  expect(isSameWorld(identityAt(newWorld()), identityAt(newWorld()))).toBe(false);
});

test('their gates do not meet, in checks, in the library or on a server', () => {
  const [one, two] = [identityAt(newWorld(1n)), identityAt(newWorld(2n))];
  const [a, b, released] = [gateIn('a', one), gateIn('b', two), gateIn('c', { world: 'New World' })];
  expect(neighboursOf(a, [b, released])).toEqual([released]);

  const library = new Library(openLibraryDatabase(':memory:'));
  for (const gate of [a, b, released]) library.save(gate);
  expect(
    library
      .summaries(one)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['a', 'c']);

  const worlds = [{ ...one, serverWorld: 'survival' }];
  expect([a, b].map(({ source }) => serverWorldOf({ worlds }, source))).toEqual(['survival', undefined]);
});
