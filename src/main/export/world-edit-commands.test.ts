import { expect, test } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { worldEditCommands } from './world-edit-commands.ts';

const worldEdits = [1, 2].map((x) => ({ pos: [x, 5, 0], from: 'minecraft:stone', to: 'minecraft:air' }));
const gateWith = (more) => rectangularGate({ worldEdits, ...more });

test("commands are in the world's coordinates, and a name stays a comment", () => {
  const gate = gateWith({ name: 'North\r\nsay hello', source: { kind: 'schematic', origin: [100, 60, -7] } });
  expect(worldEditCommands([gate])).toBe(
    '# North say hello (minecraft:overworld)\nfill 101 65 -7 102 65 -7 minecraft:air\n',
  );
});

test('commands that could land in the wrong place are refused', () => {
  const nether = gateWith({ source: { dimension: 'minecraft:the_nether' } });
  expect(() => worldEditCommands([gateWith({}), nether])).toThrow('different worlds');
  expect(() => worldEditCommands([gateWith({ source: { kind: 'schematic' } })])).toThrow('no origin');
});
