// Files that the desktop, the command line or a drop asks to open.
import type { BrowserWindow } from 'electron';
import { allowPaths } from './chosen-paths.ts';
import { send } from './window.ts';

/** Requests wait here until the page is listening. */
let waiting: string[] | null = [];

export function requestOpen(window: BrowserWindow | undefined, paths: readonly string[]): void {
  allowPaths(paths);
  if (waiting) waiting.push(...paths);
  else if (window && paths.length > 0) send(window, { kind: 'open', paths });
}

export function takeWaitingPaths(): string[] {
  const paths = waiting ?? [];
  waiting = null;
  return paths;
}
