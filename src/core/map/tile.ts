// Draws the map of a world, one region at a time. A tile shows its region from above: a pixel for each column of
// blocks, with north at the top.
import { isAir, pathOf, type BlockState } from '../blocks/block-state.ts';
import type { ReadyChunk } from '../blocks/chunk.ts';
import { substanceOf } from '../blocks/substance.ts';
import { mix, WATER } from '../mesh/colours.ts';
import { surfacesOf } from '../mesh/surfaces.ts';

export const TILE_SIZE = 512;
/** The height of a column that is empty or unknown. */
export const NO_HEIGHT = -(2 ** 15);

/** Plain data, whose arrays can be transferred. */
export interface MapTile {
  /** Counted in regions. */
  readonly x: number;
  readonly z: number;
  /** RGBA rows, as `ImageData` takes them. Terrain that is not generated is transparent. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The y of the block that each pixel shows, for a click to go to. */
  readonly heights: Int16Array<ArrayBuffer>;
}

// Colours are 0xRRGGBB, so these cannot be taken for one.
const UNSEEN = -1;
const WET = -2;
const DAMAGED = [0xc2185b, 0x30101c] as const;
const DEEPEST_SEEN = 12;
/** The top of the Nether's bedrock. */
const ROOF = 127;
const LIGHT_PER_BLOCK = 0.07;
const STEEPEST = 4;

const colours = new Map<BlockState, number>();

function colourOf(state: BlockState): number {
  let colour = colours.get(state);
  if (colour === undefined) {
    const path = pathOf(state);
    if (isAir(state) || /^(barrier|light|(short_|tall_)?grass|(large_)?fern)$/.test(path)) colour = UNSEEN;
    else if (substanceOf(state) === 'liquid' && path !== 'lava') colour = WET;
    else colour = surfacesOf(state).top.tint;
    colours.set(state, colour);
  }
  return colour;
}

export class TilePainter {
  readonly #colours = new Int32Array(TILE_SIZE ** 2).fill(UNSEEN);
  readonly #heights = new Int16Array(TILE_SIZE ** 2).fill(NO_HEIGHT);

  /** @param hasRoof Shows the first floor under the roof, where there is one. */
  paint(chunk: ReadyChunk, hasRoof: boolean): void {
    const sections = chunk.sections
      .toSorted((a, b) => b.y - a.y)
      .flatMap(({ y, palette, indices }) => {
        const tints = Int32Array.from(palette, colourOf);
        return tints.every((tint) => tint === UNSEEN) ? [] : [{ bottom: y * 16, tints, indices }];
      });
    for (let column = 0; column < 256; column++) {
      const top = hasRoof ? underRoof(chunk, column) : Infinity;
      let [colour, height, depth] = [UNSEEN, NO_HEIGHT, 0];
      for (const { bottom, tints, indices } of sections) {
        for (let y = Math.min(15, top - bottom); y >= 0 && colour < 0; y--) {
          colour = tints[indices ? indices[(y << 8) | column]! : 0]!;
          if (colour !== UNSEEN && height === NO_HEIGHT) height = bottom + y;
          if (colour === WET) depth++;
        }
        if (colour >= 0) break;
      }
      if (depth > 0) colour = underWater(colour, depth);
      const pixel = pixelOf(chunk.x, chunk.z, column);
      this.#colours[pixel] = colour;
      this.#heights[pixel] = height;
    }
  }

  /** Stripes, so that damage is not taken for empty terrain. */
  paintDamage(chunkX: number, chunkZ: number): void {
    for (let column = 0; column < 256; column++)
      this.#colours[pixelOf(chunkX, chunkZ, column)] = DAMAGED[((column + (column >> 4)) >> 2) & 1]!;
  }

  /** Lit from the north-west. */
  finish(x: number, z: number): MapTile {
    const pixels = new Uint8ClampedArray(4 * TILE_SIZE ** 2);
    for (let pixel = 0; pixel < this.#colours.length; pixel++) {
      const colour = this.#colours[pixel]!;
      if (colour < 0) continue;
      // The first row and column borrow the slope of the second, so that a tile needs no other region.
      const rise =
        this.#rise(pixel % TILE_SIZE ? pixel : pixel + 1, 1) +
        this.#rise(pixel < TILE_SIZE ? pixel + TILE_SIZE : pixel, TILE_SIZE);
      const light = 1 + LIGHT_PER_BLOCK * Math.max(-STEEPEST, Math.min(STEEPEST, rise));
      pixels[4 * pixel] = (colour >> 16) * light;
      pixels[4 * pixel + 1] = ((colour >> 8) & 255) * light;
      pixels[4 * pixel + 2] = (colour & 255) * light;
      pixels[4 * pixel + 3] = 255;
    }
    return { x, z, pixels, heights: this.#heights };
  }

  #rise(pixel: number, stride: number): number {
    const [here, before] = [this.#heights[pixel]!, this.#heights[pixel - stride]!];
    return here === NO_HEIGHT || before === NO_HEIGHT ? 0 : here - before;
  }
}

function pixelOf(chunkX: number, chunkZ: number, column: number): number {
  return ((chunkZ & 31) * 16 + (column >> 4)) * TILE_SIZE + (chunkX & 31) * 16 + (column & 15);
}

function underWater(bed: number, depth: number): number {
  const share = Math.min(1, depth / DEEPEST_SEEN);
  return mix(bed < 0 ? WATER : bed, mix(WATER, 0, 0.3 * share), 0.6 + 0.4 * share);
}

/** The highest air under the roof, or the roof itself where the rock is solid. */
function underRoof({ sections }: ReadyChunk, column: number): number {
  for (let sectionY = ROOF >> 4; sectionY >= 0; sectionY--) {
    const section = sections.find(({ y }) => y === sectionY);
    for (let y = 15; y >= 0; y--) {
      if (!section || colourOf(section.palette[section.indices?.[(y << 8) | column] ?? 0]!) === UNSEEN)
        return sectionY * 16 + y;
    }
  }
  return ROOF;
}
