// Shares the parts of a search between the calling thread and helpers. The caller starts at once, and a helper is
// given nothing until it is ready, so no result waits for a thread to start.
import { Worker } from 'node:worker_threads';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import type { ChunkPos } from '../../core/blocks/chunk.ts';
import { inTurns } from './outward.ts';
import { PartSearch, type PartResult, type Searched } from './search-part.ts';
import { HELPER_URL, type HelperData } from './search.worker.ts';

/** Searching this many takes about as long as starting a thread. */
const CHUNKS_PER_THREAD = 1024;
/** A helper holds its next part already, since the caller may be too busy to hand it over. */
const PARTS_PER_HELPER = 2;

interface Part extends PromiseWithResolvers<PartResult> {
  readonly chunks: readonly ChunkPos[];
}

interface Helper {
  readonly worker: Worker;
  readonly parts: Part[];
  isReady: boolean;
}

export class SearchThreads {
  readonly #searched: Searched;
  readonly #threads: number;
  readonly #waiting: Part[] = [];
  readonly #helpers: Helper[] = [];
  readonly #closed = new AbortController();
  #chunksAsked = 0;
  #isWorking = false;

  constructor(searched: Searched, threads: number) {
    this.#searched = searched;
    // Each helper would have to read the whole of a schematic again.
    this.#threads = searched.source.info.kind === 'world' ? threads : 1;
  }

  /** Parts are started in the order in which they are asked for. */
  search(chunks: readonly ChunkPos[]): Promise<PartResult> {
    const part = { chunks, ...Promise.withResolvers<PartResult>() };
    // It may fail before its turn to be awaited.
    part.promise.catch(() => {});
    this.#waiting.push(part);
    this.#chunksAsked += chunks.length;
    if (this.#closed.signal.aborted) {
      this.close();
      return part.promise;
    }
    if (this.#helpers.length + 1 < Math.min(this.#threads, this.#chunksAsked / CHUNKS_PER_THREAD))
      this.#startHelper();
    if (!this.#isWorking) void this.#work();
    for (const helper of this.#helpers) this.#feed(helper);
    return part.promise;
  }

  /** The parts that have not ended are rejected, with the first reason given. */
  close(reason?: unknown): void {
    this.#closed.abort(reason);
    const parts = [this.#waiting, ...this.#helpers.map(({ parts }) => parts)].flatMap((list) =>
      list.splice(0),
    );
    for (const { reject } of parts) reject(this.#closed.signal.reason);
    for (const { worker } of this.#helpers.splice(0)) void worker.terminate();
  }

  async #work(): Promise<void> {
    const { signal } = this.#closed;
    this.#isWorking = true;
    for (let part = this.#waiting.shift(); part; part = this.#waiting.shift()) {
      try {
        const search = new PartSearch(this.#searched);
        for await (const turn of inTurns(part.chunks, signal)) search.search(turn);
        signal.throwIfAborted();
        part.resolve(search.result);
      } catch (error) {
        part.reject(error);
      }
    }
    this.#isWorking = false;
  }

  #startHelper(): void {
    const { source, dimension, patches } = this.#searched;
    const workerData: HelperData = { helpsSearch: { path: source.info.path, dimension, patches } };
    const worker = new Worker(new URL(HELPER_URL), { workerData, execArgv: [] });
    const helper: Helper = { worker, parts: [], isReady: false };
    this.#helpers.push(helper);
    worker.on('message', (result: PartResult | null) => {
      helper.isReady = true;
      if (result) helper.parts.shift()?.resolve(result);
      this.#feed(helper);
    });
    worker.on('error', (error) =>
      this.close(new GatewrightError(`The search was cut short: ${messageOf(error)}`)),
    );
  }

  #feed({ worker, parts, isReady }: Helper): void {
    while (isReady && parts.length < PARTS_PER_HELPER && this.#waiting.length > 0) {
      parts.push(this.#waiting.shift()!);
      worker.postMessage(parts.at(-1)!.chunks);
    }
  }
}
