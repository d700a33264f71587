// How likely it is that what a click gave is a gate, and not a wall, a window, a cage or a floor. From 0 to 1.
import type { BlockSource } from '../../blocks/block-source.ts';
import type { Inference } from '../infer/infer.ts';
import { isLeafLike, shapeOf, type Shape } from '../scan/shape.ts';
import { deckOf, loweredScore, trapScore } from './score-lying.ts';
import { openDoorsScore, sizeWorth, standingScore } from './score-standing.ts';

const MIN_SIDE = 3;

export function gateScore(source: BlockSource, inference: Inference): number {
  const { type, facing, capture, scanned } = inference;
  if (scanned.problem) return 0;
  const isOpen = capture.pose === 'open';
  if (type === 'DOUBLE_DOORS' && isOpen) return openDoorsScore(source, inference);

  const cells = scanned.blocks.map(({ pos }) => pos);
  if (type === 'TRAP' || (type === 'DRAWBRIDGE' && isOpen)) {
    const deck = deckOf(cells);
    const shape = shapeOf(deck);
    if (!shape.isFlat || Math.min(shape.width, shape.height) < MIN_SIDE) return 0;
    const setting = type === 'TRAP' ? trapScore(source, deck, shape) : loweredScore(source, deck, facing);
    return setting * wholeness(shape) * sizeWorth(shape.width * shape.height);
  }

  const shape = shapeOf(cells);
  if (shape.isFlat || shape.width < MIN_SIDE || !isLeafLike(shape)) return 0;
  // A sloping roof is as thick as a leaf may be.
  return standingScore(source, inference, shape) * wholeness(shape) * (shape.thickness > 2.5 ? 0.35 : 1);
}

/** An arch and a row of teeth take up to a third of a small leaf's rectangle. */
function wholeness({ coverage }: Shape): number {
  return Math.min(1, (coverage - 0.3) / 0.5);
}
