// A gate as the parts of a pack see it, and where it stands in the game's world.
import { uniqBy } from 'es-toolkit';
import { GatewrightError } from '../base/errors.ts';
import { isAir, RESOURCE_NAME, type BlockState } from '../blocks/block-state.ts';
import { boxAround, type Box } from '../blocks/box.ts';
import { chunkKey } from '../blocks/chunk.ts';
import type { Contents } from '../blocks/contents.ts';
import { add, type Vec3 } from '../blocks/position.ts';
import { numberedFrame, reelOf } from '../frames/reel.ts';
import { sweepOf } from '../frames/sweep.ts';
import { originOf, type Gate } from '../gate/gate.ts';
import { perGate } from '../gate/per-gate.ts';
import type { FunctionFolder } from './function-folder.ts';
import type { Scores } from './scores.ts';
import type { DataPackVersion } from './version.ts';

export interface PackGate {
  /** Meant for a data pack, and with only the cues that the version can play. */
  readonly gate: Gate;
  readonly folder: FunctionFolder;
  readonly scores: Scores;
  readonly version: DataPackVersion;
  readonly spell: (state: BlockState) => BlockState;
  /** Whether the pack's version can read these contents. */
  readonly keeps: (contents: Contents) => boolean;
}

export function inWorld<T extends Vec3>(gate: Gate, pos: T): T {
  return add(pos, originOf(gate));
}

export function inDimension({ name, source: { dimension } }: Gate): string {
  if (RESOURCE_NAME.test(dimension)) return `in ${dimension}`;
  throw new GatewrightError(
    `${JSON.stringify(dimension)}, where "${name}" stands, is not a dimension's name.`,
  );
}

export function isLoaded(pos: Vec3): string {
  return `if loaded ${pos.join(' ')}`;
}

interface Path {
  /** The conditions under which all of its chunks are loaded, with their entities. */
  readonly isLoaded: readonly string[];
  readonly bounds: Box;
}

/** Every cell that a gate ever fills, in the world. */
export const worldPathOf = perGate((gate): Path => {
  const cells = sweepOf(gate).cells.map(({ pos }) => inWorld(gate, pos));
  const oneInEachChunk = uniqBy(cells, ([x, , z]) => chunkKey(x >> 4, z >> 4));
  return { isLoaded: oneInEachChunk.map(isLoaded), bounds: boxAround(cells) };
});

/** The cells in the world of one of its reel's frames. */
function cellsOfFrame(gate: Gate, frame: number): Vec3[] {
  return numberedFrame(gate, frame)
    .blocks.filter(({ state }) => !isAir(state))
    .map(({ pos }) => inWorld(gate, pos));
}

const lastSeen = perGate((gate): Vec3[] => {
  for (let frame = reelOf(gate).numberAt({ way: 'closing', tick: 0 }); frame >= 0; frame--) {
    const cells = cellsOfFrame(gate, frame);
    if (cells.length > 0) return cells;
  }
  return [inWorld(gate, gate.leaves[0]!.anchor)];
});

/** The same, but a gate that is wholly hidden is heard and clicked where it was last seen. */
export function placeOfFrame(gate: Gate, frame: number): Vec3[] {
  const cells = cellsOfFrame(gate, frame);
  return cells.length > 0 ? cells : lastSeen(gate);
}
