import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Real worlds and schematics with expected answers. They are other people's work, so they live outside the project. */
const CORPUS = process.env.GATEWRIGHT_CORPUS ?? resolve(import.meta.dirname, '../../shared/corpus');

export const hasCorpus = existsSync(join(CORPUS, 'expected.json'));

export function corpusPath(path) {
  return join(CORPUS, path);
}

/** The entries of expected.json, or none where there is no corpus. */
export function corpusFiles() {
  return hasCorpus ? JSON.parse(readFileSync(corpusPath('expected.json'), 'utf8')).files : [];
}
