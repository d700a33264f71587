import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Real worlds and schematics with expected answers. They are other people's work, so they live outside the project. */
const CORPUS = process.env.GATEWRIGHT_CORPUS ?? resolve(import.meta.dirname, '../../shared/corpus');

export const hasCorpus = existsSync(join(CORPUS, 'expected.json'));

export function corpusPath(path) {
  return join(CORPUS, path);
}
