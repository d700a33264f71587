import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GATE_EXTENSION, parseGate, serializeGate } from '../../core/gate/gate-json.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { fileError, readTextFile, writeWholeFile } from '../files.ts';

export function readGateFile(path: string): Gate {
  return parseGate(readTextFile(path), path);
}

export function writeGateFile(path: string, gate: Gate): void {
  writeWholeFile(path, serializeGate(gate));
}

/** The paths as given, but with each folder replaced by the gate files anywhere under it. */
export function listGateFiles(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => {
    try {
      if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
      return readdirSync(path, { recursive: true, withFileTypes: true })
        .filter((entry) => !entry.isDirectory() && isGateFileName(entry.name))
        .map((entry) => join(entry.parentPath, entry.name))
        .sort();
    } catch (error) {
      throw fileError('read', path, error);
    }
  });
  return [...new Set(files)];
}

/** macOS leaves a `._name` twin beside each file that it copies to another kind of disk. */
function isGateFileName(name: string): boolean {
  return name.toLowerCase().endsWith(GATE_EXTENSION) && !name.startsWith('._');
}
