// Randomness that depends only on the place, so that the castle is the same each time it is built.

/** From 0 up to 1. */
export function chance(x: number, y: number, z: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z, 0x2545f491);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** From 0 up to 1, and changing smoothly over about `size` blocks. */
export function swell(x: number, z: number, size: number): number {
  const [cellX, cellZ] = [Math.floor(x / size), Math.floor(z / size)];
  const row = (atZ: number): number =>
    blend(chance(cellX, size, atZ), chance(cellX + 1, size, atZ), x / size - cellX);
  return blend(row(cellZ), row(cellZ + 1), z / size - cellZ);
}

/** Eases from one value to the other as the share goes from 0 to 1. */
export function blend(from: number, to: number, share: number): number {
  const t = Math.min(1, Math.max(0, share));
  return from + (to - from) * t * t * (3 - 2 * t);
}

/** Paints with several blocks, each as often as its weight. */
export function mix(weights: Record<string, number>): (x: number, y: number, z: number) => string {
  const bag = Object.entries(weights).flatMap(([block, weight]) => new Array<string>(weight).fill(block));
  return (x, y, z) => bag[Math.floor(chance(x, y, z) * bag.length)]!;
}
