// Picks a gate's blocks out of a source. Start with `runScan` below, which runs a flood fill or a plane grid. It
// runs on every hover, so a miss is returned as a `Problem` and never thrown.
import { uniq } from 'es-toolkit';
import { cellAt, isKnown, UNKNOWN_WORDS, type BlockSource } from '../../blocks/block-source.ts';
import { displayName, isAir, nameOf, type BlockName, type PlacedBlock } from '../../blocks/block-state.ts';
import { CellSet } from '../../blocks/cell-set.ts';
import { cellKey, type BlockPos } from '../../blocks/position.ts';
import { MAX_LEAF_BLOCKS } from '../../gate/leaf.ts';
import type { Capture, FloodScan } from '../../gate/scan.ts';
import { flood, type Fill } from './flood.ts';
import { passesLists, scanGrid } from './grid.ts';
import { floodWidely } from './materials.ts';
import { planeThrough } from './plane.ts';
import { refusal, touchesUnknown, type ScanResult } from './problem.ts';

export interface Scanned extends ScanResult {
  /** The block names that the scan went by: those given, those inferred from the seeds, or those in a grid. */
  readonly materials: BlockName[];
}

export function runScan(source: BlockSource, capture: Capture): Scanned {
  const { scan, removed } = capture;
  if (scan.mode === 'grid') {
    const result = scanGrid(source, scan);
    return byHand(source, capture, { ...result, materials: namesOf(result.blocks) });
  }
  const scanned = scanFlood(source, scan, []);
  // Removing the block where a fill leaks plugs the leak. Otherwise a removed block cuts nothing else off.
  const isPlugged = scanned.problem !== null && removed.length > 0;
  return byHand(source, capture, isPlugged ? scanFlood(source, scan, removed) : scanned);
}

export function namesOf(blocks: readonly PlacedBlock[]): BlockName[] {
  return uniq(uniq(blocks.map(({ state }) => state)).map(nameOf)).sort();
}

function scanFlood(source: BlockSource, scan: FloodScan, barriers: readonly BlockPos[]): Scanned {
  const seeds: PlacedBlock[] = [];
  for (const pos of scan.seeds) {
    const state = cellAt(source, pos);
    const miss = (kind: 'seed-unknown' | 'seed-in-air' | 'seed-excluded', words: string): Scanned => ({
      ...refusal(kind, `The seed ${cellKey(pos)} is ${words}.`, pos),
      materials: [],
    });
    if (!isKnown(state)) return miss('seed-unknown', UNKNOWN_WORDS[state]);
    if (isAir(state)) return miss('seed-in-air', 'in air. Choose a block of the gate');
    if (!passesLists(scan, state))
      return miss(
        'seed-excluded',
        `${displayName(state)} (${nameOf(state)}), which the material lists leave out`,
      );
    seeds.push({ pos, state });
  }
  if (seeds.length === 0) return { ...refusal('empty', 'Choose a block of the gate.'), materials: [] };

  const except = scan.except.map(nameOf);
  const given = scan.only.map(nameOf).filter((name) => !except.includes(name));
  let fill: Fill = {
    seeds: scan.seeds,
    materials: new Set(given.length > 0 ? given : namesOf(seeds)),
    maxBlocks: Math.min(scan.maxBlocks, MAX_LEAF_BLOCKS),
    maxRadius: scan.maxRadius,
    diagonal: scan.diagonal,
    bounds: scan.bounds,
    barriers,
  };
  if (scan.plane) fill = { ...fill, plane: planeThrough(source, fill, scan.normal) };
  const result =
    given.length === 0
      ? floodWidely(source, fill, except)
      : { ...flood(source, fill), materials: fill.materials };
  return { ...result, materials: [...result.materials].sort() };
}

function byHand(source: BlockSource, { added, removed }: Capture, scanned: Scanned): Scanned {
  let { blocks, problem } = scanned;
  if (added.length > 0) {
    const taken = new CellSet(blocks.map(({ pos }) => pos));
    blocks = [...blocks];
    for (const pos of added) {
      const state = cellAt(source, pos);
      if (!isKnown(state)) problem ??= touchesUnknown(pos, state);
      else if (!isAir(state) && taken.add(pos[0], pos[1], pos[2])) blocks.push({ pos, state });
    }
  }
  if (removed.length > 0) {
    const gone = new CellSet(removed);
    blocks = blocks.filter(({ pos }) => !gone.has(pos[0], pos[1], pos[2]));
  }
  if (blocks.length === 0)
    problem ??= {
      kind: 'empty',
      message: 'The selection is empty: it holds no block but air and those left out.',
      cells: [],
    };
  return { blocks, materials: scanned.materials, problem };
}
