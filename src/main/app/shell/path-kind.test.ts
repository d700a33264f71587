import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { rectangularGate } from '../../../../test/gates.ts';
import { serializeGate } from '../../../core/gate/gate-json.ts';
import { kindOf } from './path-kind.ts';

const folder = mkdtempSync(join(tmpdir(), 'gatewright-kinds-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const gate = serializeGate(rectangularGate());

test.each([
  ['a.course.json', gate, 'gate'],
  ['gate.txt', Buffer.from(`\uFEFF${gate}`, 'utf16le'), 'gate'],
  ['slalom.json', '{"version": 1, "format": "gatewright-course"}', 'course'],
  ['cut short', '\n{"format": "gatewright-course", "na', 'course'],
  ['siege (1).json', readFileSync('resources/scenarios/siege.scenario.json'), 'scenario'],
  ['sorted.json', `{"gates": [{"gate": ${gate}}], "format": "gatewright-scenario"}`, 'scenario'],
  ['gates.CSV', 'name,seed', 'batch-list'],
  ['found.json', ' [{"seed": [1, 2, 3]}', 'batch-list'],
  ['list.json', '{"gates": []}', 'batch-list'],
  ['empty.json', '', 'gate'],
  ['house.schem', Buffer.from([0x1f, 0x8b, 8]), 'source'],
])('%s goes by its format', (name, content, kind) => {
  expect(kindOf(file(name, content))).toBe(kind);
});

test('a folder is one of gates only if it has some, and is no world', () => {
  file('town/north/a.gate.json', gate);
  file('world/a.gate.json', gate);
  file('world/region/r.0.0.mca', '');
  file('photos/a.jpg', '');
  expect(['town', 'world', 'photos', 'missing'].map((name) => kindOf(join(folder, name)))).toEqual([
    'gate-folder',
    'source',
    'source',
    'source',
  ]);
});
