import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCourse, serializeCourse } from './course.ts';
import { generateCourse } from './generate.ts';

const V1 = readFileSync(new URL('../../../test/fixtures/courses/v1.course.json', import.meta.url), 'utf8');
const changed = (change) => JSON.stringify({ ...JSON.parse(V1), ...change });

test('a version 1 file opens, and its seed still gives its gates', () => {
  const course = parseCourse(V1);
  expect(course).toMatchObject({ name: 'Glacier run', finish: [0, 54, 100], laneWidth: 16, seed: 42 });
  expect(course.gates[6]).toEqual({ at: [3.322, 55.111, 88.889], width: 3 });
  expect(generateCourse(course, 7)).toEqual(course);
  expect(serializeCourse(course)).toBe(V1);
});

test('unknown keys survive a save', () => {
  const extras = { record: { by: 'Alex' }, gates: [{ at: [0, 64, 5], width: 3, note: 'icy' }] };
  expect(JSON.parse(serializeCourse(parseCourse(changed(extras))))).toMatchObject(extras);
});

test.each([
  ['', 'is empty'],
  [V1.slice(0, 99), 'not valid JSON'],
  [changed({ format: 'gatewright-gate' }), 'not a course file'],
  [changed({ version: 2 }), 'newer Gatewright'],
  [changed({ start: undefined }), 'start: '],
  [changed({ finish: [0, 0, 0] }), 'finish: Must be'],
  [changed({ gates: [] }), 'gates: '],
  [changed({ gates: [{ at: [0, 64, 5], width: -3 }] }), 'gates[0].width: '],
  [changed({ gates: [{ at: [0, 64, 101], width: 3 }] }), 'gates[0].at: Must lie between'],
])('a bad file is refused with its cause (%#)', (text, message) => {
  expect(() => parseCourse(text)).toThrow(message);
});
