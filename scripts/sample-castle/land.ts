// An island of rolling ground, with the moat and the roads.
import { blend, mix, swell } from './chance.ts';
import { around, BOTTOM, GROUND, REACH, type Site } from './site.ts';

export const WATER_LEVEL = GROUND - 2;
export const MOAT = { inner: 2, outer: 10 };

type Point = readonly [x: number, z: number];

// prettier-ignore
const ROADS: readonly (readonly Point[])[] = [
  [[-9, -5], [-9, 54], [-13, 64], [-22, 76]],
  [[-9, 51], [14, 50], [30, 43], [35, 35], [45, 27], [51, 10], [50, -8]],
  [[50, -8], [22, -8], [14, 3], [-9, 6]],
  [[35, 35], [5, 5]],
];

const roadway = mix({ dirt_path: 14, packed_mud: 1 });
const paving = mix({ cobblestone: 2, andesite: 3, stone: 1 });
const seabed = mix({ sand: 12, gravel: 1 });

/** How far a place lies outside the curtain wall, which is a square with its south-east corner cut off. */
export function beyondWall(x: number, z: number): number {
  return Math.max(Math.abs(x) - 30, Math.abs(z) - 30, (x + z - 42) * Math.SQRT1_2);
}

export function distanceToRoad(x: number, z: number): number {
  const distances = ROADS.flatMap((road) =>
    road.slice(1).map(([toX, toZ], index) => {
      const [fromX, fromZ] = road[index]!;
      const [dx, dz] = [toX - fromX, toZ - fromZ];
      const along = Math.min(1, Math.max(0, ((x - fromX) * dx + (z - fromZ) * dz) / (dx * dx + dz * dz)));
      return Math.hypot(x - fromX - along * dx, z - fromZ - along * dz);
    }),
  );
  return Math.min(...distances);
}

/** The y of the top block. */
export function groundAt(x: number, z: number): number {
  const out = beyondWall(x, z);
  if (out <= MOAT.inner) return GROUND;
  if (out <= MOAT.outer) return WATER_LEVEL - (out > MOAT.inner + 1 && out < MOAT.outer - 1 ? 3 : 2);
  // The hills stand behind the castle, and leave the view of the gates free.
  const hills = blend(3, 20, (20 - z - x / 2) / 90) * (0.75 * swell(x, z, 26) + 0.25 * swell(x, z, 11));
  const inland = GROUND + blend(0, hills, (out - MOAT.outer - 3) / 18);
  const fromMiddle = Math.hypot(x, z) + 10 * swell(x, z, 19);
  return Math.round(blend(inland, WATER_LEVEL - 5, (fromMiddle - 72) / 28));
}

export function layTerrain(site: Site): void {
  for (const [x, z] of around(0, 0, REACH)) {
    const top = groundAt(x, z);
    const out = beyondWall(x, z);
    site.column(x, z, BOTTOM, top - 3, 'stone');
    site.column(x, z, top - 2, top - 1, top <= WATER_LEVEL ? 'sand' : 'dirt');
    site.set(x, top, z, surfaceAt(x, top, z));
    site.column(x, z, top + 1, WATER_LEVEL, 'water');
    const isQuay = [MOAT.inner - 1, MOAT.outer].some((edge) => out > edge && out <= edge + 1);
    if (isQuay) site.column(x, z, WATER_LEVEL - 2, GROUND, mix({ cobblestone: 3, mossy_cobblestone: 2 }));
  }
}

function surfaceAt(x: number, y: number, z: number): string {
  if (y < WATER_LEVEL) return seabed(x, y, z);
  if (y === WATER_LEVEL) return 'sand';
  if (distanceToRoad(x, z) > 1.8 + swell(x, z, 3)) return 'grass_block';
  return (beyondWall(x, z) <= MOAT.inner ? paving : roadway)(x, y, z);
}
