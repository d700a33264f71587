// How a gate stands in a world: closed, open, stopped on its way, or gone.
import { cellAt, isKnown, type BlockSource, type Cell } from '../blocks/block-source.ts';
import { AIR, nameOf, type BlockName, type BlockState, type PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { NEWEST_TABLE_VERSION } from '../blocks/registry.ts';
import { isReplaceable } from '../blocks/replaceable.ts';
import { stateInVersion } from '../blocks/state-in-version.ts';
import { frameAt } from '../frames/frame.ts';
import { changeTicks } from '../frames/sweep.ts';
import { PLAYBACK_NAMES, type Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';

export interface Standing {
  readonly pose: 'closed' | 'open' | 'part open' | 'destroyed';
  /** The frame that the world is most like. Empty for a destroyed gate. */
  readonly blocks: readonly PlacedBlock[];
}

export function standingOf(gate: Gate, world: BlockSource): Standing {
  const closed = gate.leaves.flatMap(placedBlocks);
  const stands = ({ pos, state }: PlacedBlock): boolean => isSameMaterial(cellAt(world, pos), state);
  const isGone = (block: PlacedBlock): boolean => isKnown(cellAt(world, block.pos)) && !stands(block);
  if (!closed.some(isGone)) return { pose: 'closed', blocks: closed };

  const remaining = closed.filter(stands);
  let best: Standing = { pose: 'closed', blocks: closed };
  let fewestFaults = closed.filter(isGone).length;
  for (const candidate of movedPoses(gate)) {
    const cells = CellMap.of(candidate.blocks, ({ pos }) => pos);
    const leftBehind = remaining.filter(({ pos }) => !cells.at(pos));
    const faults = candidate.blocks.filter(isGone).length + leftBehind.length;
    // A frame that is mostly wrong, or part open and wrong at all, is more likely a rebuilt gate.
    const allowed = candidate.pose === 'open' ? candidate.blocks.length / 4 : 0;
    if (faults < fewestFaults && faults <= allowed) [best, fewestFaults] = [candidate, faults];
    if (fewestFaults === 0) break;
  }
  const isEmpty = closed.every(({ pos }) => {
    const cell = cellAt(world, pos);
    return !isKnown(cell) || isReplaceable(cell);
  });
  return best.pose === 'closed' && isEmpty ? { pose: 'destroyed', blocks: [] } : best;
}

function* movedPoses(gate: Gate): Generator<Standing> {
  for (const playback of PLAYBACK_NAMES)
    yield { pose: 'open', blocks: frameAt(gate, gate.timing.durationTicks, playback).blocks };
  for (const tick of changeTicks(gate)) yield { pose: 'part open', blocks: frameAt(gate, tick).blocks };
}

/** A world with the gate taken out of it. */
export function withoutGate(world: BlockSource, { blocks }: Standing): BlockSource {
  const own = CellMap.of(blocks, ({ pos }) => pos);
  return {
    blockAt(x, y, z) {
      const cell = world.blockAt(x, y, z);
      return isKnown(cell) && own.get(x, y, z) ? AIR : cell;
    },
  };
}

/** The same block, under any name that it has had. */
export function isSameMaterial(cell: Cell, state: BlockState): boolean {
  if (cell === state) return true;
  return isKnown(cell) && (nameOf(cell) === nameOf(state) || latestName(cell) === latestName(state));
}

const latestNames = new Map<BlockName, BlockName>();

function latestName(state: BlockState): BlockName {
  const name = nameOf(state);
  if (!latestNames.has(name)) latestNames.set(name, stateInVersion(name, NEWEST_TABLE_VERSION) ?? name);
  return latestNames.get(name)!;
}
