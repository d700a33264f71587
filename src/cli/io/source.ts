// What the commands that read a world or schematic share.
import type { Source } from '../../main/blocks/source.ts';
import { openSource } from '../../main/sources/open-source.ts';
import { warn } from './output.ts';

export { DIMENSION_OPTION } from '../../main/batch/options.ts';

/** Opening a world recovers from an interrupted save. That happens once, so the user must be told now. */
export function openWithNotices(path: string): Source {
  const source = openSource(path);
  source.info.notices?.forEach(warn);
  return source;
}
