// Our own textures. Each is a pattern of light and shade, to which a block's tint gives the colour.
import type { TextureSet } from './model.ts';

const SIZE = 16;
const LAST = SIZE - 1;
/** Patterns are stored this much darker, so that they can brighten a tint as well as darken it. */
export const PATTERN_GAIN = 2;

/** Multiplies the tint: all channels alike, or red, green, blue and then opacity. Null is a hole. */
type Texel = number | readonly [red: number, green: number, blue: number, opacity?: number] | null;
type Painter = (x: number, y: number) => Texel;

/** The same value from -1 to 1 for the same arguments. */
function noise(x: number, y: number, seed: number = 0): number {
  let hash =
    Math.imul(Math.floor(x) + 31, 374761393) + Math.imul(Math.floor(y) + 17, 668265263) + seed * 69069;
  hash = Math.imul(hash ^ (hash >>> 13), 1274126177);
  return ((hash ^ (hash >>> 16)) & 0xffff) / 0x8000 - 1;
}

function grain(x: number, y: number, strength: number): number {
  return 1 + (noise(x, y) * 0.6 + noise(x / 3, y / 2, 1) * 0.4) * strength;
}

function fromEdge(x: number, y: number): number {
  return Math.min(x, y, LAST - x, LAST - y);
}

function masonry(width: number, height: number, mortar: number): (x: number, y: number) => number {
  return (x, y) => {
    const row = Math.floor(y / height);
    const along = (x + (row % 2) * (width / 2)) % SIZE;
    if (y % height === height - 1 || along % width === width - 1) return mortar * grain(x, y, 0.05);
    const bevel = y % height === 0 || along % width === 0 ? 1.1 : 1.02;
    return bevel * grain(x, y, 0.07) + noise(along / width, row, 2) * 0.04;
  };
}

/** Rounded stones: the cells around nine scattered points, wrapped so that the pattern tiles. */
function cobbles(x: number, y: number): number {
  const wrapped = (distance: number): number => Math.min(Math.abs(distance), SIZE - Math.abs(distance));
  const [nearest, next] = Array.from({ length: 9 }, (_, stone) => {
    const stoneX = ((stone % 3) + 0.5 + noise(stone, 0, 3) * 0.45) * (SIZE / 3);
    const stoneY = (Math.floor(stone / 3) + 0.5 + noise(stone, 1, 3) * 0.45) * (SIZE / 3);
    return { stone, distance: Math.hypot(wrapped(x - stoneX), wrapped(y - stoneY)) };
  }).sort((a, b) => a.distance - b.distance);
  if (next!.distance - nearest!.distance < 0.75) return 0.74;
  return (1.16 - nearest!.distance * 0.05 + noise(nearest!.stone, 2) * 0.1) * grain(x, y, 0.06);
}

function mossy(painter: (x: number, y: number) => number): Painter {
  return (x, y) => {
    const light = painter(x, y);
    const isMoss = noise(x / 4, y / 3, 4) + noise(x, y, 5) * 0.5 > 0.25;
    return isMoss ? [light * 0.78, light * 0.98, light * 0.55] : light;
  };
}

function ore(red: number, green: number, blue: number): Painter {
  return (x, y) => (noise(x / 2, y / 2, 9) > 0.6 ? [red, green, blue] : grain(x, y, 0.1));
}

function panel(x: number, y: number): number {
  const light = fromEdge(x, y) < 2 || x === 7 || x === 8 ? 1.06 : fromEdge(x, y) === 2 ? 0.72 : 0.88;
  return light * grain(x, y, 0.04);
}

function planks(x: number, y: number): number {
  const board = y >> 2;
  if (y % 4 === 3) return 0.76;
  if (x === (board * 7 + 3) % SIZE) return 0.86;
  return 1.04 + noise(x / 5, y, 6) * 0.06 + noise(board, 0, 7) * 0.04;
}

const STEM: Texel = [0.3, 0.52, 0.2];
const stoneBricks = masonry(16, 8, 0.7);

