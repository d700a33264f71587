import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gatewright } from '../../../test/cli.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { writeFile, writeWorld } from '../../../test/worlds.ts';

const COURSE = 'test/fixtures/courses/v1.course.json';
const TRACK = 'test/fixtures/courses/track.csv';

test('generate stands the gates on a world, and names those beyond its terrain', async () => {
  const path = join(scratchFolder(), 'a.course.json');
  const options = '--from 8,40,-16 --to 8,40,16 --gates 2 --seed -7 --difficulty HARD'.split(' ');
  const { code, stderr } = await gatewright([
    'course',
    'generate',
    ...options,
    '--world',
    writeWorld(),
    '-o',
    path,
  ]);
  const { gates, source } = JSON.parse(readFileSync(path, 'utf8'));
  expect(gates.map(({ at, width }) => [at[1], width])).toEqual([
    [40, 2.5],
    [16, 2.5],
  ]);
  expect([code, source.world, stderr]).toEqual([
    0,
    'Test world',
    'warning: There is no known ground under gate 1.\n',
  ]);
});

test('score prints the finish screen', async () => {
  expect(await gatewright(['course', 'score', COURSE, TRACK])).toEqual({
    code: 0,
    stdout: 'FINISH!\n01:23.45\n\nGates: 5/7\nPenalty: +6s\nFinal: 01:29.45\n',
    stderr: '',
  });
});

test('score says when a track stops short', async () => {
  const track = writeFile(join(scratchFolder(), 'run.csv'), 'time,x,z\n0,1.5,0\n4,1.5,15\n');
  const { stdout, stderr } = await gatewright(['course', 'score', COURSE, track, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    passed: 1,
    missed: 6,
    penaltySeconds: 18,
    finalSeconds: 22,
    finished: false,
  });
  expect(stderr).toContain('85.0 blocks before the finish');
});
