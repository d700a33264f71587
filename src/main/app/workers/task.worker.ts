import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../../core/base/errors.ts';
import { TASKS, type TaskContext, type TaskMessage, type TaskName, type TaskRequest } from './tasks.ts';

const tasks = TASKS as Record<TaskName, (args: unknown, context: TaskContext<unknown>) => unknown>;
const running = new Map<number, AbortController>();
const post = (message: TaskMessage): void => parentPort!.postMessage(message);

async function run(id: number, name: TaskName, args: unknown): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const task = tasks[name];
    post({
      id,
      value: await task(args, { signal: controller.signal, report: (progress) => post({ id, progress }) }),
    });
  } catch (error) {
    post({ id, error: messageOf(error) });
  } finally {
    running.delete(id);
  }
}

parentPort!.on('message', (request: TaskRequest) => {
  if ('cancel' in request) running.get(request.id)?.abort();
  else void run(request.id, request.name, request.args);
});
