// Captures every gate of a list. One bad row does not stop the rest.
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import { GATE_EXTENSION } from '../../core/gate/gate-json.ts';
import { blockCount } from '../../core/gate/gate.ts';
import type { Source } from '../../main/blocks/source.ts';
import { safeFileName } from '../../main/storage/files.ts';
import { readTextFile } from '../../main/storage/text-file.ts';
import { warn } from '../io/output.ts';
import { openWithNotices } from '../io/source.ts';
import { captureToFile } from './capture-file.ts';
import { isColumn, optionsOf, type RowOptions } from './columns.ts';
import { readList } from './list.ts';
import { defaultsFor, misuseOf, type CaptureOptions } from './options.ts';

export interface Batch {
  readonly list: string;
  /** For rows that name none. */
  readonly source: string | undefined;
  readonly folder: string;
  readonly defaults: CaptureOptions;
}

/** What `find --json` says of a gate besides how to capture it. */
const FINDER_NOTES = ['min', 'max', 'score'];

export function captureBatch({ list, source, folder, defaults }: Batch): void {
  const rows = readList(readTextFile(list), list, isColumn);
  const headings = new Set(rows.flatMap(({ cells }) => cells.map(([heading]) => heading)));
  for (const heading of headings)
    if (heading && !isColumn(heading) && !(headings.has('scan') && FINDER_NOTES.includes(heading)))
      warn(`${list}: the column "${heading}" is not a setting, and is ignored.`);

  let open = source === undefined ? undefined : openWithNotices(source);
  const sourceOf = (row: RowOptions): Source => {
    const path = row.source === undefined ? source : resolve(dirname(list), row.source);
    if (path === undefined)
      throw new GatewrightError('It has no source. Name a world on the command line or in a source column.');
    return open?.info.path === resolve(path) ? open : (open = openWithNotices(path));
  };

  // Letter case does not tell files apart on Windows or macOS.
  const written = new Map<string, string>();
  for (const row of rows) {
    try {
      const own = optionsOf(row);
      const options = { ...defaultsFor(own, defaults), ...own };
      const misuse = misuseOf(options);
      if (misuse) throw new GatewrightError(misuse.replaceAll('--', ''));
      const path = join(folder, fileNameOf(options));
      const earlier = written.get(path.toLowerCase());
      if (earlier)
        throw new GatewrightError(`${path} was already written for ${earlier}. Give it another name.`);
      const { gate, summary, warnings } = captureToFile(sourceOf(own), options, path);
      if (own.blockCount !== undefined && own.blockCount !== blockCount(gate))
        warnings.push(`It has ${count(blockCount(gate), 'block')}, but the list says ${own.blockCount}.`);
      written.set(path.toLowerCase(), row.label);
      for (const warning of warnings) warn(`${list}, ${row.label}: ${warning}`);
      console.log(summary);
    } catch (error) {
      console.error(`${list}, ${row.label}: ${messageOf(error)}`);
    }
  }
  if (written.size < rows.length)
    throw new GatewrightError(
      `${rows.length - written.size} of ${count(rows.length, 'gate')} could not be captured.`,
    );
}

/** Without a name it goes by its place, which stays the same when the list is sorted. */
function fileNameOf({ output, name, click, seed, anchor }: RowOptions): string {
  if (output === undefined)
    return safeFileName(name ?? `Gate at ${(click ?? seed?.[0] ?? anchor)!.join(' ')}`) + GATE_EXTENSION;
  if (isAbsolute(output) || output.split(/[\\/]/).includes('..'))
    throw new GatewrightError(`The output "${output}" lies outside the output folder.`);
  return output.replace(/(\.gate)?(\.json)?$/i, GATE_EXTENSION);
}
