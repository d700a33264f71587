import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gatewright } from '../../../test/cli.ts';
import { Game } from '../../../test/game.ts';
import { gateFile, rectangularGate } from '../../../test/gates.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { frameAt } from '../../core/frames/frame.ts';

test('an exported zip plays the cells that the frame command prints', async () => {
  const gate = rectangularGate({ type: 'DRAWBRIDGE', facing: 'north-east', state: 'oak_log[axis=y]' });
  const [file, zip] = [gateFile(gate), join(scratchFolder(), 'gates.zip')];
  const exported = await gatewright([
    'export',
    file,
    '--format',
    'datapack',
    '-o',
    zip,
    '--game-version',
    '1.20.4',
  ]);
  expect(exported).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringContaining('gatewright:test_gate/toggle'),
  });

  const files = Object.entries(unzipSync(readFileSync(zip))).map(([name, bytes]) => [name, strFromU8(bytes)]);
  const game = new Game(new Map(files), frameAt(gate, 0).blocks);
  game.call('gatewright:test_gate/toggle');
  game.tick(37);
  const { stdout } = await gatewright(['frame', file, '--tick', '37']);
  expect(game.lines().map((line) => line.replace(',', ' ').replace(',', ' '))).toEqual(
    stdout.trim().split('\n').sort(),
  );
});
