// The search for gates in the open world, which the finder runs and the map shows.
import { create } from 'zustand';
import type { FoundGate } from '../../core/capture/finder/find.ts';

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

export const NOT_SEARCHED = { found: null, running: null, progress: 0, damagedChunks: 0 };

export const useSearch = create<Search>(() => ({ ...NOT_SEARCHED, radius: Infinity }));
