import type { BlockSource } from '../blocks/block-source.ts';
import { AIR, type BlockState } from '../blocks/block-state.ts';
import { CellSet } from '../blocks/cell-set.ts';
import { blockPos, dot, FACE_STEPS, type BlockPos } from '../blocks/position.ts';
import { supportStep } from '../blocks/support.ts';
import type { Held } from './scan/ropes.ts';

/** Whatever these cells hold up, and whatever that holds up in turn. */
export function findHangings(source: BlockSource, cells: readonly BlockPos[]): Held[] {
  const found: Held[] = [];
  const holders = [...cells];
  const seen = new CellSet(cells);
  for (const on of holders) {
    for (const step of FACE_STEPS) {
      const [x, y, z] = [on[0] + step[0], on[1] + step[1], on[2] + step[2]];
      if (seen.has(x, y, z)) continue;
      const state = source.blockAt(x, y, z);
      const support = state === AIR ? null : supportStep(state);
      if (!support || dot(support, step) !== -1) continue;
      seen.add(x, y, z);
      found.push({ pos: blockPos(x, y, z), state: state as BlockState, on });
      holders.push(blockPos(x, y, z));
    }
  }
  return found;
}
