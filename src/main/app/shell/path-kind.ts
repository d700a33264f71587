// What a dropped file or folder is, by what it holds.
import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { PathKind } from '../../../preload/contract/file-calls.ts';
import { findLayout } from '../../anvil/layout.ts';
import { isJsonList } from '../../batch/list.ts';
import { isGateFileName } from '../../library/gate-files.ts';
import { disk } from '../../storage/storage.ts';
import { readTextFile } from '../../storage/text-file.ts';

/** It reads the text and not the JSON, so that a damaged file still goes to the reader that can say what is wrong. */
const FORMAT = /"format"\s*:\s*"gatewright-(gate|course|scenario)"/g;
/** A workbook goes there too, to be told how to save it. */
const LIST_EXTENSION = /\.(csv|tsv|txt|xlsx|ods)$/i;
const MOST_FOLDERS_SEARCHED = 200;

/** Whatever cannot be told is left to a reader, which names the cause. */
export function kindOf(path: string): PathKind {
  const isJson = /\.json$/i.test(path);
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return !isWorld(path) && holdsGates(path) ? 'gate-folder' : 'source';
    if (stats.isFile() && (isJson || startsWithBrace(path))) {
      const text = readTextFile(path);
      const formats = Array.from(text.matchAll(FORMAT), ([, format]) => format);
      // A scenario may hold whole gates.
      const kind = (['scenario', 'course', 'gate'] as const).find((each) => formats.includes(each));
      if (kind) return kind;
      if (isJsonList(text)) return 'batch-list';
    }
  } catch {
    // It cannot be read, so its extension decides.
  }
  if (LIST_EXTENSION.test(path)) return 'batch-list';
  return isJson ? 'gate' : 'source';
}

/** Whether the first visible ASCII character is a brace, which holds in any encoding. */
function startsWithBrace(path: string): boolean {
  const [file, start] = [openSync(path, 'r'), Buffer.alloc(64)];
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return /^[^!-~]*\{/.test(start.toString('latin1'));
}

function isWorld(folder: string): boolean {
  try {
    findLayout(disk, folder);
    return true;
  } catch {
    return false;
  }
}

function holdsGates(root: string): boolean {
  const folders = [root];
  for (let index = 0; index < Math.min(folders.length, MOST_FOLDERS_SEARCHED); index++) {
    for (const entry of readdirSync(folders[index]!, { withFileTypes: true })) {
      if (!entry.isDirectory() && isGateFileName(entry.name)) return true;
      if (entry.isDirectory() && !entry.name.startsWith('.')) folders.push(join(folders[index]!, entry.name));
    }
  }
  return false;
}
