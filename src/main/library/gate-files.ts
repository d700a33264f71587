import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GATE_EXTENSION, parseGate, serializeGate } from '../../core/gate/gate-json.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { fileError, safeFileName, writeWholeFile } from '../storage/files.ts';
import { readTextFile } from '../storage/text-file.ts';

export function readGateFile(path: string): Gate {
  return parseGate(readTextFile(path), path);
}

export function writeGateFile(path: string, gate: Gate): void {
  writeWholeFile(path, serializeGate(gate));
}

export function gateOrNothingAt(path: string): Gate | undefined {
  try {
    return readGateFile(path);
  } catch {
    return undefined;
  }
}

/** A file named after the gate, which is new or holds that gate, and never another. */
export function pathForGate(folder: string, { id, name }: Gate): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${safeFileName(name)}${copy > 1 ? ` ${copy}` : ''}${GATE_EXTENSION}`);
    if (!existsSync(path) || gateOrNothingAt(path)?.id === id) return path;
  }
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
export function isGateFileName(name: string): boolean {
  return name.toLowerCase().endsWith(GATE_EXTENSION) && !name.startsWith('._');
}
