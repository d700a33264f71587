// Downloaded gates as files in a folder.
import { existsSync } from 'node:fs';
import { omitBy } from 'es-toolkit';
import { serializeGate } from '../../core/gate/gate-json.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { isSuccess, type Report, type ReportRow } from '../../core/servers/sync/plan.ts';
import { gateOrNothingAt, listGateFiles, pathForGate, writeGateFile } from '../library/gate-files.ts';
import type { Library } from '../library/library.ts';
import { withWhatServersLack } from './download.ts';
import { withDownload } from './lineage.ts';

/** A gate goes to the file that holds it, whatever that is called. One that differs is replaced only when forced. */
export function writeDownloads(library: Library, report: Report, folder: string, force: boolean): Report {
  const files = existsSync(folder) ? listGateFiles([folder]) : [];
  const pathsById = Map.groupBy(files, (path) => gateOrNothingAt(path)?.id);
  const write = (fetched: Gate): Partial<ReportRow> => {
    const path = pathsById.get(fetched.id)?.[0] ?? pathForGate(folder, fetched);
    const stored = gateOrNothingAt(path);
    const own = stored && withDownload(stored, fetched.source.download);
    const gate = own && !fetched.surroundings ? withWhatServersLack(fetched, own) : fetched;
    if (own && !force && wouldLose(own, gate))
      return {
        path,
        outcome: 'conflict',
        message: `${path} differs from the server's gate. --force replaces it.`,
      };
    const isSame = own !== undefined && serializeGate(own) === serializeGate(gate);
    if (!isSame || stored!.source.download !== gate.source.download) writeGateFile(path, gate);
    return isSame ? { path } : { path, outcome: 'downloaded' };
  };
  const rows = report.rows.map((row) =>
    isSuccess(row) ? { ...row, ...write(withDownload(library.gate(row.gateId), row.download)) } : row,
  );
  return { ...report, rows };
}

/** A place that the file left blank was chosen at upload, and filling it in loses nothing. */
function wouldLose(own: Gate, gate: Gate): boolean {
  const place = { ...gate.place, ...omitBy(own.place, (name) => name === '') };
  return serializeGate({ ...own, place }) !== serializeGate(gate);
}
