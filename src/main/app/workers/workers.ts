import type { Worker } from 'node:worker_threads';
import { GatewrightError } from '../../../core/base/errors.ts';
import createWorker from './task.worker.ts?nodeWorker';
import type { TaskContext, TaskMessage, TaskName, TaskRequest, TASKS } from './tasks.ts';

/** Each has a thread of its own, so that a long search never holds up the terrain. */
export type Lane = 'world' | 'search' | 'map' | 'packs' | 'upload' | 'live' | 'server' | 'files';

type Task<Name extends TaskName> = (typeof TASKS)[Name];
type Listener = (message: TaskMessage) => void;

interface Thread {
  readonly worker: Worker;
  readonly listeners: Map<number, Listener>;
}

const threads = new Map<Lane, Thread>();
let lastId = 0;

export function runTask<Name extends TaskName>(
  lane: Lane,
  name: Name,
  args: Parameters<Task<Name>>[0],
  context?: TaskContext,
): Promise<Awaited<ReturnType<Task<Name>>>> {
  const { worker, listeners } = threads.get(lane) ?? startThread(lane);
  const id = ++lastId;
  const post = (request: TaskRequest): void => worker.postMessage(request);
  return new Promise((resolve, reject) => {
    listeners.set(id, (message) => {
      if ('progress' in message) return context?.report(message.progress as never);
      listeners.delete(id);
      if ('error' in message) reject(new GatewrightError(message.error));
      else resolve(message.value as Awaited<ReturnType<Task<Name>>>);
    });
    context?.signal.addEventListener('abort', () => post({ id, cancel: true }));
    post({ id, name, args });
    if (context?.signal.aborted) post({ id, cancel: true });
  });
}

function startThread(lane: Lane): Thread {
  const thread: Thread = { worker: createWorker({}), listeners: new Map() };
  thread.worker.on('message', (message: TaskMessage) => thread.listeners.get(message.id)?.(message));
  thread.worker.on('error', (error: Error) => {
    threads.delete(lane);
    for (const [id, listener] of thread.listeners)
      listener({ id, error: `The work was cut short: ${error.message}` });
  });
  threads.set(lane, thread);
  return thread;
}
