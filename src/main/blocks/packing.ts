// Palette indices in an array of big-endian longs, lowest bits first.
import { GatewrightError } from '../../core/base/errors.ts';
import { SECTION_VOLUME, type Indices } from '../../core/blocks/chunk.ts';

/** `padded` leaves the top of each long unused. `spanning` lets an index run on into the next long. */
export type Packing = 'padded' | 'spanning';

const MIN_SECTION_BITS = 4;
const MAX_BITS = 16;

export function bitsFor(paletteLength: number, minimum: number = MIN_SECTION_BITS): number {
  return Math.max(minimum, 32 - Math.clz32(Math.max(paletteLength, 1) - 1));
}

export function packedBytes(cells: number, bits: number, packing: Packing): number {
  return 8 * Math.ceil(packing === 'padded' ? cells / Math.floor(64 / bits) : (cells * bits) / 64);
}

export function packIndices(indices: ArrayLike<number>, bits: number, packing: Packing): Buffer {
  const longs = Buffer.alloc(packedBytes(indices.length, bits, packing));
  for (let cell = 0, bit = 0; cell < indices.length; cell++, bit += bits) {
    if (packing === 'padded' && (bit & 63) + bits > 64) bit = (bit | 63) + 1;
    // Counting bytes from the low end of each long is a flip of the last three bits of their position.
    for (let rest = indices[cell]! << (bit & 7), byte = bit >>> 3; rest !== 0; rest >>>= 8, byte++)
      longs[byte ^ 7]! |= rest;
  }
  return longs;
}

/** One index of a spanning array. */
export function spanningIndexAt(longs: Uint8Array, bits: number, cell: number): number {
  const bit = cell * bits;
  const byte = bit >>> 3;
  const window =
    longs[byte ^ 7]! | ((longs[(byte + 1) ^ 7] ?? 0) << 8) | ((longs[(byte + 2) ^ 7] ?? 0) << 16);
  return (window >>> (bit & 7)) & ((1 << bits) - 1);
}

export interface PackedSection {
  readonly longs: Buffer;
  readonly paletteLength: number;
  readonly packing: Packing;
}

/** The results share one buffer, since allocating one for each would cost more than filling it. */
export function unpackSections(sections: readonly PackedSection[]): Indices[] {
  const bits = sections.map(storedBits);
  const sizeFor = (each: number): number => SECTION_VOLUME * Math.ceil(each / 8);
  const { buffer } = Buffer.allocUnsafeSlow(bits.reduce((sum, each) => sum + sizeFor(each), 0));
  let at = 0;
  return sections.map((section, index) => {
    const indices =
      bits[index]! <= 8
        ? new Uint8Array(buffer, at, SECTION_VOLUME)
        : new Uint16Array(buffer, at, SECTION_VOLUME);
    at += indices.byteLength;
    return unpack(section, bits[index]!, indices);
  });
}

/** Some tools use more bits than the palette needs. */
function storedBits({ longs, paletteLength, packing }: PackedSection): number {
  for (let bits = bitsFor(paletteLength); bits <= MAX_BITS; bits++)
    if (packedBytes(SECTION_VOLUME, bits, packing) === longs.length) return bits;
  throw new GatewrightError(`a section has ${longs.length / 8} longs for ${paletteLength} block states`);
}

function unpack({ longs, paletteLength, packing }: PackedSection, bits: number, indices: Indices): Indices {
  const view = new DataView(longs.buffer, longs.byteOffset, longs.length);
  const last = paletteLength - 1;
  let spare: number;
  if (bits === 4) spare = unpackNibbles(view, last, indices);
  else if (packing === 'padded') spare = unpackPadded(view, bits, last, indices);
  else spare = unpackSpanning(longs, bits, last, indices);
  if (spare < 0) throw new GatewrightError('a block is not in the palette of its section');
  return indices;
}

// Each of these returns a negative number if an index is past `last`, which costs no branch.

/** Most sections have 4 bits, where both packings are the same and eight indices can be checked at once. */
function unpackNibbles(longs: DataView, last: number, indices: Indices): number {
  const quads = new Int32Array(indices.buffer, indices.byteOffset, SECTION_VOLUME / 4);
  const headroom = Math.imul(15 - last, 0x01010101);
  let carries = 0;
  for (let word = 0; word < SECTION_VOLUME / 8; word++) {
    const eight = longs.getInt32((word ^ 1) * 4);
    const even = eight & 0x0f0f0f0f;
    const odd = (eight >>> 4) & 0x0f0f0f0f;
    carries |= (even + headroom) | (odd + headroom);
    quads[word * 2] = (even & 15) | ((odd & 15) << 8) | ((even & 0xf00) << 8) | ((odd & 0xf00) << 16);
    quads[word * 2 + 1] =
      ((even >> 16) & 15) | ((odd >> 8) & 0xf00) | ((even >> 8) & 0xf0000) | (odd & 0xf000000);
  }
  return -(carries & 0x10101010);
}

function unpackPadded(longs: DataView, bits: number, last: number, indices: Indices): number {
  const mask = (1 << bits) - 1;
  const perLong = Math.floor(64 / bits);
  let spare = 0;
  for (let at = 0, cell = 0; cell < SECTION_VOLUME; at += 8) {
    let high = longs.getInt32(at);
    let low = longs.getInt32(at + 4);
    for (const end = Math.min(cell + perLong, SECTION_VOLUME); cell < end; cell++) {
      const index = low & mask;
      indices[cell] = index;
      spare |= last - index;
      low = (low >>> bits) | (high << (32 - bits));
      high >>= bits;
    }
  }
  return spare;
}

function unpackSpanning(longs: Buffer, bits: number, last: number, indices: Indices): number {
  const mask = (1 << bits) - 1;
  let spare = 0;
  for (let cell = 0, byte = 0, held = 0, window = 0; cell < SECTION_VOLUME; cell++) {
    for (; held < bits; held += 8) window |= longs[byte++ ^ 7]! << held;
    const index = window & mask;
    indices[cell] = index;
    spare |= last - index;
    window >>= bits;
    held -= bits;
  }
  return spare;
}
