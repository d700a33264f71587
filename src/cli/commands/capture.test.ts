import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SAMPLE_CASTLE } from '../../../scripts/sample-castle/gates.ts';
import { gatewright } from '../../../test/cli.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { blockCount } from '../../core/gate/gate.ts';
import { readGateFile, writeGateFile } from '../../main/library/gate-files.ts';

async function capture(flags, path = join(scratchFolder(), 'Main gate.gate.json')) {
  const result = await gatewright([
    'capture',
    SAMPLE_CASTLE,
    '-o',
    path,
    ...flags.split(' ').filter(Boolean),
  ]);
  return { ...result, path, gate: result.code === 0 ? readGateFile(path) : undefined };
}

describe('capture', () => {
  it('fills from a seed, and names the gate after its file', async () => {
    const { gate, stdout } = await capture('--seed -9,67,31');
    expect(gate).toMatchObject({ name: 'Main gate', type: 'SLIDING', source: { world: 'Sample castle' } });
    expect(stdout).toContain('30 blocks from -11,65,31 to -7,70,31');
  });

  it('takes a grid, and the settings of a slide', async () => {
    const { gate } = await capture(
      '--anchor -11,65,31 --ref1 -7,65,31 --ref2 -11,70,31 --size 5x4x1 --only iron_bars --type sliding --facing South ' +
        '--motion lateral --travel -3 --clip --ticks 40 --tick-rate 2 --playback KNK --name Side --dimension overworld',
    );
    expect(blockCount(gate)).toBe(20);
    expect(gate).toMatchObject({ name: 'Side', playback: 'knk', timing: { durationTicks: 40, tickRate: 2 } });
    expect(gate.leaves[0].motion).toEqual({ kind: 'slide', step: [1, 0, 0], distance: -3, clip: true });
  });

  it('follows a 45° wall, and takes the settings of a swing', async () => {
    const { gate } = await capture(
      '--seed 23,68,23 --diagonal --plane --except stripped_dark_oak_log --hinge 22,63.5,24 --axis 1,0,-1 --angle 80',
    );
    expect([gate.type, gate.facing, blockCount(gate)]).toEqual(['DRAWBRIDGE', 'south-east', 24]);
    expect(gate.leaves[0].motion).toEqual({
      kind: 'swing',
      pivot: [0, -0.5, 0],
      axis: [1, 0, -1],
      degrees: 80,
    });
  });

  it('times each way, and stays linear unless asked', async () => {
    const { gate } = await capture(
      '--seed -9,67,31 --ticks 80 --easing Ease-In --close-ticks 12 --close-easing bounce --delay 5 --close-delay 7',
    );
    expect(gate.timing).toMatchObject({
      durationTicks: 80,
      easing: 'ease-in',
      closeTicks: 12,
      closeEasing: 'bounce',
      delayTicks: 5,
      closeDelayTicks: 7,
    });
    expect((await capture('--click -9,67,31')).gate.timing).toEqual({ durationTicks: 60, tickRate: 1 });
  });

  it('makes double doors that slide apart, behind the wall', async () => {
    const { path } = await capture('--click -9,67,-6 --type DOUBLE_DOORS --motion LATERAL');
    const columnsAt = async (tick) => {
      const { stdout } = await gatewright(['frame', path, '--tick', tick]);
      return [...new Set(stdout.match(/^\S+/gm).map(Number))].sort((a, b) => a - b);
    };
    expect(await columnsAt('0')).toEqual([-11, -10, -9, -8, -7, -6]);
    expect(await columnsAt('20')).toEqual([-11, -10, -7, -6]);
  });

  it('hides and fits only after a click, unless asked', async () => {
    const leafOf = async (flags) => (await capture(flags)).gate.leaves[0];
    const [plain, hidden] = [await leafOf('--seed -9,67,31'), await leafOf('--seed -9,67,31 --hide')];
    expect([plain.motion.hide, plain.capture.fit, hidden.motion.hide]).toEqual([undefined, undefined, true]);
    expect((await leafOf('--click -9,67,31')).capture).toMatchObject({ fit: true, attachments: true });
  });

  it('infers the scan from a click', async () => {
    expect(blockCount((await capture('--click 23,68,23')).gate)).toBe(40);
  });

  it.each([
    ['--seed -9,90,50', 1, 'The seed -9,90,50 is in air'],
    ['--seed 5000,64,0', 1, 'not generated'],
    ['--anchor 0,64,0 --ref1 2,64,0 --ref2 5,64,0 --size 3x3x1', 1, 'collinear'],
    ['--seed -9,67,31 --max-blocks 10', 1, /limit of 10 blocks and leaked at -?\d+,\d+,31/],
    ['--seed -9,67,31 --max-radius 2', 1, /radius limit of 2 and leaked at/],
    ['--seed -9,67,31 --dimension nether', 1, 'no dimension "nether"'],
    ['', 2, 'Say where the gate is'],
    ['--seed 1,2,3 --anchor 1,2,3', 2, '--seed and --anchor'],
    ['--seed -9,67,31 --type trap --angle 45', 2, 'takes no hinge'],
    ['--seed 1,2', 2, 'three numbers'],
  ])('refuses "%s", and writes nothing', async (flags, code, message) => {
    const result = await capture(flags);
    expect(result.stderr).toMatch(message);
    expect([result.code, existsSync(result.path)]).toEqual([code, false]);
  });

  it('keeps the id and settings when the same gate is captured again, and not for another', async () => {
    const { gate, path } = await capture('--seed -9,67,31 --tick-rate 3 --playback knk');
    writeGateFile(path, { ...gate, settings: { ...gate.settings, healthMax: 9 } });
    const again = await capture('--seed -8,66,31 --ticks 20', path);
    expect(again.gate).toMatchObject({
      id: gate.id,
      settings: { healthMax: 9 },
      timing: { durationTicks: 20, tickRate: 1 },
      playback: 'solid',
    });
    expect((await capture('--seed 33,68,-8', path)).gate.id).not.toBe(gate.id);
  });

  it('never overwrites a file that is no gate', async () => {
    const path = join(scratchFolder(), 'notes.json');
    writeFileSync(path, '{"mine": 1}');
    expect((await capture('--seed -9,67,31', path)).stderr).toContain('left as it is');
    expect(readFileSync(path, 'utf8')).toBe('{"mine": 1}');
  });
});

