// Writes a GIF a frame at a time. 256 colours would cut the sky into bands, so it has colours of its own, dithered.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';

const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;
const SKY_COLOURS = 40;
/** How far a pixel may be from the sky's colour, over its three channels, and still be sky. */
const SKY_TOLERANCE = 5;
/** An ordered dither is the same in each frame, so still pixels stay unchanged. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((step) => (step + 0.5) / 16);

export interface GifSetup {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue up to 255, at the top of the picture and at its foot. */
  readonly sky: readonly [top: readonly number[], foot: readonly number[]];
  /** Some of the frames, whose colours make the palette. */
  readonly samples: readonly Uint8ClampedArray[];
}

export class GifWriter {
  readonly #setup: Omit<GifSetup, 'samples'>;
  readonly #palette: number[][];
  readonly #encoder = GIFEncoder();
  #written: Uint8Array | undefined;
  /** Held back, since the frames that follow may only make it last longer. */
  #held: { readonly indices: Uint8Array; milliseconds: number } | undefined;

  constructor({ samples, ...setup }: GifSetup) {
    this.#setup = setup;
    const all = new Uint8ClampedArray(samples.length * samples[0]!.length);
    samples.forEach((sample, index) => all.set(sample, index * sample.length));
    const sky = Array.from({ length: SKY_COLOURS }, (_, step) => this.#skyAt(step / (SKY_COLOURS - 1)));
    this.#palette = [...sky, ...quantize(all, UNCHANGED - SKY_COLOURS)];
  }

  add(pixels: Uint8ClampedArray, milliseconds: number): void {
    const [indices, held] = [this.#indicesOf(pixels), this.#held];
    if (held?.indices.every((index, pixel) => index === indices[pixel])) held.milliseconds += milliseconds;
    else {
      this.#writeHeld();
      this.#held = { indices, milliseconds };
    }
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#writeHeld();
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  #skyAt(share: number): number[] {
    const [top, foot] = this.#setup.sky;
    return top.map((value, channel) => Math.round(value + (foot[channel]! - value) * share));
  }

  #indicesOf(pixels: Uint8ClampedArray): Uint8Array {
    const { width, height } = this.#setup;
    const indices = applyPalette(pixels, this.#palette);
    for (let y = 0; y < height; y++) {
      const share = (y + 0.5) / height;
      const [red, green, blue] = this.#skyAt(share) as [number, number, number];
      for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
        const off =
          Math.abs(pixels[at]! - red) + Math.abs(pixels[at + 1]! - green) + Math.abs(pixels[at + 2]! - blue);
        if (off <= SKY_TOLERANCE)
          indices[at / 4] = Math.floor(share * (SKY_COLOURS - 1) + BAYER[(y % 4) * 4 + (x % 4)]!);
      }
    }
    return indices;
  }

  /** Only the pixels that changed are stored. */
  #writeHeld(): void {
    if (!this.#held) return;
    const [{ indices, milliseconds }, before] = [this.#held, this.#written];
    const changed = indices.map((index, pixel) => (index === before?.[pixel] ? UNCHANGED : index));
    const options = before
      ? { transparent: true, transparentIndex: UNCHANGED }
      : { palette: Array.from({ length: UNCHANGED + 1 }, (_, index) => this.#palette[index] ?? [0, 0, 0]) };
    const { width, height } = this.#setup;
    this.#encoder.writeFrame(changed, width, height, {
      ...options,
      delay: milliseconds,
      dispose: KEEP_LAST_FRAME,
    });
    this.#written = indices;
  }
}
