import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/scratch.ts';
import { fingerprint, writeFile, writeWorld } from '../../../test/worlds.ts';
import { safeFileName, writeWholeFile } from './files.ts';

test.skipIf(process.platform === 'win32')('a pipe is written into, and not replaced', () => {
  const path = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [path]);
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  writeWholeFile(path, 'gate');
  expect([readFileSync(reader, 'utf8'), statSync(path).isFIFO()]).toEqual(['gate', true]);
  closeSync(reader);
});

test('a folder is not replaced', () => {
  expect(() => writeWholeFile(scratchFolder(), 'gate')).toThrow('it is a folder');
});

test.skipIf(process.platform === 'win32').each(['region/r.0.0.mca', 'level.dat', 'playerdata/a.dat'])(
  "a world's %s is not replaced, by its name or through a link",
  (name) => {
    const world = writeWorld();
    writeFile(join(world, 'playerdata/a.dat'), 'inventory');
    const [before, link] = [fingerprint(world), join(scratchFolder(), 'a.schem')];
    symlinkSync(join(world, name), link);
    for (const path of [join(world, name), link])
      expect(() => writeWholeFile(path, '')).toThrow('part of a world');
    expect(fingerprint(world)).toEqual(before);
  },
);

test('a data pack can be written into a world, but a new region cannot', () => {
  const world = writeWorld();
  for (const text of ['old', 'new']) writeWholeFile(join(world, 'datapacks/gates.zip'), text);
  expect(readFileSync(join(world, 'datapacks/gates.zip'), 'utf8')).toBe('new');
  expect(() => writeWholeFile(join(world, 'region/r.5.5.mca'), '')).toThrow('part of a world');
});

test.runIf(process.platform === 'linux')('a folder that cannot be made is refused', () => {
  expect(() => writeWholeFile('/proc/nope/x', '')).toThrow('Cannot write /proc/nope/x');
});

test('any text makes a name that can be written', () => {
  const folder = scratchFolder();
  const written = (text) => {
    const path = join(folder, `${safeFileName(text)} 100.scenario.json`);
    writeWholeFile(path, 'gate');
    return readFileSync(path, 'utf8') === 'gate';
  };
  const texts = fc.string({ unit: 'grapheme', minLength: 50, maxLength: 80 });
  fc.assert(fc.property(texts, written), { numRuns: 30, examples: [['🏰'.repeat(60)]] });
});
