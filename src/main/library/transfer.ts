// Gate files into and out of the library.
import { messageOf } from '../../core/base/errors.ts';
import { compareGates } from '../../core/library/compare-gates.ts';
import type { GateSummary, ImportEntry } from '../../core/library/listing.ts';
import { listGateFiles, pathForGate, readGateFile, writeGateFile } from './gate-files.ts';
import type { Library } from './library.ts';

export function planImport(library: Library, paths: readonly string[]): ImportEntry[] {
  return listGateFiles(paths).map((path) => {
    try {
      const gate = readGateFile(path);
      const { name } = gate;
      const known = library.summary(gate.id);
      const differences = known ? compareGates(library.gate(gate.id), gate) : [];
      if (differences.length > 0) return { path, name, status: 'changed', differences };
      return { path, name, status: known && !known.isDeleted ? 'same' : 'new' };
    } catch (error) {
      return { path, status: 'failed', message: messageOf(error) };
    }
  });
}

export function importGates(library: Library, files: readonly string[]): GateSummary[] {
  return library.saveAll(
    files.map((filePath) => ({ gate: readGateFile(filePath), filePath })),
    'Imported',
  );
}

/** Replaces an earlier export of the same gate, and never another file. */
export function exportGates(library: Library, ids: readonly string[], folder: string): string[] {
  return ids.map((id) => {
    const gate = library.gate(id);
    const path = pathForGate(folder, gate);
    writeGateFile(path, gate);
    return path;
  });
}
