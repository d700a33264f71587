// lz4-java's block stream, which is not the standard LZ4 frame.
import { GatewrightError } from '../../core/base/errors.ts';
import { pastLimit } from '../storage/inflate.ts';

const MAGIC = 'LZ4Block';
/** The magic, a method, then the packed length, the plain length and a checksum. */
const HEADER_BYTES = MAGIC.length + 13;
const STORED = 0x10;
const COMPRESSED = 0x20;
const BLOCK_SIZE_CODE = 6;
const BLOCK_BYTES = 1024 << BLOCK_SIZE_CODE;
const CHECKSUM_SEED = 0x9747b28c;
const CHECKSUM_MASK = 0x0fffffff;
const MIN_MATCH = 4;
/** A length with all four of its bits set goes on in the bytes that follow. */
const LONG_LENGTH = 15;

function damaged(): GatewrightError {
  return new GatewrightError('its LZ4 data is damaged');
}

export function inflateLz4(stream: Buffer, limit: number): Buffer {
  let total = 0;
  for (const { length } of blocksOf(stream)) if ((total += length) > limit) throw pastLimit(limit);

  const output = Buffer.allocUnsafe(total);
  let at = 0;
  for (const { method, packed, length, checksum } of blocksOf(stream)) {
    const plain = output.subarray(at, (at += length));
    if (method === COMPRESSED) inflateBlock(packed, plain);
    else if (method === STORED && packed.length === length) plain.set(packed);
    else throw damaged();
    if ((xxHash32(plain, CHECKSUM_SEED) & CHECKSUM_MASK) !== checksum) throw damaged();
  }
  return output;
}

/** A valid stream that is not compressed at all. */
export function storeLz4(plain: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let at = 0, length = 1; length > 0; at += length) {
    const block = plain.subarray(at, at + BLOCK_BYTES);
    length = block.length;
    const header = Buffer.alloc(HEADER_BYTES);
    header.write(MAGIC, 'latin1');
    header[MAGIC.length] = STORED | BLOCK_SIZE_CODE;
    header.writeUInt32LE(length, HEADER_BYTES - 12);
    header.writeUInt32LE(length, HEADER_BYTES - 8);
    if (length > 0) header.writeUInt32LE(xxHash32(block, CHECKSUM_SEED) & CHECKSUM_MASK, HEADER_BYTES - 4);
    parts.push(header, block);
  }
  return Buffer.concat(parts);
}

function* blocksOf(
  stream: Buffer,
): Generator<{ method: number; packed: Buffer; length: number; checksum: number }> {
  for (let at = 0; at < stream.length;) {
    const start = at + HEADER_BYTES;
    if (start > stream.length || stream.toString('latin1', at, at + MAGIC.length) !== MAGIC) throw damaged();
    const method = stream[at + MAGIC.length]! & 0xf0;
    const length = stream.readUInt32LE(start - 8);
    if (length === 0) return;
    at = start + stream.readUInt32LE(start - 12);
    if (at > stream.length) throw damaged();
    yield { method, packed: stream.subarray(start, at), length, checksum: stream.readUInt32LE(start - 4) };
  }
}

/** A block is runs of literal bytes, each but the last followed by a copy of earlier output. */
function inflateBlock(packed: Buffer, plain: Buffer): void {
  let from = 0;
  let to = 0;
  const wholeLength = (length: number): number => {
    if (length < LONG_LENGTH) return length;
    do {
      if (from >= packed.length) throw damaged();
      length += packed[from]!;
    } while (packed[from++] === 0xff);
    return length;
  };

  while (from < packed.length) {
    const token = packed[from++]!;
    const literals = wholeLength(token >> 4);
    if (from + literals > packed.length || to + literals > plain.length) throw damaged();
    for (const end = to + literals; to < end;) plain[to++] = packed[from++]!;
    if (from === packed.length) break;

    const distance = packed[from++]! | (packed[from++]! << 8);
    const end = to + wholeLength(token & LONG_LENGTH) + MIN_MATCH;
    if (distance === 0 || distance > to || end > plain.length) throw damaged();
    for (; to < end; to++) plain[to] = plain[to - distance]!;
  }
  if (to !== plain.length) throw damaged();
}

const [P1, P2, P3, P4, P5] = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1];

function rotate(value: number, bits: number): number {
  return (value << bits) | (value >>> (32 - bits));
}

function xxHash32(bytes: Buffer, seed: number): number {
  const { imul } = Math;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  let hash = seed + P5;
  if (bytes.length >= 16) {
    const lanes = Int32Array.of(seed + P1 + P2, seed + P2, seed, seed - P1);
    for (const end = bytes.length & ~15; at < end; at += 4) {
      const lane = (at >> 2) & 3;
      lanes[lane] = imul(rotate(lanes[lane]! + imul(view.getInt32(at, true), P2), 13), P1);
    }
    hash = rotate(lanes[0]!, 1) + rotate(lanes[1]!, 7) + rotate(lanes[2]!, 12) + rotate(lanes[3]!, 18);
  }
  hash += bytes.length;
  for (; at + 4 <= bytes.length; at += 4)
    hash = imul(rotate(hash + imul(view.getInt32(at, true), P3), 17), P4);
  for (; at < bytes.length; at++) hash = imul(rotate(hash + imul(bytes[at]!, P5), 11), P1);
  hash = imul(hash ^ (hash >>> 15), P2);
  hash = imul(hash ^ (hash >>> 13), P3);
  return hash ^ (hash >>> 16);
}
