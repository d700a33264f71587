import { deflateSync, gzipSync } from 'node:zlib';
import type { ChunkPos } from '../../../core/blocks/chunk.ts';
import { storeLz4 } from './lz4.ts';
import {
  CHUNK_HEADER_BYTES,
  EXTERNAL,
  externalCompression,
  externalFileName,
  GZIP,
  HEADER_SECTORS,
  LZ4,
  REGION_SLOTS,
  SECTOR_BYTES,
  slotOf,
  UNCOMPRESSED,
  ZLIB,
} from './region-file.ts';

export interface ChunkNbt extends ChunkPos {
  /** Uncompressed. */
  readonly nbt: Buffer;
}

export interface BuiltRegion {
  readonly bytes: Buffer;
  /** The `.mcc` files of chunks that are too large for a region, by name. */
  readonly external: ReadonlyMap<string, Buffer>;
}

/** The header has one byte for a chunk's sector count. */
const MAX_CHUNK_SECTORS = 255;

const OTHER_COMPRESSIONS = new Map<number, (nbt: Buffer) => Buffer>([
  [GZIP, gzipSync],
  [UNCOMPRESSED, (nbt) => nbt],
  [LZ4, storeLz4],
]);

/**
 * A region file with these chunks, saved at `timestamp` (in seconds). Every other chunk of `base` stays
 * where it is, byte for byte, even one that cannot be read.
 */
export function buildRegion(
  chunks: readonly ChunkNbt[],
  { base = Buffer.alloc(0), timestamp = 0 }: { base?: Buffer; timestamp?: number } = {},
): BuiltRegion {
  const used = sectorsInUse(base, new Set(chunks.map(({ x, z }) => slotOf(x, z))));
  const external = new Map<string, Buffer>();
  const placed = chunks.map(({ x, z, nbt }) => {
    const packed = deflateSync(nbt);
    const fits = sectorsFor(CHUNK_HEADER_BYTES + packed.length) <= MAX_CHUNK_SECTORS;
    // A `.mcc` is replaced a moment before its region, and must still be what the old region says it is.
    const kind = externalCompression(base, slotOf(x, z)) ?? ZLIB;
    if (!fits) external.set(externalFileName(x, z), OTHER_COMPRESSIONS.get(kind)?.(nbt) ?? packed);
    const data = fits ? packed : Buffer.alloc(0);
    const sectors = sectorsFor(CHUNK_HEADER_BYTES + data.length);
    const compression = fits ? ZLIB : kind + EXTERNAL;
    return { slot: slotOf(x, z), data, compression, sectors, sector: allocate(used, sectors) };
  });

  const bytes = Buffer.alloc(used.length * SECTOR_BYTES);
  base.copy(bytes);
  for (const { slot, data, compression, sectors, sector } of placed) {
    const start = sector * SECTOR_BYTES;
    bytes.writeUInt32BE(sector * 256 + sectors, slot * 4);
    bytes.writeUInt32BE(timestamp, SECTOR_BYTES + slot * 4);
    bytes.fill(0, start, start + sectors * SECTOR_BYTES);
    bytes.writeUInt32BE(data.length + 1, start);
    bytes[start + 4] = compression;
    bytes.set(data, start + CHUNK_HEADER_BYTES);
  }
  return { bytes, external };
}

function sectorsFor(bytes: number): number {
  return Math.ceil(bytes / SECTOR_BYTES);
}

/** For each sector, whether the header or a chunk that is kept has a claim on it. */
function sectorsInUse(base: Buffer, replaced: ReadonlySet<number>): boolean[] {
  const used = new Array<boolean>(Math.max(HEADER_SECTORS, sectorsFor(base.length))).fill(false);
  used.fill(true, 0, HEADER_SECTORS);
  for (let slot = 0; slot < REGION_SLOTS && slot * 4 + 4 <= base.length; slot++) {
    const sector = base.readUIntBE(slot * 4, 3);
    if (sector < HEADER_SECTORS || replaced.has(slot)) continue;
    const start = sector * SECTOR_BYTES;
    const length = start + 4 <= base.length ? 4 + base.readUInt32BE(start) : 0;
    const byLength = start + length <= base.length ? sectorsFor(length) : 0;
    const end = sector + Math.max(base[slot * 4 + 3]!, byLength);
    // In a file that was cut short, a lost chunk must not come to point at another's data.
    if (end > used.length && sector < used.length + REGION_SLOTS * 4)
      used.push(...new Array<boolean>(end - used.length).fill(false));
    used.fill(true, sector, end);
  }
  return used;
}

/** Takes the first gap that is large enough, or grows the file. */
function allocate(used: boolean[], sectors: number): number {
  let start = 0;
  for (let at = 0; at < start + sectors; at++) if (used[at]) start = at + 1;
  for (let at = start; at < start + sectors; at++) used[at] = true;
  return start;
}
