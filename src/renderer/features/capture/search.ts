// The search for gates in the open world.
import { create } from 'zustand';
import { grow } from '../../../core/blocks/box.ts';
import { blockPos } from '../../../core/blocks/position.ts';
import { compareFinds, type FoundGate } from '../../../core/capture/finder/find.ts';
import { watched } from '../../state/app-state.ts';
import { call } from '../../state/bridge.ts';
import { currentWorld, useWorld } from '../../state/world.ts';
import { viewport } from '../../viewport/viewport.ts';

interface Search {
  /** In blocks around the camera. Infinity searches the whole dimension. */
  readonly radius: number;
  /** Best first. Null before a search. */
  readonly found: readonly FoundGate[] | null;
  readonly running: AbortController | null;
  /** From 0 to 1. */
  readonly progress: number;
  readonly damagedChunks: number;
}

const NOT_SEARCHED = { found: null, running: null, progress: 0, damagedChunks: 0 };
const MOST_KEPT = 200;
const ALL_HEIGHTS = 4096;

export const useSearch = watched(create<Search>(() => ({ ...NOT_SEARCHED, radius: Infinity })));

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
      { path: info.path, dimension, from, area },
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

useWorld.subscribe(({ world }, before) => {
  if (world === before.world) return;
  stopSearch();
  useSearch.setState(NOT_SEARCHED);
});
