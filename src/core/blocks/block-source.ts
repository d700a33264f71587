// Minecraft's blocks, apart from any gate. Start with `BlockSource` below, through which every block is read.
// position.ts and block-state.ts have the basic values, and chunk.ts how they are stored. registry.ts says what each
// version of the game has. The rest turns, connects and classifies states.
import type { BlockState } from './block-state.ts';
import type { Contents } from './contents.ts';
import type { BlockPos } from './position.ts';

/** Why a cell has no known block. `outside` is beyond a world's height, a schematic, or stored surroundings. */
export const UNKNOWNS = ['ungenerated', 'damaged', 'not-loaded', 'outside'] as const;
export type Unknown = (typeof UNKNOWNS)[number];

export type Cell = BlockState | Unknown;

/** Worlds, schematics, unsaved edits and a gate's surroundings all answer this. */
export interface BlockSource {
  blockAt(x: number, y: number, z: number): Cell;
  /** The id of the block entity in a cell, where the source knows them. */
  blockEntityAt?(x: number, y: number, z: number): string | undefined;
  /** What the sign, banner or head in a cell shows. */
  contentsAt?(x: number, y: number, z: number): Contents | undefined;
}

export function cellAt(source: BlockSource, pos: BlockPos): Cell {
  return source.blockAt(pos[0], pos[1], pos[2]);
}

export function isKnown(cell: Cell): cell is BlockState {
  return cell !== 'ungenerated' && cell !== 'damaged' && cell !== 'not-loaded' && cell !== 'outside';
}

/** Completes "The cell is …". */
export const UNKNOWN_WORDS: Record<Unknown, string> = {
  ungenerated: 'in land that the game has not generated',
  damaged: 'in a damaged chunk',
  'not-loaded': 'in a chunk that has not loaded yet',
  outside: 'outside the known blocks',
};
