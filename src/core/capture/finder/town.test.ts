import { expect, it } from 'vitest';
import { buildTown } from '../../../../test/town.ts';
import { overlaps } from '../../blocks/box.ts';
import { compareCells } from '../../blocks/position.ts';
import { inferCapture } from '../infer/infer.ts';
import { GateFinder } from './find.ts';

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);

const inOrder = (boxes) =>
  boxes.map(({ min, max }) => ({ min, max })).sort((a, b) => compareCells(a.min, b.min));

it.each(SEEDS)('finds the gates of town %i and nothing else, each as a click gives it', (seed) => {
  const { blocks, lots } = buildTown(seed);
  const finder = new GateFinder(blocks);
  const found = blocks.chunks().flatMap((chunk) => finder.findIn(chunk));

  // Rails and ropes may count as a bridge's blocks, so it is judged by its deck.
  const boxOf = ({ min, max, type, capture }) =>
    type === 'DRAWBRIDGE' && capture.pose === 'open' ? { min, max: max.with(1, min[1]) } : { min, max };
  for (const { name, area, gates } of lots)
    expect
      .soft(inOrder(found.filter((gate) => overlaps(area, gate)).map(boxOf)), name)
      .toEqual(inOrder(gates));

  for (const { seed: click, capture, type, facing, blocks: own } of found)
    expect(inferCapture(blocks, click)).toMatchObject({ capture, type, facing, scanned: { blocks: own } });
});
