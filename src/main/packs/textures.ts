// A pack's PNG files as square layers of one size.
import { PNG } from 'pngjs';
import { GatewrightError } from '../../core/base/errors.ts';
import type { Quad } from '../../core/mesh/model.ts';
import { MAX_LAYER_SIZE, MAX_TEXTURE_PIXELS } from './limits.ts';

export const PNG_HEADER_BYTES = 24;
const SIGNATURE = 0x89504e47;
const [NEARLY_CLEAR, NEARLY_OPAQUE] = [16, 240];

export interface Square {
  readonly size: number;
  readonly pixels: Uint8Array;
}

/** Read from the header, so that a huge picture is refused before it is unpacked. */
export function pixelsInPng(header: Buffer): number {
  if (header.length < PNG_HEADER_BYTES || header.readUInt32BE(0) !== SIGNATURE)
    throw new GatewrightError('it is not a PNG picture');
  const [width, height] = [header.readUInt32BE(16), header.readUInt32BE(20)];
  if (width * height === 0) throw new GatewrightError('the picture is empty');
  if (width * height > MAX_TEXTURE_PIXELS)
    throw new GatewrightError(`at ${width}×${height}, it has more pixels than the limit of 4096×4096`);
  return width * height;
}

/** An animation gives its first frame. The size is a power of two, of at most `MAX_LAYER_SIZE`. */
export function decodeTexture(bytes: Buffer): Square {
  pixelsInPng(bytes);
  // Some editors leave bytes after the last chunk, which the game ignores and pngjs does not.
  const end = bytes.lastIndexOf('IEND');
  const { width, height, data } = PNG.sync.read(end < 0 ? bytes : bytes.subarray(0, end + 8), {
    checkCRC: false,
  });
  const size = Math.min(MAX_LAYER_SIZE, 2 ** Math.ceil(Math.log2(width)));
  return { size, pixels: fillHoles(resample(data, width, height % width === 0 ? width : height, size)) };
}

/** Averages where it shrinks, and repeats pixels where it grows. */
export function resample(pixels: Uint8Array, width: number, height: number, size: number): Uint8Array {
  const scaled = new Uint8Array(size * size * 4);
  const start = (index: number, extent: number): number => Math.floor((index * extent) / size);
  for (let index = 0; index < size * size; index++) {
    const [column, row] = [index % size, Math.floor(index / size)];
    const [left, top] = [start(column, width), start(row, height)];
    const right = Math.max(left + 1, start(column + 1, width));
    const bottom = Math.max(top + 1, start(row + 1, height));
    let [red, green, blue, weights, alpha] = [0, 0, 0, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
        // Never 0, so that a hole keeps its colour.
        const weight = pixels[at + 3]! + 1;
        red += pixels[at]! * weight;
        green += pixels[at + 1]! * weight;
        blue += pixels[at + 2]! * weight;
        weights += weight;
        alpha += pixels[at + 3]!;
      }
    }
    scaled[index * 4] = red / weights;
    scaled[index * 4 + 1] = green / weights;
    scaled[index * 4 + 2] = blue / weights;
    scaled[index * 4 + 3] = alpha / ((right - left) * (bottom - top));
  }
  return scaled;
}

/** Gives holes the mean colour. They are usually black, which would darken leaves seen from afar. */
function fillHoles(pixels: Uint8Array): Uint8Array {
  const mean = resample(pixels, pixels.length / 4, 1, 1).subarray(0, 3);
  for (let at = 0; at < pixels.length; at += 4) if (pixels[at + 3] === 0) pixels.set(mean, at);
  return pixels;
}

/** Leaves as the game's Fast graphics draws them: solid, so that a forest needs no faces inside its trees. */
export function closeHoles({ size, pixels }: Square): Square {
  const isHole = (at: number): boolean => pixels[at | 3]! < NEARLY_CLEAR;
  return { size, pixels: pixels.map((value, at) => (at % 4 === 3 ? 255 : isHole(at) ? value * 0.4 : value)) };
}

/** Soft edges alone do not make a texture translucent: most of what shows must be. */
export function alphaOf(pixels: Uint8Array): Quad['alpha'] {
  let [clear, partial, opaque] = [0, 0, 0];
  for (let at = 3; at < pixels.length; at += 4) {
    if (pixels[at]! < NEARLY_CLEAR) clear++;
    else if (pixels[at]! < NEARLY_OPAQUE) partial++;
    else opaque++;
  }
  return partial > opaque ? 'translucent' : clear + partial > 0 ? 'cutout' : 'opaque';
}
