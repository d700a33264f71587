// Which leaf of double doors each block belongs to.
import { dot, subtract, type BlockPos } from '../blocks/position.ts';
import { spanAlong } from '../gate/extent.ts';
import { widthStep, type Facing } from '../gate/facing.ts';

export interface DoorSplit<Block> {
  /** Left, then right. Blocks in a single column make only one leaf. */
  readonly leaves: Block[][];
  readonly warnings: string[];
}

/** Each block goes to the nearer of the two outermost seeds, or, without two, to its side of the middle. */
export function splitDoors<Block extends { readonly pos: BlockPos }>(
  blocks: readonly Block[],
  facing: Facing,
  seeds: readonly BlockPos[],
): DoorSplit<Block> {
  const across = widthStep(facing);
  const { min, max } = spanAlong(
    blocks.map(({ pos }) => pos),
    across,
  );
  const sorted = seeds.toSorted((a, b) => dot(a, across) - dot(b, across));
  const [leftSeed, rightSeed] = [sorted[0], sorted.at(-1)];
  const distance = (a: BlockPos, b: BlockPos): number => dot(subtract(a, b), subtract(a, b));
  const rightward = (pos: BlockPos): number =>
    leftSeed && rightSeed && dot(leftSeed, across) < dot(rightSeed, across)
      ? distance(pos, leftSeed) - distance(pos, rightSeed)
      : 2 * dot(pos, across) - (min + max);

  const leaves = [
    blocks.filter(({ pos }) => rightward(pos) <= 0),
    blocks.filter(({ pos }) => rightward(pos) > 0),
  ].filter((leaf) => leaf.length > 0);
  if (leaves.length < 2)
    return { leaves, warnings: ['The doors are too narrow to split, so they have one leaf.'] };
  const hasMiddle = blocks.some(({ pos }) => rightward(pos) === 0);
  return {
    leaves,
    warnings: hasMiddle ? ['The doors have a middle column, which went to the left leaf.'] : [],
  };
}
