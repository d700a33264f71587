import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.ts';

/** A copy of a file that an earlier release wrote. The originals never change, since users still have such files. */
export function fixtureCopy(name) {
  const copy = join(scratchFolder(), name);
  copyFileSync(join(import.meta.dirname, 'fixtures', name), copy);
  return copy;
}