describe('capture --batch', () => {
  async function batch(name, content, ...args) {
    const folder = scratchFolder();
    const [list, out] = [join(folder, name), join(folder, 'out')];
    writeFileSync(list, content);
    return { ...(await gatewright(['capture', '--batch', list, '-o', out, ...args])), out };
  }

  it('captures the good rows, and names each bad one', async () => {
    const rows = [
      'Name;Seed;Type;Street;Notes',
      'Tür;-9,67,31;;High St;new',
      'Air;-9,90,50',
      '',
      'Odd;1,2,3;lift',
    ];
    rows.push('tÜr;33,68,-8', '../Bridge;33,68,-8');
    const text = Buffer.from(rows.join('\r\n'), 'latin1');
    const { code, stderr, out } = await batch('gates.csv', text, SAMPLE_CASTLE, '--ticks', '30');
    expect(code).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringContaining('"Notes" is not a setting'),
      expect.stringMatching(/row 3: The seed .* in air/),
      expect.stringContaining('row 5: type "lift" is not valid'),
      expect.stringMatching(/row 6: .* already written for row 2/),
      'gatewright: 3 of 5 gates could not be captured.',
    ]);
    expect(readdirSync(out)).toHaveLength(2);
    expect(readGateFile(join(out, 'Tür.gate.json'))).toMatchObject({
      place: { street: 'High St' },
      timing: { durationTicks: 30 },
    });
  });

  it('reads JSON whose entries name their source and file', async () => {
    const entry = {
      source: SAMPLE_CASTLE,
      seeds: [
        [-10, 66, -6],
        [-7, 66, -6],
      ],
      output: 'keep/doors',
    };
    const { code, out } = await batch('gates.json', JSON.stringify([entry]));
    expect(code).toBe(0);
    expect(readGateFile(join(out, 'keep', 'doors.gate.json')).leaves).toHaveLength(2);
  });
});
