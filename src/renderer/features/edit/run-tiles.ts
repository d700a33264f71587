// Runs a job over its tiles. A small one is done at once. A large one goes to a worker, behind a dialog that can cancel it.
import { createBirpc } from 'birpc';
import { chunk as batchesOf, sumBy } from 'es-toolkit';
import { GatewrightError } from '../../../core/base/errors.ts';
import { count } from '../../../core/base/text.ts';
import { volumeOf, type Box } from '../../../core/blocks/box.ts';
import type { ChunkStore } from '../../../core/blocks/chunk-store.ts';
import type { Chunk, ChunkPos } from '../../../core/blocks/chunk.ts';
import { storeOf, type EditSession } from '../../../core/edit/session.ts';
import { isInColumns, terrainFor, tilesOf } from '../../../core/edit/tiles.ts';
import { chunksOf } from '../../state/chunk-loader.ts';
import { readChunks, type OpenSource } from '../../state/world.ts';
import { withProgress, type ProgressContext } from '../../ui/progress.tsx';
import { channelOf } from '../../ui/worker-calls.ts';
import type { EditCalls, Ground } from './edit.worker.ts';
import { TILE_JOBS, type JobName } from './tile-jobs.ts';

/** The page is held up while a message is copied, so these are small. */
const CHUNKS_A_SIDE = 4;
const CHUNKS_A_READ = 6;
const MOST_CELLS_AT_ONCE = 32 ** 3;
/** A gate's blocks are no chunks, and so are never sent to the worker. */
const MOST_CELLS_OF_A_GATE = 128 ** 3;

type Job<Name extends JobName> = (typeof TILE_JOBS)[Name];
type Results<Name extends JobName> = ReturnType<Job<Name>>[number][];

export interface Tiling<Name extends JobName> {
  readonly title: string;
  readonly session: EditSession;
  /** Where the chunks that the session lacks are read from. */
  readonly from: OpenSource | null;
  readonly boxes: readonly Box[];
  readonly subjectFor: (tile: Box) => Parameters<Job<Name>>[1];
  /** Is given each tile's results as they arrive. */
  readonly onTile?: (results: Results<Name>) => void;
}

export function isQuick(boxes: readonly Box[]): boolean {
  return sumBy(boxes, volumeOf) <= MOST_CELLS_AT_ONCE;
}

/** Gives nothing if it is cancelled. */
export async function runTiles<Name extends JobName>(
  name: Name,
  tiling: Tiling<Name>,
): Promise<Results<Name> | undefined> {
  const { title, session, from, boxes, subjectFor } = tiling;
  const cells = sumBy(boxes, volumeOf);
  if (from && !isQuick(boxes))
    return withProgress(`${title}: ${count(cells, 'cell')}`, (context) => inWorker(name, tiling, context));
  if (cells > MOST_CELLS_OF_A_GATE)
    throw new GatewrightError(`That is ${count(cells, 'cell')}, which is too many for a gate.`);
  const results: Results<Name> = [];
  for (const tile of tilesOf(boxes)) {
    const source = from ? storeOf(await terrainOf(tiling, tile)) : session.source;
    results.push(...TILE_JOBS[name]({ ...session, source }, subjectFor(tile) as never, tile));
  }
  return results;
}

/** What is read here is not kept, so an edit of any size holds little terrain. */
async function terrainOf(
  { session, from }: Pick<Tiling<JobName>, 'session' | 'from'>,
  tile: Box,
  ofLastTile: readonly Chunk[] = [],
): Promise<Chunk[]> {
  const [store, last] = [session.source as ChunkStore, storeOf(ofLastTile)];
  const atHand = ({ x, z }: ChunkPos): Chunk | undefined => store.chunkAt(x, z) ?? last.chunkAt(x, z);
  const wanted = chunksOf(terrainFor(tile));
  const [chunks, missing] = [
    wanted.flatMap((pos) => atHand(pos) ?? []),
    wanted.filter((pos) => !atHand(pos)),
  ];
  const read = await Promise.all(batchesOf(missing, CHUNKS_A_READ).map((batch) => readChunks(from!, batch)));
  return [...chunks, ...read.flat()];
}

async function inWorker<Name extends JobName>(
  name: Name,
  tiling: Tiling<Name>,
  { signal, report }: ProgressContext,
): Promise<Results<Name>> {
  const {
    session: { source, edits, ...session },
    boxes,
    subjectFor,
    onTile,
  } = tiling;
  const worker = new Worker(new URL('./edit.worker.ts', import.meta.url), { type: 'module' });
  const calls = createBirpc<EditCalls>({}, channelOf(worker));
  const ended = new Promise<never>((_, reject) => {
    signal.onabort = () => reject(signal.reason as Error);
    worker.onerror = ({ message }) =>
      reject(new Error(`The edit failed, and nothing was changed: ${message}`));
  });
  const [tiles, edited, results] = [tilesOf(boxes, CHUNKS_A_SIDE), edits.patches, [] as Results<Name>[]];
  try {
    let chunks = await Promise.race([terrainOf(tiling, tiles[0]!), ended]);
    for (const [index, tile] of tiles.entries()) {
      report(index / tiles.length);
      const around = terrainFor(tile);
      const ground: Ground = {
        ...session,
        chunks,
        patches: edited.filter(({ at }) => isInColumns(around, at)),
      };
      // The next tile is read while the worker has this one.
      const next = tiles[index + 1];
      const both = Promise.all([
        calls.run(name, ground, subjectFor(tile), tile),
        next ? terrainOf(tiling, next, chunks) : [],
      ]);
      const [result, ahead] = await Promise.race([both, ended]);
      results.push(result as Results<Name>);
      chunks = ahead;
      onTile?.(results.at(-1)!);
    }
    return results.flat();
  } finally {
    worker.terminate();
  }
}
