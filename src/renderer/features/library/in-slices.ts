import { withProgress } from '../../ui/progress.tsx';

const SLICE = 100;

/** Works through many gates a few at a time, so that the app stays responsive. Cancelling gives what was done so far. */
export async function inSlices<Item, Result>(
  title: string,
  items: readonly Item[],
  work: (slice: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  if (items.length <= SLICE) return work([...items]);
  const results: Result[] = [];
  await withProgress(title, async ({ signal, report }) => {
    for (let start = 0; start < items.length && !signal.aborted; start += SLICE) {
      report(start / items.length);
      results.push(...(await work(items.slice(start, start + SLICE))));
    }
  });
  return results;
}
