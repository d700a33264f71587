// A picture of one block from above its south-east corner, as in the game's inventory.
import { add, cross, dot, normalize, subtract, UP, type Vec3 } from '../blocks/position.ts';
import type { BlockModel, Quad, TextureSet } from './model.ts';
import { PATTERN_COUNT, PATTERN_GAIN } from './patterns.ts';

const TOWARD = normalize([0.75, 0.7, 1]);
const RIGHT = normalize(cross(UP, TOWARD));
const DOWNWARD = cross(RIGHT, TOWARD);
/** How much of the picture one block's edge takes. */
const ZOOM = 0.6;
/** In the order of `FACES`. */
const SHADES = [0.68, 0.68, 0.84, 0.84, 1, 0.6];
const SLANTED_SHADE = 0.9;
const LEAST_ALPHA = 26;

/** RGBA, `size` pixels square. */
export function blockIcon(
  { quads }: BlockModel,
  textures: TextureSet,
  size: number,
): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(size * size * 4);
  const depths = new Float32Array(size * size).fill(-Infinity);
  for (const quad of quads) {
    const [origin, second, , fourth] = quad.corners.map((corner) => project(corner, size));
    const [across, up] = [subtract(second!, origin!), subtract(fourth!, origin!)];
    const area = across[0] * up[1] - across[1] * up[0];
    // With y downward, a face that looks at the viewer has a negative area.
    if (area > -1e-6 || quad.isSubmerged) continue;
    for (let pixel = 0; pixel < depths.length; pixel++) {
      const x = (pixel % size) + 0.5 - origin![0];
      const y = Math.floor(pixel / size) + 0.5 - origin![1];
      const s = (x * up[1] - y * up[0]) / area;
      const t = (y * across[0] - x * across[1]) / area;
      const depth = origin![2] + s * across[2] + t * up[2];
      if (s < 0 || s > 1 || t < 0 || t > 1 || depth < depths[pixel]! - 1e-4) continue;
      const colour = colourAt(quad, textures, s, t);
      if (colour[3]! < LEAST_ALPHA) continue;
      pixels.set(colour, pixel * 4);
      depths[pixel] = depth;
    }
  }
  return pixels;
}

function project(corner: Vec3, size: number): Vec3 {
  const at = add(corner, [-0.5, -0.5, -0.5]);
  return [(0.5 + dot(at, RIGHT) * ZOOM) * size, (0.5 + dot(at, DOWNWARD) * ZOOM) * size, dot(at, TOWARD)];
}

function colourAt(
  { uvs, texture, tint, face }: Quad,
  { size, layers }: TextureSet,
  s: number,
  t: number,
): number[] {
  const texel = (axis: 0 | 1): number => {
    const part = uvs[0]![axis] * (1 - s - t) + uvs[1]![axis] * s + uvs[3]![axis] * t;
    return Math.min(size - 1, Math.floor((part - Math.floor(part)) * size));
  };
  const start = (texel(1) * size + texel(0)) * 4;
  const layer = layers[texture]!;
  const light = ((SHADES[face] ?? SLANTED_SHADE) * (texture < PATTERN_COUNT ? PATTERN_GAIN : 1)) / 255;
  const channel = (index: number): number =>
    layer[start + index]! * ((tint >> (16 - index * 8)) & 255) * light;
  return [channel(0), channel(1), channel(2), layer[start + 3]!];
}
