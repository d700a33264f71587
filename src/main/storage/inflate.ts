import { gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { MEGABYTE } from './limits.ts';

const INFLATERS = { gzip: gunzipSync, zlib: inflateSync, raw: inflateRawSync };
/** Chunks inflate to about this many times their size. Output that fits one buffer is not copied again. */
const USUAL_RATIO = 10;
const MIN_BUFFER_BYTES = 16 * 1024;

export function pastLimit(limit: number): GatewrightError {
  return new GatewrightError(`it unpacks to more than the limit of ${limit / MEGABYTE} MB`);
}

export function inflate(format: keyof typeof INFLATERS, packed: Buffer, limit: number): Buffer {
  const chunkSize = Math.min(MIN_BUFFER_BYTES + packed.length * USUAL_RATIO, 4 * MEGABYTE);
  try {
    return INFLATERS[format](packed, { maxOutputLength: limit, chunkSize });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw pastLimit(limit);
    throw new GatewrightError(`its compressed data is damaged (${messageOf(error)})`);
  }
}

/** The NBT in a file. It is meant to be gzipped, but tools also leave it bare, use zlib, or gzip it twice. */
export function inflateFile(bytes: Buffer, limit: number): Buffer {
  if (bytes[0] === 0x78 && bytes.length > 2 && bytes.readUInt16BE(0) % 31 === 0)
    return inflate('zlib', bytes, limit);
  const gunzip = (data: Buffer): Buffer =>
    data[0] === 0x1f && data[1] === 0x8b ? inflate('gzip', data, limit) : data;
  return gunzip(gunzip(bytes));
}

/** Frees inflated bytes at once. Left to the collector, each chunk would take fresh pages, which is slow. */
export function release({ buffer }: Buffer): void {
  // A small buffer is a slice of Node's shared pool, which must not be freed.
  if (buffer.byteLength > 2 * Buffer.poolSize) (buffer as ArrayBuffer).transfer(0);
}