const PAINTERS = {
  plain: (x, y) => grain(x, y, 0.03),
  rough: (x, y) => grain(x, y, 0.11),
  speckled: (x, y) => grain(x, y, 0.24),
  stone: (x, y) => 1 + noise(x / 4, y, 8) * 0.07 + noise(x, y) * 0.04,
  ore: ore(1.6, 1.3, 1.05),
  coalOre: ore(0.3, 0.3, 0.3),
  copperOre: ore(1.7, 0.95, 0.6),
  goldOre: ore(1.95, 1.7, 0.4),
  redstoneOre: ore(1.8, 0.2, 0.2),
  lapisOre: ore(0.25, 0.55, 1.5),
  diamondOre: ore(0.7, 1.85, 1.85),
  emeraldOre: ore(0.25, 1.7, 0.7),
  cobbles,
  mossyCobbles: mossy(cobbles),
  stoneBricks,
  mossyBricks: mossy(stoneBricks),
  crackedBricks: (x, y) => (Math.abs(x - 4 - y / 2 + noise(0, y, 10) * 1.5) < 0.6 ? 0.7 : stoneBricks(x, y)),
  bricks: masonry(8, 4, 1.3),
  tiles: masonry(8, 4, 0.66),
  polished: (x, y) => (x === LAST || y === LAST ? 0.8 : x === 0 || y === 0 ? 1.12 : grain(x, y, 0.05)),
  chiseled: (x, y) => (fromEdge(x, y) % 3 === 2 ? 0.74 : 1.06) * grain(x, y, 0.05),
  strata: (x, y) => 1 + noise(0, y / 2, 11) * 0.06 + noise(x, y) * 0.03,
  planks,
  bark: (x, y) => 1 + noise(x, (y + x * 5) / 6, 12) * 0.2,
  birchBark: (x, y) => (noise((x + y * 3) / 4, y, 21) > 0.68 ? 0.3 : grain(x, y, 0.06)),
  stripped: (x, y) => 1 + noise(x, (y + x * 3) / 8, 12) * 0.06,
  rings: (x, y) => (fromEdge(x, y) === 0 ? 0.6 : fromEdge(x, y) % 2 ? 1.06 : 0.9) * grain(x, y, 0.04),
  panel,
  window: (x, y) =>
    fromEdge(x, y) > 2 && Math.min(Math.abs(x - 7.5), Math.abs(y - 7.5)) > 1 ? null : panel(x, y),
  crate: (x, y) => (fromEdge(x, y) === 0 || y === 5 ? 0.55 : planks(x, y)),
  books: (x, y) =>
    y % 8 === 0 || y % 8 === 7
      ? 1
      : [
          0.7 + noise(x / 2, y / 8, 1) * 0.45,
          0.6 + noise(x / 2, y / 8, 2) * 0.3,
          0.9 + noise(x / 2, y / 8, 3) * 0.6,
        ],
  cloth: (x, y) => ((x + y * 2) % 4 < 2 ? 1.03 : 0.96) * grain(x, y, 0.04),
  leaves: (x, y) => (noise(x, y, 13) < -0.55 ? 0.58 : 1.05 + noise(x / 2, y / 2, 14) * 0.2),
  turfSide: (x, y) => {
    const light = grain(x, y, 0.14);
    return y < 3.5 + noise(x, 0, 15) * 1.5 ? [light * 0.82, light * 1.62, light * 1.05] : light;
  },
  water: (x, y) => {
    const light = 1 + noise(x / 5, y, 16) * 0.06;
    return [light, light, light, 0.74];
  },
  glass: (x, y) => [1, 1, 1, fromEdge(x, y) === 0 ? 0.85 : x + y === 8 || x + y === 10 ? 0.55 : 0.3],
  glow: (x, y) => 1.1 + noise(x / 2, y / 2, 17) * 0.18,
  grate: (x, y) => (x % 4 > 1 && y % 4 > 1 ? null : grain(x, y, 0.06)),
  ladder: (x, y) =>
    x === 2 || x === 3 || x === 12 || x === 13 ? 0.85 : y % 4 === 1 && x > 0 && x < LAST ? 1.1 : null,
  rail: (x, y) => (x === 2 || x === 3 || x === 12 || x === 13 ? [1.3, 1.6, 2] : y % 4 < 2 ? 0.9 : null),
  vine: (x, y) => (noise(x / 2, y / 2, 18) + noise(x, y) * 0.6 > 0.1 ? grain(x, y, 0.25) : null),
  blades: (x, y) =>
    x % 2 === 1 && y > 7 + noise(x, 0, 19) * 5 ? 1.25 - y * 0.025 + noise(x, 1) * 0.1 : null,
  tallBlades: (x, y) => (x % 2 === 1 ? 0.92 - y * 0.01 + noise(x, 1) * 0.1 : null),
  reeds: (x, y) => (x % 5 === 2 || x % 5 === 3 ? ((y + x * 2) % 6 === 0 ? 0.78 : grain(x, y, 0.08)) : null),
  bush: (x, y) =>
    Math.hypot(x - 7.5, y - 8) < 6.5 + noise(x, y) * 1.5 && noise(x, y, 20) > -0.4 ? grain(x, y, 0.25) : null,
  stem: (x, y) => (y > 7 && (x === 8 || (y > 9 && y < 13 && Math.abs(x - 8) === 13 - y)) ? STEM : null),
  petals: (x, y) =>
    Math.hypot(x - 8, y - 5.5) < 2.7 ? (x === 8 && y === 5 ? 0.6 : grain(x, y, 0.15)) : null,
  hazard: (x, y) => ((x + y) % 8 < 4 ? [1, 1, 1, 0.6] : [0.2, 0.2, 0.2, 0.3]),
} satisfies Record<string, Painter>;

export type Pattern = keyof typeof PAINTERS;

const PATTERNS = Object.keys(PAINTERS) as Pattern[];

export const PATTERN_COUNT: number = PATTERNS.length;

function paint(painter: Painter): Uint8Array {
  const image = new Uint8ClampedArray(SIZE * SIZE * 4);
  for (let index = 0; index < SIZE * SIZE; index++) {
    const texel = painter(index % SIZE, Math.floor(index / SIZE)) ?? ([1, 1, 1, 0] as const);
    const [red, green, blue, opacity = 1] = typeof texel === 'number' ? [texel, texel, texel] : texel;
    image.set(
      [red / PATTERN_GAIN, green / PATTERN_GAIN, blue / PATTERN_GAIN, opacity].map((part) => part * 255),
      index * 4,
    );
  }
  return new Uint8Array(image.buffer);
}

export function patternTextures(): TextureSet {
  return { size: SIZE, layers: PATTERNS.map((pattern) => paint(PAINTERS[pattern])) };
}

export function patternLayer(pattern: Pattern): number {
  return PATTERNS.indexOf(pattern);
}
