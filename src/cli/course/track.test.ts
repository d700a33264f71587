import { expect, test } from 'vitest';
import { parseTrack } from './track.ts';

test.each([
  ['a header', 'time,x,z\n0,1,-2\n83.45,1200.5,4\n'],
  ['no header', '0,1,-2\r\n83.45,1200.5,4'],
  ['no header and decimal commas', '0;1,0;-2\n83,45;1200,5;4'],
  ['a title and more columns', 'Run 3\n\nZ, Y, X, Time (s)\n-2, 64, 1, 0\n,,,\n4, 60, 1200.5, 83.45'],
  ['German numbers', 'time;x;z\n0;1;\u22122\n83,45;1.200,5;4'],
  ['thousands marks', 'time,x,z\n0,1,-2\n83.45,"1,200.5",4'],
  ['clock times', 't\tx\tz\n00:00\t1\t-2\n0:01:23.45\t1200.5\t4'],
])('reads a track with %s', (_, text) => {
  expect(parseTrack(text, 'run.csv')).toEqual([
    { time: 0, x: 1, z: -2 },
    { time: 83.45, x: 1200.5, z: 4 },
  ]);
});

test.each([
  ['', 'at least two rows'],
  ['time,x,z\n0,0,0', 'at least two rows'],
  ['time,x,y\n0,0,0\n1,1,1', 'column named z'],
  ['time (ms),x,z\n0,0,0\n1,1,1', 'column named time'],
  ['time,x,z\n0,0,0\n\n1,east,1', 'row 4: x is "east"'],
  ['0,0,0\n1,1,Infinity', 'row 2: z is "Infinity"'],
  ['time,x,z\n0,0,0\n1,,1', 'row 3: x is missing'],
  ['time,x,z\n0,0,0\n1,1,5,1', 'row 3: It has more cells'],
  ['time,x,z,x\n0,0,0,0\n1,1,5,1', 'row 2: two columns give x'],
  ['time,x,z\n2,0,0\n1,0,1', 'row 3: time goes back'],
  ['time,x,z\n0,0,0\n1,1e9,1', 'row 3: x is beyond the world border'],
  ['time;x;z\n0;0;0\n1;1,234;1', 'row 3: x is "1,234", where the comma'],
])('refuses %j', (text, message) => {
  expect(() => parseTrack(text, 'run.csv')).toThrow(message);
});
