import { openSource } from '../../worlds/open-source.ts';
import type { Source } from '../../worlds/source.ts';

let open: Source | undefined;

/** A thread keeps one source open: the one that it was last asked about. */
export function sourceAt(path: string): Source {
  return open?.info.path === path ? open : reopenSource(path);
}

/** Sees the files as they now are. If that fails, the source that was open stays so. */
export function reopenSource(path: string): Source {
  const source = openSource(path);
  open?.close();
  return (open = source);
}

/** For the threads that do not save, and so do not know when the files have changed. */
export function freshSourceAt(path: string): Source {
  const source = sourceAt(path);
  source.close();
  return source;
}
