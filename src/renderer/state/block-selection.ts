// The blocks that are selected in Edit mode.
import { create } from 'zustand';
import type { Selection } from '../../core/edit/selection.ts';

export interface BlockSelection {
  readonly selection: Selection | null;
  /** Edits the gate's own blocks although a world is open. */
  readonly prefersGate: boolean;
}

export const useBlockSelection = create<BlockSelection>(() => ({ selection: null, prefersGate: false }));
