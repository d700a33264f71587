// Runs the search for gates.
import { grow } from '../../../core/blocks/box.ts';
import { blockPos } from '../../../core/blocks/position.ts';
import { compareFinds } from '../../../core/capture/finder/find.ts';
import { call } from '../../state/bridge.ts';
import { NOT_SEARCHED, useSearch } from '../../state/search.ts';
import { currentWork } from '../../state/work.ts';
import { currentWorld } from '../../state/world.ts';
import { viewport } from '../../viewport/viewport.ts';

const MOST_KEPT = 500;
const ALL_HEIGHTS = 4096;

export function stopSearch(): void {
  useSearch.getState().running?.abort();
  useSearch.setState({ running: null });
}

export async function findGates(): Promise<void> {
  stopSearch();
  const { info, dimension } = currentWorld()!;
  const { radius } = useSearch.getState();
  const [x, y, z] = viewport.rig.pose.target;
  const from = blockPos(Math.round(x), Math.round(y), Math.round(z));
  const { min, max } = grow({ min: from, max: from }, radius);
  const area =
    radius === Infinity
      ? undefined
      : { min: blockPos(min[0], -ALL_HEIGHTS, min[2]), max: blockPos(max[0], ALL_HEIGHTS, max[2]) };

  const running = new AbortController();
  useSearch.setState({ ...NOT_SEARCHED, found: [], running });
  const { signal } = running;
  try {
    await call(
      'findGates',
      { path: info.path, dimension, from, area, patches: currentWork().edits.patches },
      {
        signal,
        onProgress({ gates, regionsDone, regionCount, damagedChunks }) {
          if (signal.aborted) return;
          useSearch.setState(({ found }) => ({
            found:
              gates.length > 0 ? [...(found ?? []), ...gates].sort(compareFinds).slice(0, MOST_KEPT) : found,
            progress: regionsDone / regionCount,
            damagedChunks,
          }));
        },
      },
    );
  } finally {
    if (!signal.aborted) useSearch.setState({ running: null });
  }
}

export function forgetSearch(): void {
  stopSearch();
  useSearch.setState(NOT_SEARCHED);
}
