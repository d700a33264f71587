// Captures every gate of a list. One bad row does not stop the rest.
import { isAbsolute, join } from 'node:path';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import { GATE_EXTENSION } from '../../core/gate/gate-json.ts';
import { BatchList } from '../../main/batch/batch-list.ts';
import type { RowOptions } from '../../main/batch/columns.ts';
import type { CaptureOptions } from '../../main/batch/options.ts';
import { safeFileName } from '../../main/storage/files.ts';
import { warn } from '../io/output.ts';
import { captureToFile } from './capture-file.ts';

export interface Batch {
  readonly list: string;
  /** For rows that name none. */
  readonly source: string | undefined;
  readonly folder: string;
  readonly defaults: CaptureOptions;
}

export function captureBatch({ list, source, folder, defaults }: Batch): void {
  const batch = new BatchList(list, warn);
  const { rows } = batch;
  // A wrong world is one error, and not one for each row.
  if (source !== undefined) batch.open(source);

  // Letter case does not tell files apart on Windows or macOS.
  const written = new Map<string, string>();
  for (const row of rows) {
    try {
      const options = batch.optionsOf(row, defaults);
      const path = join(folder, fileNameOf(options));
      const earlier = written.get(path.toLowerCase());
      if (earlier)
        throw new GatewrightError(`${path} was already written for ${earlier}. Give it another name.`);
      const from = options.source ?? source;
      if (from === undefined)
        throw new GatewrightError(
          'It has no source. Name a world on the command line or in a source column.',
        );
      const { summary, warnings } = captureToFile(batch.open(from), options, path);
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
