// The window with 200 gates in view.
import { join } from 'node:path';
import type { App } from '../../e2e/app.ts';
import { writeWalledTown } from '../../test/walled-town.ts';
import { inWindow, longestTaskRow, painted } from '../in-window.ts';
import { median, scratchFolder, underLimit, type Row } from '../measure.ts';

const GATES = 200;
const CLICKS = 15;
const OVERVIEW = [
  [0, 170, 110],
  [0, 64, 0],
] as const;

/** The longest task from now until some work is done and its gates are checked. */
async function longestDuring({ page }: App, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate(() => {
    Object.assign(window, { longestTask: 0, hasChecked: false });
    // The list may be busy for less than one frame, which polling would miss.
    new MutationObserver(() => {
      window.hasChecked ||= document.querySelector('[role=tree][aria-busy=true]') !== null;
    }).observe(document.body, { subtree: true, attributeFilter: ['aria-busy'] });
  });
  await work();
  await page.waitForFunction(
    () => window.hasChecked && document.querySelector('[role=tree][aria-busy=false]'),
  );
  return page.evaluate(() => window.longestTask);
}

/** From the press to the frame after the one in which the panel shows that gate. */
async function timeToSelect(app: App, name: string): Promise<number> {
  const timed = app.page.evaluate(
    (wanted) =>
      new Promise((done) => {
        const onClick = async ({ timeStamp }) => {
          while (document.querySelector('input[aria-label=Name]')?.value !== wanted)
            await new Promise(requestAnimationFrame);
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
        };
        addEventListener('click', onClick, { once: true, capture: true });
      }),
    name,
  );
  await app.listed(name).click();
  const milliseconds = await timed;
  await app.look(...OVERVIEW);
  return milliseconds;
}

export async function run(): Promise<Row[]> {
  return inWindow(writeWalledTown(join(scratchFolder(), 'town'), GATES), async (app) => {
    await app.look(...OVERVIEW);
    await app.button('Find gates').click();
    await app.field(`All ${GATES}`).check();
    // Playwright's search for a role is a long task of its own, so it comes first.
    const captureAll = await app.button(`Capture ${GATES} gates`).elementHandle();
    const capturing = await longestDuring(app, async () => {
      await captureAll.click();
      await painted(app, '.toasts', `Captured ${GATES} gates`);
    });
    await app.look(...OVERVIEW);
    const checking = await longestDuring(app, async () => {
      await app.field('Blocks hide').selectOption('never');
      await painted(app, '.outliner .problem-count');
    });
    const selections = [];
    for (let click = 0; click < CLICKS; click++)
      selections.push(await timeToSelect(app, `Portcullis ${2 + click}`));
    return [
      underLimit(`Selecting one of ${GATES} gates in view, median of ${CLICKS}`, median(selections), 100),
      underLimit('The same, slowest', Math.max(...selections), 100),
      longestTaskRow(`${GATES} gates are captured and first checked`, capturing),
      longestTaskRow(`${GATES} gates are changed at once and checked again`, checking),
    ];
  });
}
