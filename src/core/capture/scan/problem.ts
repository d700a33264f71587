import { UNKNOWN_WORDS, type Unknown } from '../../blocks/block-source.ts';
import type { PlacedBlock } from '../../blocks/block-state.ts';
import { cellKey, type BlockPos } from '../../blocks/position.ts';

export type ProblemKind =
  | 'seed-in-air'
  | 'seed-unknown'
  | 'seed-excluded'
  | 'collinear'
  | 'skewed'
  | 'block-limit'
  | 'radius-limit'
  | 'touches-unknown'
  | 'empty';

/** Why some blocks are not a whole gate. */
export interface Problem {
  readonly kind: ProblemKind;
  readonly message: string;
  /** Where to look: the seed, the points, or the cell where a fill leaked. */
  readonly cells: BlockPos[];
}

/** A scan with a problem still has the blocks that it reached, so that a leak can be drawn. */
export interface ScanResult {
  readonly blocks: PlacedBlock[];
  readonly problem: Problem | null;
}

export function refusal(kind: ProblemKind, message: string, ...cells: BlockPos[]): ScanResult {
  return { blocks: [], problem: { kind, message, cells } };
}

export function touchesUnknown(pos: BlockPos, why: Unknown): Problem {
  return {
    kind: 'touches-unknown',
    message: `The gate touches ${cellKey(pos)}, which is ${UNKNOWN_WORDS[why]}, so part of it may be missing.`,
    cells: [pos],
  };
}

export function isLeak(problem: Problem | null): boolean {
  return problem?.kind === 'block-limit' || problem?.kind === 'radius-limit';
}
