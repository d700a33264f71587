// A helper thread of the search. It says null when it is ready, and then answers each list of chunks in turn.
import { parentPort, workerData } from 'node:worker_threads';
import type { ChunkPos } from '../../core/blocks/chunk.ts';
import { openSource } from '../sources/open-source.ts';
import { PartSearch, type Searched } from './search-part.ts';

export interface HelperData {
  readonly helpsSearch: Omit<Searched, 'source'> & { readonly path: string };
}

/** Only the module itself knows where it is, both as source and in a build. */
export const HELPER_URL: string = import.meta.url;

const task = (workerData as Partial<HelperData> | null | undefined)?.helpsSearch;
if (task) {
  const searched = { ...task, source: openSource(task.path) };
  parentPort!.on('message', (chunks: ChunkPos[]) =>
    parentPort!.postMessage(new PartSearch(searched).search(chunks)),
  );
  parentPort!.postMessage(null);
}
