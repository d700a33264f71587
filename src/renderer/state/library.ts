import { create } from 'zustand';
import type { GateQuery } from '../../core/library/listing.ts';
import type { GateStatus } from '../../core/rehearsal/status.ts';
import type { SyncState } from '../../core/servers/live.ts';

export const PAGE_SIZE = 50;

interface LibraryState {
  readonly query: GateQuery;
  /** A status or sync state on the chosen server. */
  readonly liveFilter?: LiveFilter | undefined;
  /** Ids. They may be on other pages of the list. */
  readonly selected: ReadonlySet<string>;
}

export const useLibrary = create<LibraryState>(() => ({ query: {}, selected: new Set() }));

/** Goes back to the first page, and drops the selection, so that nothing unseen is acted on. */
export function filterGates(change: GateQuery): void {
  useLibrary.setState(({ query }) => ({ query: { ...query, ...change, offset: 0 }, selected: new Set() }));
}

export function filterByLiveState(liveFilter: LiveFilter | undefined): void {
  filterGates({});
  useLibrary.setState({ liveFilter });
}

/** Selects gates that have just arrived, with no filter to hide them. */
export function revealGates(ids: Iterable<string>): void {
  filterGates({ search: '', type: undefined, domain: undefined, world: undefined });
  useLibrary.setState({ liveFilter: undefined, selected: new Set(ids) });
}

export function turnPage(offset: number): void {
  useLibrary.setState(({ query }) => ({ query: { ...query, offset } }));
}

export function selectGates(ids: Iterable<string>): void {
  useLibrary.setState({ selected: new Set(ids) });
}

export function selectedIds(): string[] {
  return [...useLibrary.getState().selected];
}

/** Goes up whenever the library changes, for the pages that list it. */
export const useLibraryVersion = create<number>(() => 0);

export function libraryChanged(): void {
  useLibraryVersion.setState((version) => version + 1);
}

export type LiveFilter = GateStatus | SyncState | 'active' | 'inactive' | 'absent';
