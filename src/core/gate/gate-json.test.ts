import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { GatewrightError } from '../base/errors.ts';
import { migrate } from '../base/migrate.ts';
import { FACINGS } from './facing.ts';
import { parseGate, serializeGate } from './gate-json.ts';
import { GATE_TYPES, GATE_VERSION } from './gate.ts';
import { GATE_MIGRATIONS } from './migrations.ts';

const TEXT = serializeGate(rectangularGate({ type: 'DRAWBRIDGE' }));

function edited(change) {
  const document = JSON.parse(TEXT);
  change(document);
  return JSON.stringify(document);
}

function changedLines(before, after) {
  const [was, is] = [before, after].map((text) => text.split('\n'));
  return [...was.filter((line) => !is.includes(line)), ...is.filter((line) => !was.includes(line))];
}

describe('a gate file', () => {
  it('gives back the gate that was saved, whatever its name', () => {
    const options = fc.record({
      type: fc.constantFrom(...GATE_TYPES),
      facing: fc.constantFrom(...FACINGS),
      width: fc.integer({ min: 2, max: 6 }),
      name: fc.string({ unit: 'binary' }).map((text) => `a${text}`),
    });
    fc.assert(
      fc.property(options, (each) => {
        const gate = rectangularGate(each);
        expect(parseGate(serializeGate(gate))).toEqual(gate);
      }),
    );
  });

  it('keeps unknown keys at every depth', () => {
    fc.assert(
      fc.property(fc.json(), (json) => {
        const text = edited((gate) => {
          const [leaf] = gate.leaves;
          for (const part of [
            gate,
            gate.source,
            gate.settings,
            gate.timing,
            leaf,
            leaf.motion,
            leaf.blocks[3],
          ])
            part.theirs = JSON.parse(json);
        });
        expect(JSON.parse(serializeGate(parseGate(text)))).toEqual(JSON.parse(text));
      }),
    );
  });

  it('needs only its identity and a leaf', () => {
    const { format, version, id, name, type, facing, leaves } = JSON.parse(TEXT);
    expect(
      serializeGate(parseGate(JSON.stringify({ format, version, id, name, type, facing, leaves }))),
    ).toBe(TEXT);
  });

  it('is saved the same however it was laid out', () => {
    const reversed = JSON.stringify(JSON.parse(TEXT), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    for (const text of [
      reversed,
      `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`,
      TEXT.replaceAll('minecraft:oak', 'oak'),
    ])
      expect(serializeGate(parseGate(text))).toBe(TEXT);
  });

  it.each([
    ['a block', (gate) => (gate.leaves[0].blocks[7].state = 'minecraft:stone')],
    ['the hinge', (gate) => (gate.leaves[0].motion.pivot = [0, 0.5, 1])],
    ['the duration', (gate) => (gate.timing.durationTicks = 7)],
  ])('changes by one line when %s changes', (_, change) => {
    expect(changedLines(TEXT, serializeGate(parseGate(edited(change))))).toHaveLength(2);
  });

  const around = (layers) => (gate) =>
    (gate.surroundings = { min: [0, 0, 0], max: [1, 0, 1], palette: ['air'], layers });

  it.each([
    ['is empty', ' \n'],
    ['is not valid JSON', TEXT.slice(0, 300)],
    ['unresolved merge conflict', TEXT.replace('  "name"', '<<<<<<< ours\n  "name"')],
    ['is not a gate file', '[1]'],
    ['is not a gate file', 'null'],
    [
      'newer Gatewright: it has format version 99',
      edited((gate) => Object.assign(gate, { version: 99, leaves: 0 })),
    ],
    ['version: Must be a whole number', edited((gate) => (gate.version = '1'))],
    ['leaves[0].motion.degrees', edited((gate) => (gate.leaves[0].motion.degrees = 900))],
    ['leaves[0].motion.axis', edited((gate) => (gate.leaves[0].motion.axis = [1, 1, 0]))],
    ['leaves[0].blocks[2].state', edited((gate) => (gate.leaves[0].blocks[2].state = 'oak planks'))],
    ['Two blocks share a cell', edited((gate) => gate.leaves[0].blocks.push(gate.leaves[0].blocks[0]))],
    ['does not hold 4 cells', edited(around(['0*99999999999']))],
    ['the bad run "1*4"', edited(around(['1*4']))],
  ])('is refused with "%s"', (cause, text) => {
    expect(() => parseGate(text, 'north.gate.json')).toThrow(/^north\.gate\.json /);
    expect(() => parseGate(text)).toThrow(cause);
  });

  it('opens or is refused in words, wherever it is damaged', () => {
    fc.assert(
      fc.property(
        fc.nat(TEXT.length),
        fc.nat(4),
        fc.constantFrom('', '-', '9', '"', '[', 'null', '1e999'),
        (at, cut, junk) => {
          try {
            const gate = parseGate(TEXT.slice(0, at) + junk + TEXT.slice(at + cut));
            expect(serializeGate(parseGate(serializeGate(gate)))).toBe(serializeGate(gate));
          } catch (error) {
            expect(error).toBeInstanceOf(GatewrightError);
          }
        },
      ),
      { numRuns: 500 },
    );
  });

  it('is never written in a state that could not be opened', () => {
    expect(() => serializeGate({ ...rectangularGate(), name: ' ' })).toThrow('cannot be saved. name:');
  });
});

describe('migrate', () => {
  it('has a step to each version', () => {
    expect(GATE_MIGRATIONS).toHaveLength(GATE_VERSION - 1);
  });

  it('runs the steps that a document lacks, in order', () => {
    const steps = ['a', 'b'].map((mark) => (old) => ({ ...old, trail: `${old.trail}${old.version}${mark}` }));
    expect([1, 2, 3].map((version) => migrate({ version, trail: '' }, steps, 'It'))).toEqual([
      { version: 3, trail: '1a2b' },
      { version: 3, trail: '2b' },
      { version: 3, trail: '' },
    ]);
  });
});
