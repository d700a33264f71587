import type { BlockSource } from './block-source.ts';
import { AIR } from './block-state.ts';
import { CellSet } from './cell-set.ts';
import type { BlockPos } from './position.ts';

/** A source with some cells emptied. */
export function withAir(source: BlockSource, cells: readonly BlockPos[]): BlockSource {
  const emptied = new CellSet(cells);
  return {
    blockAt: (x, y, z) => (emptied.has(x, y, z) ? AIR : source.blockAt(x, y, z)),
    blockEntityAt: (x, y, z) => source.blockEntityAt?.(x, y, z),
    contentsAt: (x, y, z) => source.contentsAt?.(x, y, z),
  };
}
