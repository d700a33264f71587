import { useEffect, useState } from 'react';
import { messageOf } from '../../core/base/errors.ts';

export interface Loaded<T> {
  /** The last result stays while the next one loads, so that lists do not flicker. */
  readonly value?: T;
  readonly error?: string;
}

/** Runs `load` whenever it changes, so wrap it in `useCallback`. An overtaken result is dropped. */
export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, version: unknown = 0): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    const controller = new AbortController();
    const settle = (result: Loaded<T>): void => {
      if (!controller.signal.aborted) setLoaded(result);
    };
    load(controller.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [load, version]);
  return loaded;
}
