import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { GatewrightError, messageOf } from '../../../core/base/errors.ts';
import { channelOf, type MainCalls, type TaskContext, type WorkerCalls } from './rpc.ts';
import { TASKS, type TaskName } from './tasks.ts';

const tasks = TASKS as Record<TaskName, (args: unknown, context: TaskContext<unknown>) => unknown>;
const running = new Map<number, AbortController>();

const main = createBirpc<MainCalls, WorkerCalls<TaskName>>(
  { run, cancel: (id) => running.get(id)?.abort() },
  // A result that cannot be cloned fails its call, and not the thread.
  { ...channelOf(parentPort!), onGeneralError: () => true },
);

async function run(id: number, name: TaskName, args: unknown): Promise<unknown> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const report = (progress: unknown): void => void main.report.asEvent(id, progress);
    return await tasks[name](args, { signal: controller.signal, report });
  } catch (error) {
    // Only the message crosses, since an error's cause may not be cloneable.
    throw new GatewrightError(messageOf(error));
  } finally {
    running.delete(id);
  }
}
