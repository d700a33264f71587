import { strToU8, zipSync } from 'fflate';
import { dataPack, type DataPack, type DataPackOptions } from '../../core/datapack/data-pack.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { writeWholeFile } from '../storage/files.ts';

/** Fixed, so that the same gates give the same bytes. */
const MODIFIED = new Date(2020, 0, 1);

/** Writes a zip that goes into a world's `datapacks` folder as it is. */
export function writeDataPack(
  path: string,
  gates: readonly Gate[],
  options?: DataPackOptions,
): Omit<DataPack, 'files'> {
  const { files, ...summary } = dataPack(gates, options);
  const entries = Object.fromEntries([...files].map(([name, text]) => [name, strToU8(text)]));
  writeWholeFile(path, zipSync(entries, { mtime: MODIFIED }));
  if (path.endsWith('.zip')) return summary;
  return {
    ...summary,
    warnings: [...summary.warnings, 'The game only loads the pack if its name ends in .zip.'],
  };
}
