import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { GatewrightError, messageOf } from '../core/errors.ts';

const MAX_TEXT_FILE_BYTES = 128 * 2 ** 20;

const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EBUSY: 'another program is using it',
};

/** Puts a failed file operation into words: "Cannot read x: it does not exist." */
export function fileError(verb: string, path: string, error: unknown): GatewrightError {
  if (error instanceof GatewrightError) return error;
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new GatewrightError(`Cannot ${verb} ${path}: ${cause}.`, { cause: error });
}

/** Reads text however an editor, a shell or a spreadsheet saved it. */
export function readTextFile(path: string): string {
  try {
    if (statSync(path).size > MAX_TEXT_FILE_BYTES) {
      throw new GatewrightError(`${path} is larger than the limit of ${MAX_TEXT_FILE_BYTES / 2 ** 20} MB.`);
    }
    return decodeText(readFileSync(path));
  } catch (error) {
    throw fileError('read', path, error);
  }
}

function decodeText(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Replaces a file whole or not at all. */
export function writeWholeFile(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // A rename would put a file in the place of a pipe, or of a device such as /dev/null.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, content);
    writeFileAtomic.sync(path, typeof content === 'string' ? content : Buffer.from(content));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** A user's text as a file name that every system accepts, and that stays in its folder. */
export function safeFileName(text: string): string {
  const name = [...text.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_')]
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return name === '' || /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}
