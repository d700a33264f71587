// Drives the built app. Each launch has a new home, so nothing is cached.
import { readFileSync, rmSync } from 'node:fs';
import type { ProcessMetric } from 'electron';
import { App } from '../e2e/app.ts';
import { duration, underLimit, type Row } from './measure.ts';

/** The browser reports no shorter task. */
const SHORTEST_REPORTED = 50;

/** The clock starts as the user chooses the world. */
export async function inWindow<T>(
  world: string,
  use: (app: App, elapsed: () => number) => Promise<T>,
): Promise<T> {
  const app = new App();
  try {
    await app.launch({ viewDistance: VIEW_DISTANCE });
    await app.choose(world);
    await app.page.evaluate(() => {
      new PerformanceObserver((list) => {
        for (const task of list.getEntries())
          window.longestTask = Math.max(window.longestTask ?? 0, task.duration);
      }).observe({ type: 'longtask' });
    });
    const start = performance.now();
    await app.page.keyboard.press('ControlOrMeta+O');
    await app.page.waitForFunction(() => document.querySelector('.viewport .canvas'));
    return await use(app, () => performance.now() - start);
  } finally {
    await app.kill();
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function painted({ page }: App, selector: string, text: string = ''): Promise<void> {
  await page.waitForFunction(
    ([css, words]) =>
      [...document.querySelectorAll(css)].some(({ textContent }) => textContent.includes(words)),
    [selector, text],
  );
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export const VIEW_DISTANCE = 12;
/** One launch can take twice as long as the next. */
export const LAUNCHES = 3;

export function longestTaskRow(work: string, milliseconds: number): Row {
  return {
    ...underLimit(`The longest renderer task while ${work}`, milliseconds, 100),
    ours: milliseconds ? duration(milliseconds) : `Under ${duration(SHORTEST_REPORTED)}`,
  };
}

/** Megabytes in all of the app's processes. Their working sets count Electron's own code once in each. */
export interface Memory {
  readonly used: number;
  readonly workingSets: number;
}

export async function memoryOf(app: App): Promise<Memory> {
  const processes = await app.electron.evaluate(({ app: electron }) => electron.getAppMetrics());
  const total = (kilobytesOf: (process: ProcessMetric) => number): number =>
    processes.reduce((sum, each) => sum + kilobytesOf(each), 0) / 1024;
  return { used: total(shareOf), workingSets: total(({ memory }) => memory.workingSetSize) };
}

/** In kilobytes. A page that several processes share is split between them, where the system tells. */
function shareOf({ pid, memory }: ProcessMetric): number {
  if (process.platform !== 'linux') return memory.workingSetSize;
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]);
}
