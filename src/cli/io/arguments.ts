// What the commands share for input and output: printing, signals, and opening a world or a server. This file
// has the parsers for option values. What they throw is wrong usage, which exits with 2.
import { existsSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { isGateFileName } from '../../main/library/gate-files.ts';
import { isWorldFile, realPath } from '../../main/storage/files.ts';

export { integer, oneOf, position, state, vector } from '../../main/batch/values.ts';

/** A slip such as `-o gates/*.gate.json` must not cost the user a gate, or part of a world. */
export function outputFile(path: string): string {
  if (isWorldFile(path) || (existsSync(path) && [path, realPath(path)].some(isGateFileName)))
    throw new InvalidArgumentError('That would replace a gate or part of a world. Name another file.');
  return path;
}
