import { applyPalette, GIFEncoder, quantize } from 'gifenc';

const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;

export interface GifFrame {
  readonly image: ImageData;
  readonly milliseconds: number;
}

/** Only the gate moves, so each frame stores just the pixels that changed. */
export function encodeGif(frames: readonly GifFrame[]): Uint8Array<ArrayBuffer> {
  const { width, height, data: first } = frames[0]!.image;
  const sample = new Uint8ClampedArray(first.length * 2);
  sample.set(first);
  sample.set(frames[frames.length >> 1]!.image.data, first.length);
  const palette = quantize(sample, UNCHANGED);
  const fullPalette = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const { image, milliseconds } of frames) {
    const indices = applyPalette(image.data, palette);
    const changed = indices.map((index, pixel) => (index === before?.[pixel] ? UNCHANGED : index));
    const options = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette: fullPalette };
    encoder.writeFrame(changed, width, height, { ...options, delay: milliseconds, dispose: KEEP_LAST_FRAME });
    before = indices;
  }
  encoder.finish();
  return encoder.bytes();
}
