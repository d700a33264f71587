// Commands are enabled and checked by what is in some stores. Wrapping a store here keeps buttons and menus in step with it.
import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();

export function watched<Store extends { subscribe(listener: () => void): unknown }>(store: Store): Store {
  store.subscribe(() => listeners.forEach((listener) => listener()));
  return store;
}

export function onWatchedChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A plain value that is read from any of the watched stores. */
export function useWatched<T extends string | number | boolean | undefined>(read: () => T): T {
  return useSyncExternalStore(onWatchedChange, read);
}
