// The calls between the main thread and a worker. They share one port, so a result never overtakes its progress.
import type { MessagePort, Worker } from 'node:worker_threads';
import type { BirpcOptions } from 'birpc';

/** A task must await now and then, or it never learns that it was cancelled. */
export interface TaskContext<Progress = never> {
  readonly signal: AbortSignal;
  readonly report: (progress: Progress) => void;
}

export interface WorkerCalls<Name> {
  run(id: number, name: Name, args: unknown): Promise<unknown>;
  cancel(id: number): void;
}

export interface MainCalls {
  report(id: number, progress: unknown): void;
}

export function channelOf(port: Worker | MessagePort): Pick<BirpcOptions, 'post' | 'on' | 'timeout'> {
  return {
    post: (message) => port.postMessage(message),
    // birpc would wait for a returned value, and a cancel could then overtake the first call.
    on: (listener) => void port.on('message', listener),
    // A search or an upload may take any time.
    timeout: -1,
  };
}
