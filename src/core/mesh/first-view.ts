// Where to put the camera, so that a world opens on its terrain and not inside a hill.
import { isKnown, type BlockSource } from '../blocks/block-source.ts';
import { isAir } from '../blocks/block-state.ts';
import type { Vec3 } from '../blocks/position.ts';

/** From the point that is looked at. */
export const FIRST_EYE: Vec3 = [14, 20, 34];
/** This many empty cells overhead count as the open sky. */
const HEADROOM = 12;
const CLEARANCE = 4;
/** The far half of the line of sight, a block at a time. Trees right beside the point do not matter. */
const SAMPLES = Array.from({ length: 18 }, (_, step) => 1 - step / FIRST_EYE[2]);

export function firstView(source: BlockSource, [x, y, z]: Vec3): { position: Vec3; target: Vec3 } {
  const ground = openSkyFrom(source, x, y, z);
  const [east, up, south] = FIRST_EYE;
  const heights = SAMPLES.map((along) => {
    // From just under the line, since the ground's own height may be in a cavern below a mountain.
    const from = Math.floor(ground + up * along - CLEARANCE);
    const terrain = openSkyFrom(source, Math.round(x + east * along), from, Math.round(z + south * along));
    return (terrain + CLEARANCE - ground) / along;
  });
  return { position: [x + east, ground + Math.max(up, ...heights), z + south], target: [x, ground, z] };
}

function openSkyFrom(source: BlockSource, x: number, from: number, z: number): number {
  let floor = from;
  for (let y = from; y < floor + HEADROOM; y++) {
    const cell = source.blockAt(x, y, z);
    if (isKnown(cell) && !isAir(cell)) floor = y + 1;
  }
  return floor;
}
