// The window can name any path, so only those that the user chose are read or written.
import { GatewrightError } from '../../../core/base/errors.ts';

const chosen = new Set<string>();

export function allowPaths(paths: Iterable<string>): void {
  for (const path of paths) chosen.add(path);
}

export function chosenPath(path: string): string {
  if (!chosen.has(path)) throw new GatewrightError(`${path} was not chosen in this window. Open it first.`);
  return path;
}
