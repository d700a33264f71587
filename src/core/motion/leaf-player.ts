import type { BlockState, PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { blockPos, compareCells, equals, type Vec3 } from '../blocks/position.ts';

/** A block relative to some anchor. */
export interface Block {
  readonly at: Vec3;
  readonly state: BlockState;
}

export type PutBlock = (x: number, y: number, z: number, state: BlockState) => void;

/** One leaf in one playback. It hands out cells one by one, so that a sweep over every frame allocates nothing. */
export interface LeafPlayer {
  /** Two frame ticks with the same stage have the same blocks. */
  stage(tick: number): number;
  /** Puts each cell of a frame once. */
  draw(tick: number, put: PutBlock): void;
}

export function putBlocks(anchor: Vec3, blocks: readonly Block[], put: PutBlock): void {
  for (const { at, state } of blocks) put(anchor[0] + at[0], anchor[1] + at[1], anchor[2] + at[2], state);
}

export function drawnBlocks(player: LeafPlayer, tick: number): PlacedBlock[] {
  const blocks: PlacedBlock[] = [];
  player.draw(tick, (x, y, z, state) => blocks.push({ pos: blockPos(x, y, z), state }));
  return blocks;
}

/** Shows stored blocks on the last tick, in place of where the motion ends. */
export function endingIn(
  moving: LeafPlayer,
  duration: number,
  anchor: Vec3,
  open: readonly Block[],
): LeafPlayer {
  return {
    stage: (tick) => (tick === duration ? Infinity : moving.stage(tick)),
    draw: (tick, put) => (tick === duration ? putBlocks(anchor, open, put) : moving.draw(tick, put)),
  };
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

/** @param tick One on which blocks are drawn. */
export function drawFrame(players: readonly LeafPlayer[], tick: number): Frame {
  const blocks: FrameBlock[] = [];
  players.forEach((player, leaf) =>
    player.draw(tick, (x, y, z, state) => blocks.push({ pos: blockPos(x, y, z), state, leaf })),
  );
  blocks.sort((a, b) => compareCells(a.pos, b.pos));
  return { blocks: blocks.filter(({ pos }, index) => index === 0 || !equals(pos, blocks[index - 1]!.pos)) };
}
