// The world around a gate, stored with it so that the file alone can be scrubbed and checked.
import { z } from 'zod';
import { isKnown, UNKNOWNS, type BlockSource, type Cell } from '../blocks/block-source.ts';
import { AIR } from '../blocks/block-state.ts';
import { contains, sizeOf, volumeOf, type Box } from '../blocks/box.ts';
import type { BlockPos } from '../blocks/position.ts';
import { posSchema, stateSchema } from '../blocks/schemas.ts';
import { openObject } from './fields.ts';

export const MAX_SURROUNDINGS_VOLUME = 256 ** 3;
const MAX_PALETTE = 2 ** 16;

const shapeSchema = openObject({
  min: posSchema,
  max: posSchema,
  palette: z.array(z.union([z.enum(UNKNOWNS), stateSchema])).max(MAX_PALETTE),
  /** One for each y, bottom up. Cells run along x, then z: "3*12 0" is twelve of entry 3, then one of entry 0. */
  layers: z.array(z.string()),
});

export type Surroundings = z.infer<typeof shapeSchema>;

export const surroundingsSchema = shapeSchema.superRefine((surroundings, context) => {
  const decoded = decode(surroundings);
  if (typeof decoded === 'string') context.addIssue({ code: 'custom', message: decoded });
});

/** Copies a box of a source, with the gate's own cells as air. */
export function copySurroundings(source: BlockSource, box: Box, gateCells: Iterable<BlockPos>): Surroundings {
  const { min, max } = box;
  const own = new Set<number>();
  for (const [x, y, z] of gateCells) if (contains(box, x, y, z)) own.add(indexIn(box, x, y, z));

  const palette = new Map<Cell, number>();
  const layers: string[] = [];
  for (let y = min[1], index = 0; y <= max[1]; y++) {
    const runs: { entry: number; length: number }[] = [];
    for (let z = min[2]; z <= max[2]; z++) {
      for (let x = min[0]; x <= max[0]; x++, index++) {
        const cell = own.has(index) ? AIR : source.blockAt(x, y, z);
        if (!palette.has(cell)) palette.set(cell, palette.size);
        const entry = palette.get(cell)!;
        const last = runs.at(-1);
        if (last?.entry === entry) last.length++;
        else runs.push({ entry, length: 1 });
      }
    }
    layers.push(runs.map(({ entry, length }) => (length > 1 ? `${entry}*${length}` : entry)).join(' '));
  }
  return { min, max, palette: [...palette.keys()], layers };
}

const NOTHING_KNOWN: BlockSource = { blockAt: () => 'outside' };
/** Decoded runs outweigh the rest of a gate, so they are kept only while they are in use. */
const sources = new WeakMap<Surroundings, WeakRef<BlockSource>>();

export function surroundingsSource(surroundings: Surroundings | null): BlockSource {
  if (!surroundings) return NOTHING_KNOWN;
  let source = sources.get(surroundings)?.deref();
  if (!source) {
    const runs = decode(surroundings);
    if (typeof runs === 'string') throw new Error(runs);
    const entryAt = runFinder(runs);
    source = {
      blockAt: (x, y, z) =>
        contains(surroundings, x, y, z)
          ? surroundings.palette[entryAt(indexIn(surroundings, x, y, z))]!
          : 'outside',
    };
    sources.set(surroundings, new WeakRef(source));
  }
  return source;
}

function indexIn({ min, max }: Box, x: number, y: number, z: number): number {
  return ((y - min[1]) * (max[2] - min[2] + 1) + (z - min[2])) * (max[0] - min[0] + 1) + (x - min[0]);
}

/** Left as runs, which take a fraction of the memory that cells would. */
interface Runs {
  /** The index of the first cell after each run. */
  readonly ends: Uint32Array;
  readonly entries: Uint16Array;
}

/** Gives a cell's palette index. Cells are mostly read in order, so the last run is tried before a search. */
function runFinder({ ends, entries }: Runs): (index: number) => number {
  let run = 0;
  return (index) => {
    if (index >= ends[run]! || (run > 0 && index < ends[run - 1]!)) {
      run = 0;
      for (let high = ends.length - 1; run < high;) {
        const middle = (run + high) >>> 1;
        if (ends[middle]! > index) high = middle;
        else run = middle + 1;
      }
    }
    return entries[run]!;
  };
}

/** The runs, or what is wrong with them. */
function decode(surroundings: Surroundings): Runs | string {
  const [width, height, depth] = sizeOf(surroundings);
  if (Math.min(width, height, depth) < 1) return 'min must not lie beyond max';
  if (volumeOf(surroundings) > MAX_SURROUNDINGS_VOLUME) return `More than ${MAX_SURROUNDINGS_VOLUME} cells`;
  if (surroundings.layers.length !== height)
    return `Expected ${height} layers, found ${surroundings.layers.length}`;

  const [ends, entries]: [number[], number[]] = [[], []];
  let filled = 0;
  for (const [y, layer] of surroundings.layers.entries()) {
    const end = (y + 1) * width * depth;
    for (const run of layer.trim().split(/\s+/)) {
      const [, entry, length = 1] = /^(\d+)(?:\*(\d+))?$/.exec(run) ?? [];
      if (!(Number(entry) < surroundings.palette.length))
        return `Layer ${y} has the bad run "${run.slice(0, 20)}"`;
      ends.push((filled += Number(length)));
      entries.push(Number(entry));
    }
    if (filled !== end) return `Layer ${y} does not hold ${width * depth} cells`;
  }
  return { ends: Uint32Array.from(ends), entries: Uint16Array.from(entries) };
}

/** Several gates' surroundings as one. Each has its own gate as air, so air wins. */
export function joinedSurroundings(all: readonly Surroundings[]): BlockSource {
  const sources = all.map(surroundingsSource);
  return {
    blockAt(x, y, z) {
      let found: Cell = 'outside';
      for (const source of sources) {
        const cell = source.blockAt(x, y, z);
        if (cell === AIR) return cell;
        if (!isKnown(found) && cell !== 'outside') found = cell;
      }
      return found;
    },
  };
}
