import type { BlockState, PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { blockPos, compareCells, equals, type Vec3 } from '../blocks/position.ts';

/** A block relative to some anchor. */
export interface Block {
  readonly at: Vec3;
  readonly state: BlockState;
}

export type PutBlock = (x: number, y: number, z: number, state: BlockState) => void;

/** One leaf on one way, in one playback. It hands out cells one by one, so that a sweep allocates nothing. */
export interface LeafPlayer {
  /** Two ticks with the same stage have the same blocks, whichever way they are on. */
  stage(tick: number): number;
  /** Puts each cell of a frame once. */
  draw(tick: number, put: PutBlock): void;
}

export function putBlocks(anchor: Vec3, blocks: readonly Block[], put: PutBlock): void {
  for (const { at, state } of blocks) put(anchor[0] + at[0], anchor[1] + at[1], anchor[2] + at[2], state);
}

export function drawnBlocks(player: Pick<LeafPlayer, 'draw'>, tick: number): PlacedBlock[] {
  const blocks: PlacedBlock[] = [];
  player.draw(tick, (x, y, z, state) => blocks.push({ pos: blockPos(x, y, z), state }));
  return blocks;
}

export function sameBlocks(
  a: readonly PlacedBlock[],
  b: readonly { pos: Vec3; state: BlockState }[],
): boolean {
  const cells = CellMap.of(a, ({ pos }) => pos);
  return a.length === b.length && b.every(({ pos, state }) => cells.at(pos)?.state === state);
}

export type FrameBlock = PlacedBlock & { readonly leaf: number };

export interface Frame {
  /** In the source's coordinates and the game's order, one for each cell. Where leaves overlap, the first wins. */
  readonly blocks: readonly FrameBlock[];
}

/** @param ticks One for each leaf. */
export function drawFrame(players: readonly LeafPlayer[], ticks: readonly number[]): Frame {
  const blocks: FrameBlock[] = [];
  players.forEach((player, leaf) =>
    player.draw(ticks[leaf]!, (x, y, z, state) => blocks.push({ pos: blockPos(x, y, z), state, leaf })),
  );
  blocks.sort((a, b) => compareCells(a.pos, b.pos));
  return { blocks: blocks.filter(({ pos }, index) => index === 0 || !equals(pos, blocks[index - 1]!.pos)) };
}
