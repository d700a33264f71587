// Worker threads, for what is too slow for the main thread. `runTask` runs one of the functions of tasks.ts
// in the thread of a lane, with progress and cancel. task.worker.ts is the thread's side, and rpc.ts what
// passes between them.
import { createBirpc, type BirpcReturn } from 'birpc';
import { GatewrightError, messageOf } from '../../../core/base/errors.ts';
import { channelOf, type MainCalls, type TaskContext, type WorkerCalls } from './rpc.ts';
import createWorker from './task.worker.ts?nodeWorker';
import type { TaskName, TASKS } from './tasks.ts';

/** Each has a thread of its own, so that a long search never holds up the terrain. */
export type Lane = 'world' | 'search' | `map ${number}` | 'packs' | 'upload' | 'server' | 'files' | 'library';

type Task<Name extends TaskName> = (typeof TASKS)[Name];
type Thread = BirpcReturn<WorkerCalls<TaskName>, MainCalls>;

const threads = new Map<Lane, Thread>();
const running = new Map<number, TaskContext | undefined>();
let lastId = 0;

export async function runTask<Name extends TaskName>(
  lane: Lane,
  name: Name,
  args: Parameters<Task<Name>>[0],
  context?: TaskContext,
): Promise<Awaited<ReturnType<Task<Name>>>> {
  const thread = threads.get(lane) ?? startThread(lane);
  const id = ++lastId;
  const cancel = (): void => void thread.cancel.asEvent(id);
  running.set(id, context);
  const result = thread.run(id, name, args);
  if (context?.signal.aborted) cancel();
  context?.signal.addEventListener('abort', cancel);
  try {
    return (await result) as Awaited<ReturnType<Task<Name>>>;
  } catch (error) {
    throw new GatewrightError(messageOf(error));
  } finally {
    running.delete(id);
  }
}

function startThread(lane: Lane): Thread {
  const worker = createWorker({});
  const thread = createBirpc<WorkerCalls<TaskName>, MainCalls>(
    { report: (id, progress) => running.get(id)?.report(progress as never) },
    channelOf(worker),
  );
  worker.on('error', ({ message }: Error) => {
    threads.delete(lane);
    void thread.$rejectPendingCalls(({ reject }) => reject(new Error(`The work was cut short: ${message}`)));
  });
  threads.set(lane, thread);
  return thread;
}
