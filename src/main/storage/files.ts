import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';

/** Of the 255 that a name may have, the rest is for a number, an extension and a temporary suffix. */
const MAX_NAME_BYTES = 220;
const RETRY_DELAYS_MS = [10, 20, 40, 80, 150, 300, 600, 1200, 2400];

const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links lead in a circle',
  EBUSY: 'another program is using it',
};

/** Puts a failed file operation into words: "Cannot read x: it does not exist." */
export function fileError(verb: string, path: string, error: unknown): GatewrightError {
  if (error instanceof GatewrightError) return error;
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new GatewrightError(`Cannot ${verb} ${path}: ${cause}.`, { cause: error });
}

/** Where a path leads once its links are followed. Its last parts need not exist yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? resolve(path) : join(realPath(parent), basename(path));
  }
}

/** Node's recursive `mkdir` spins for ever under /proc, and reports a read-only disk as a missing folder. */
export function makeFolder(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

/** Windows refuses to rename or remove a file for as long as an antivirus or another thread has it open. */
export function retryWhileBusy(change: () => void): void {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return change();
    } catch (error) {
      if (!isBusy(error as NodeJS.ErrnoException)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
    }
  }
  change();
}

function isBusy({ code = '', syscall }: NodeJS.ErrnoException): boolean {
  // A refusal to create a file is about its folder, and does not pass.
  return ['EPERM', 'EACCES', 'EBUSY'].includes(code) && syscall !== 'open';
}

/** Whether the game owns the file that a path leads to. Only a save may write those. */
export function isWorldFile(path: string): boolean {
  const real = realPath(path);
  const name = basename(real);
  // A file of this name would be read as a region, even if it is new.
  if (!existsSync(real)) return /^r\.-?\d+\.-?\d+\.mca$/i.test(name) && isInWorld(dirname(real));
  if (/\.(mc[acr]|linear)$|^level\.dat(_old)?$|^session\.lock$/i.test(name)) return true;
  return /\.dat(_old)?$/i.test(name) && isInWorld(dirname(real));
}

function isInWorld(folder: string): boolean {
  return existsSync(join(folder, 'level.dat')) || (dirname(folder) !== folder && isInWorld(dirname(folder)));
}

export function refuseWorldFile(path: string): void {
  if (isWorldFile(path))
    throw new GatewrightError(`Cannot write ${path}: it is part of a world. Name another file.`);
}

/** Replaces a file whole or not at all. */
export function writeWholeFile(path: string, content: string | Uint8Array): void {
  try {
    refuseWorldFile(path);
    makeFolder(dirname(path));
    // A rename would put a file in the place of a pipe, or of a device such as /dev/null.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, content);
    const data = typeof content === 'string' ? content : Buffer.from(content);
    retryWhileBusy(() => writeFileAtomic.sync(path, data));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** A user's text as a file name that every system accepts, and that stays in its folder. */
export function safeFileName(text: string, maxBytes: number = MAX_NAME_BYTES): string {
  const letters = [...text.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_')].slice(0, 60);
  while (Buffer.byteLength(letters.join('')) > maxBytes) letters.pop();
  const name = letters.join('').replace(/^[. ]+|[. ]+$/g, '');
  return name === '' || /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}
