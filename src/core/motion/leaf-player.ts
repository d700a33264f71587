import type { BlockState } from '../blocks/block-state.ts';
import type { Vec3 } from '../blocks/position.ts';
import type { LeafBlock } from '../gate/leaf.ts';

export type PutBlock = (x: number, y: number, z: number, state: BlockState) => void;

/** One leaf in one playback. It hands out cells one by one, so that a sweep over every frame allocates nothing. */
export interface LeafPlayer {
  /** Two frame ticks with the same stage have the same blocks. */
  stage(tick: number): number;
  /** Puts each cell of a frame once, in the source's coordinates. */
  draw(tick: number, put: PutBlock): void;
}

export function putBlocks(anchor: Vec3, blocks: readonly LeafBlock[], put: PutBlock): void {
  for (const { at, state } of blocks) put(anchor[0] + at[0], anchor[1] + at[1], anchor[2] + at[2], state);
}
