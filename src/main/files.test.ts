import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/scratch.ts';
import { writeWholeFile } from './files.ts';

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
