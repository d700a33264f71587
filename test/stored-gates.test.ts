// Gate files as released versions wrote them. A fixture is never edited: a new format version adds its own.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { boxAround } from '../src/core/blocks/box.ts';
import { frameAt } from '../src/core/frames/frame.ts';
import { filledFrame } from '../src/core/frames/rigging.ts';
import { parseGate, serializeGate } from '../src/core/gate/gate-json.ts';
import { GATE_VERSION } from '../src/core/gate/gate.ts';
import { gateJsonSchema } from '../src/core/gate/json-schema.ts';
import { surroundingsSource } from '../src/core/gate/surroundings.ts';
import { specDesign } from '../src/core/servers/spec/design.ts';
import { readGateFile } from '../src/main/library/gate-files.ts';
import { hashesOf } from '../src/main/upload/hashes.ts';

const FOLDER = 'test/fixtures/gates';
const openBounds = (gate) => boxAround(frameAt(gate, 60, 'solid').blocks.map(({ pos }) => pos));

describe('version 1', () => {
  it('opens double doors with their settings and surroundings', () => {
    const gate = readGateFile(`${FOLDER}/v1-doors.gate.json`);
    expect(gate).toMatchObject({
      id: 'keep-doors',
      description: 'Opens at dawn.',
      place: { street: 'High Street' },
      timing: { durationTicks: 40, tickRate: 2 },
      settings: { healthMax: 750, passThroughConditions: { allowedUserIds: [7] } },
      acceptedFindings: [{ note: 'Known' }],
      worldEdits: [{ pos: [-9, 71, -6] }],
    });
    expect(openBounds(gate)).toEqual({ min: [-11, 65, -6], max: [-6, 70, -4] });
    expect(surroundingsSource(gate.surroundings).blockAt(-12, 66, -6)).toBe('minecraft:polished_andesite');
  });

  it('opens a trap that was captured by grid', () => {
    const gate = readGateFile(`${FOLDER}/v1-trap.gate.json`);
    expect(gate.leaves).toMatchObject([
      { motion: { step: [0, -1, 0], distance: 2, clip: true }, capture: { removed: [[10, 64, -8]] } },
    ]);
    expect([frameAt(gate, 0).blocks.length, frameAt(gate, 60, 'solid').blocks.length]).toEqual([14, 0]);
  });
});

it.each([
  ['doors', '5347eb2518c02b76'],
  ['trap', 'f3395a4e976ea86b'],
])('sends the %s of version 1 to a spec server as the first release did', (name, sum) => {
  const design = specDesign(readGateFile(`${FOLDER}/v1-${name}.gate.json`), {
    domain: 1,
    district: 1,
    street: 1,
    world: 'world',
  });
  expect(hash('sha256', JSON.stringify(hashesOf(design))).slice(0, 16)).toBe(sum);
});

describe('version 2', () => {
  const amountsOf = (gate, pattern, ticks) =>
    ticks.map((tick) => frameAt(gate, tick).blocks.filter(({ state }) => pattern.test(state)).length);

  it('opens a bridge with its ropes and railings', () => {
    const gate = readGateFile(`${FOLDER}/v2-bridge.gate.json`);
    expect(amountsOf(gate, /chain/, [0, 60])).toEqual([4, 14]);
    expect(amountsOf(gate, /fence|button/, [60])).toEqual([9]);
  });

  it('opens a portcullis that hides, with its hangings and their contents', () => {
    const gate = readGateFile(`${FOLDER}/v2-portcullis.gate.json`);
    expect(amountsOf(gate, /./, [0, 60])).toEqual([29, 0]);
    expect(filledFrame(gate, 12).flatMap(({ contents }) => contents?.id ?? [])).toEqual([
      'minecraft:skull',
      'minecraft:sign',
    ]);
  });
});

it('has a fixture of the newest version', () => {
  expect(readdirSync(FOLDER).filter((name) => name.startsWith(`v${GATE_VERSION}-`))).not.toEqual([]);
});

it('opens the example in docs/gate-file.md', () => {
  const [, example] = /```json(.*?)```/s.exec(readFileSync('docs/gate-file.md', 'utf8'));
  expect(openBounds(parseGate(example))).toEqual({ min: [100, 66, -20], max: [100, 67, -20] });
});

describe('docs/gate.schema.json', () => {
  const published = JSON.parse(readFileSync('docs/gate.schema.json', 'utf8'));

  it('is current: if not, run scripts/write-gate-schema.ts', () => {
    expect(published).toEqual(gateJsonSchema());
  });

  it.each(readdirSync(FOLDER))('lets another validator accept %s, and refuse it without leaves', (name) => {
    const isValid = new Ajv2020().compile(published);
    const saved = JSON.parse(serializeGate(readGateFile(`${FOLDER}/${name}`)));
    expect([isValid(saved), isValid({ ...saved, leaves: [] })]).toEqual([true, false]);
  });
});
