// Blocks that are being moved, turned or pasted. The world changes only when they are set down.
import { AIR, isAir, type BlockState } from '../blocks/block-state.ts';
import { boxAt, volumeOf } from '../blocks/box.ts';
import { add, subtract, type BlockPos, type Vec3 } from '../blocks/position.ts';
import type { Turn } from '../blocks/turn.ts';
import { editedCount } from './changes.ts';
import { copy, turnClip, type Clip } from './clipboard.ts';
import type { EditedBlock, Overlay } from './overlay.ts';
import { applyBlocks, type EditSession, type PlaceOptions } from './place.ts';
import { selectedCells, type Selection } from './selection.ts';

/** To move it, give it another `min`. */
export interface Lifted {
  readonly clip: Clip;
  /** Where the clip's minimum corner goes. */
  readonly min: BlockPos;
  /** The cells that setting it down empties. Pasted blocks have none. */
  readonly from?: Selection;
}

export interface SetDownOptions extends PlaceOptions {
  /** Leaves what is there wherever the clip has air. */
  readonly skipAir?: boolean | undefined;
}

/** A block's shape depends on the cells beside and above it. */
const SHAPERS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, 1, 0],
];

export function lift(session: EditSession, from: Selection): Lifted {
  return { clip: copy(session, from), min: from.box.min, from };
}

/** Rotates or mirrors about the middle. */
export function turnLifted(lifted: Lifted, turn: Turn): Lifted {
  const clip = turnClip(lifted.clip, turn);
  // Rounding toward zero means that the reverse turn puts everything back.
  const [x, y, z] = subtract(lifted.clip.size, clip.size).map((spare) => Math.trunc(spare / 2));
  return { ...lifted, clip, min: add(lifted.min, [x!, y!, z!]) };
}

/** @param session As it was when the blocks were lifted. Then moving them through a wall leaves no hole in it. */
export function setDown(
  session: EditSession,
  { clip, min, from }: Lifted,
  options: SetDownOptions = {},
): Overlay {
  const isLaid = (state: BlockState | undefined): boolean =>
    state !== undefined && !(options.skipAir && isAir(state));
  function* blocks(): Generator<EditedBlock> {
    if (from) for (const pos of selectedCells(from)) yield { pos, state: AIR };
    for (const { pos, state, entity } of clip.blocks.blocks())
      if (isLaid(state)) yield { pos: add(pos, min), state, entity };
  }
  const keepsShape = (pos: BlockPos): boolean =>
    !clip.isTipped && SHAPERS.every((step) => isLaid(clip.blocks.stateAt(...add(subtract(pos, min), step))));
  return applyBlocks(session, blocks(), { ...options, keepsShape });
}

/** The cells that the blocks take once they are set down. */
export function selectionOf({ clip: { size, blocks }, min }: Lifted): Selection {
  const box = boxAt(min, size);
  if (editedCount(blocks) === volumeOf(box)) return { box };
  return { box, cells: Array.from(blocks.blocks(), ({ pos }) => add(pos, min)) };
}
