// How a command ends early. On Node 20 it is the child of a launcher, bin/gatewright.js.
import { Worker } from 'node:worker_threads';

const WATCH_LAUNCHER = `
  const parent = process.ppid;
  setInterval(() => {
    try {
      // Signal 0 only asks whether a process exists.
      if (process.kill(Number(process.env.GATEWRIGHT_LAUNCHER), 0) && process.ppid === parent) return;
    } catch {}
    process.kill(process.pid, 'SIGKILL');
  }, 20);
  process.getBuiltinModule('node:worker_threads').parentPort.postMessage('watching');`;

/** A killed launcher cannot pass its signal on. A thread watches for that, since a long save never yields. */
export function dieWithLauncher(): void {
  if (!process.env.GATEWRIGHT_LAUNCHER) return;
  const watcher = new Worker(WATCH_LAUNCHER, { eval: true });
  // Electron prints an error if the process ends while a thread is still starting.
  watcher.once('message', () => watcher.unref());
}

/**
 * The first Ctrl+C aborts this, and the second ends the process. One press can arrive twice: as SIGINT from the
 * terminal, and as SIGTERM from the launcher. So each signal is counted by itself.
 */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => controller.abort(new Error('Cancelled.')));
  return controller.signal;
}
