import { isKnown, type BlockSource } from './block-source.ts';
import { isAir } from './block-state.ts';
import type { ReadyChunk } from './chunk.ts';
import { blockPos, type BlockPos } from './position.ts';
import { NETHER } from './source-info.ts';

/** The Nether's bedrock ceiling ends here. */
const NETHER_ROOF = 122;

/** The highest empty cell of a column that rests on a block. In the Nether, that is under the roof. */
export function surfaceAt(
  blocks: BlockSource,
  dimension: string,
  { minY, maxY }: Pick<ReadyChunk, 'minY' | 'maxY'>,
  x: number,
  z: number,
): BlockPos | undefined {
  const isSolid = (y: number): boolean => {
    const cell = blocks.blockAt(x, y, z);
    return isKnown(cell) && !isAir(cell);
  };
  for (let y = dimension === NETHER ? NETHER_ROOF : maxY; y >= minY; y--)
    if (isSolid(y) && !isSolid(y + 1)) return blockPos(x, y + 1, z);
  return undefined;
}
