import { expect, it } from 'vitest';
import { SAMPLE_CASTLE, SAMPLE_GATES } from '../../../scripts/sample-castle/gates.ts';
import { gatewright } from '../../../test/cli.ts';

it('lists the gates of the sample castle and nothing else, best first', async () => {
  const found = JSON.parse((await gatewright(['find', SAMPLE_CASTLE, '--json'])).stdout);
  expect(found).toHaveLength(6);
  for (const { type, min, max, blockCount } of Object.values(SAMPLE_GATES))
    expect(found).toContainEqual(expect.objectContaining({ type, min, max, blockCount }));
  const scores = found.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

it('keeps to a box, and says how to capture what it finds', async () => {
  const { stdout } = await gatewright(['find', SAMPLE_CASTLE, '--from', '-20,0,40', '--to', '0,100,20']);
  expect(stdout).toMatch(/^[\d.]+ +SLIDING +30 blocks from -11,65,31 to -7,70,31 +--click -9,67,31\n$/);
});
