// Files pass through one small buffer, which is several times faster than reading a region whole.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { MEGABYTE } from '../../storage/limits.ts';
import { disk, readWhole } from '../../storage/storage.ts';
import { applyWrites, type RegionPlan } from '../region-builder.ts';

/** A file in parts. Each may be overwritten once the next is asked for. */
export type Content = Iterable<Buffer>;

const PART_BYTES = 128 * 1024;

/** With a plan, the file as the plan would leave it. */
export function* contentOf(path: string, plan?: RegionPlan): Content {
  const buffer = Buffer.allocUnsafe(PART_BYTES);
  const file = openSync(path, 'r');
  try {
    const size = plan?.size ?? fstatSync(file).size;
    for (let at = 0; at < size; at += PART_BYTES) {
      const part = buffer.subarray(0, size - at);
      let filled = 0;
      for (let read = 1; read > 0 && filled < part.length; filled += read)
        read = readSync(file, part, filled, part.length - filled, at + filled);
      applyWrites(part.fill(0, filled), at, plan?.writes ?? []);
      yield part;
    }
  } finally {
    closeSync(file);
  }
}

export class Checksum {
  #length = 0;
  #crc = 0;

  /** Of a file, or null if there is none. */
  static of(path: string): string | null {
    if (!disk.stat(path)) return null;
    const checksum = new Checksum();
    for (const part of contentOf(path)) checksum.#add(part);
    return checksum.value;
  }

  get value(): string {
    return `${this.#length}:${this.#crc.toString(16)}`;
  }

  /** Hands content on, and sums it on the way. */
  *passing(content: Content): Content {
    for (const part of content) {
      this.#add(part);
      yield part;
    }
  }

  #add(part: Buffer): void {
    this.#length += part.length;
    this.#crc = crc32(part, this.#crc);
  }
}

export function readJson(path: string): unknown {
  const text = readWhole(disk, path, 16 * MEGABYTE)?.toString() ?? '';
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function jsonContent(value: object): Content {
  return [Buffer.from(`${JSON.stringify(value, null, 2)}\n`)];
}
