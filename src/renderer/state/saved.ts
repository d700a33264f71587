// Each gate as it was last opened or saved, so that unsaved changes can be told.
import { create } from 'zustand';
import type { Gate } from '../../core/gate/gate.ts';
import { watched } from './app-state.ts';

interface SavedGate {
  readonly gate: Gate | null;
  /** The file that Save also writes. */
  readonly filePath: string | null;
}

export const useSavedGates = watched(
  create<{ readonly byId: ReadonlyMap<string, SavedGate> }>(() => ({ byId: new Map() })),
);

/** Goes up whenever the library changes, for the pages that list it. */
export const useLibraryVersion = create<number>(() => 0);

export function libraryChanged(): void {
  useLibraryVersion.setState((version) => version + 1);
}

function remember(id: string, saved: SavedGate): void {
  useSavedGates.setState(({ byId }) => ({ byId: new Map(byId).set(id, saved) }));
}

export function markSaved(gate: Gate, filePath: string | null): void {
  remember(gate.id, { gate, filePath });
}

export function rememberFile({ id }: Gate, filePath: string | null): void {
  remember(id, { gate: null, filePath });
}

export function lastSaved({ id }: Gate): Gate | null {
  return useSavedGates.getState().byId.get(id)?.gate ?? null;
}

export function isSaved(gate: Gate): boolean {
  return lastSaved(gate) === gate;
}

export function filePathOf({ id }: Gate): string | null {
  return useSavedGates.getState().byId.get(id)?.filePath ?? null;
}
