// Finds the gates in a world. Start here: each likely cell is captured as a click on it would be, and the result
// scored. find-seeds.ts picks those cells from a chunk, worth-a-click.ts keeps the ones at a passage, and
// find-score.ts gives the score.
import { minBy } from 'es-toolkit';
import type { BlockSource } from '../../blocks/block-source.ts';
import type { PlacedBlock } from '../../blocks/block-state.ts';
import { boxAround, centreOf, type Box } from '../../blocks/box.ts';
import { CellSet } from '../../blocks/cell-set.ts';
import type { ReadyChunk } from '../../blocks/chunk.ts';
import { compareCells, length, subtract, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import type { Facing } from '../../gate/facing.ts';
import type { GateType } from '../../gate/gate.ts';
import type { Capture } from '../../gate/scan.ts';
import { inferCapture } from '../infer/infer.ts';
import { gateScore } from './find-score.ts';
import { seedsIn } from './find-seeds.ts';
import { isWorthAClick } from './worth-a-click.ts';

/** Plain data. `capture`, `type` and `facing` are what `captureGate` takes. */
export interface FoundGate extends Box {
  readonly type: GateType;
  readonly facing: Facing;
  /** How likely it is to be a gate, up to 1. */
  readonly score: number;
  /** One click on this block gives the rest of the answer. */
  readonly seed: BlockPos;
  readonly capture: Capture;
  /** As they stand in the source, which may be open. */
  readonly blocks: readonly PlacedBlock[];
}

/** One step of a search. */
export interface SearchUpdate {
  /** Those found since the last update. */
  readonly gates: readonly FoundGate[];
  readonly regionsDone: number;
  readonly regionCount: number;
  /** So far. */
  readonly damagedChunks: number;
}

/** Raise it when the finder or a click may answer differently, so that cached results are dropped. */
export const RULES_VERSION = 2;

const MIN_SCORE = 0.3;

/** Looks through chunks one by one, and remembers what it has judged, since a gate may span several. */
export class GateFinder {
  readonly #source: BlockSource;
  readonly #judged = new CellSet();

  constructor(source: BlockSource) {
    this.#source = source;
  }

  /** The chunk need hold only the sections that have a gate lead. */
  findIn(chunk: ReadyChunk): FoundGate[] {
    const found: FoundGate[] = [];
    for (const seed of seedsIn(chunk)) {
      if (this.#judged.has(...(seed.pos as Vec3)) || !isWorthAClick(this.#source, seed)) continue;
      const gate = this.#click(seed.pos);
      if (!gate) continue;
      // The answer should not depend on the side from which the search came.
      const cells = gate.blocks.map(({ pos }) => pos).sort(compareCells);
      found.push(this.#click(minBy(cells, (cell) => length(subtract(cell, centreOf(gate))))!) ?? gate);
    }
    return found;
  }

  #click(seed: BlockPos): FoundGate | undefined {
    const inference = inferCapture(this.#source, seed);
    const { scanned, capture, type, facing } = inference;
    const cells = scanned.blocks.map(({ pos }) => pos);
    for (const [x, y, z] of cells) this.#judged.add(x, y, z);
    const score = Math.round(gateScore(this.#source, inference) * 100) / 100;
    if (score < MIN_SCORE) return undefined;
    return { type, facing, ...boxAround(cells), score, seed, capture, blocks: scanned.blocks };
  }
}

/** Best first. */
export function compareFinds(a: FoundGate, b: FoundGate): number {
  return b.score - a.score || b.blocks.length - a.blocks.length || compareCells(a.min, b.min);
}
