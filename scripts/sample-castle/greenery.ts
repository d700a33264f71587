// Trees, flowers and the lamps along the roads.
import { AIR, pathOf } from '../../src/core/blocks/block-state.ts';
import { chance, swell } from './chance.ts';
import { beyondWall, distanceToRoad, groundAt, MOAT, WATER_LEVEL } from './land.ts';
import { around, REACH, type Site } from './site.ts';

const FLOWERS = ['poppy', 'dandelion', 'oxeye_daisy', 'cornflower', 'allium'];
const TREE_SPACING = 7;
// prettier-ignore
const LAMPS = [[-13, 47], [-5, 56], [12, 46], [38, 39], [46, -12], [46, -3], [-13, 12], [-5, 12], [12, 7]] as const;

export function plantGreenery(site: Site): void {
  for (const [x, z] of LAMPS) {
    const y = groundAt(x, z);
    site.set(x, y + 1, z, 'stone_bricks');
    site.column(x, z, y + 2, y + 3, 'spruce_fence');
    site.set(x, y + 4, z, 'lantern');
  }
  plantWoods(site);
  growBroadleaf(site, -21, 19, 'cherry');
  growBroadleaf(site, -23, -1, 'birch');
  growBroadleaf(site, 54, 24, 'cherry');
  growBroadleaf(site, -27, 49, 'cherry');
  growBroadleaf(site, 18, -20, 'oak');
  for (const [x, z] of around(0, 0, REACH)) plantSmall(site, x, z);
}

function plantWoods(site: Site): void {
  for (const [plotX, plotZ] of around(0, 0, Math.floor(REACH / TREE_SPACING))) {
    const x = plotX * TREE_SPACING + Math.floor(chance(plotX, 1, plotZ) * 5);
    const z = plotZ * TREE_SPACING + Math.floor(chance(plotX, 2, plotZ) * 5);
    const hidesAGate = z > -20 && (x > -35 || Math.abs(z - 14) < 16);
    const hasRoom =
      isLawn(site, x, z) && !hidesAGate && beyondWall(x, z) > MOAT.outer + 5 && distanceToRoad(x, z) > 8;
    if (!hasRoom || chance(x, 3, z) > 0.25 + 0.7 * swell(x, z, 23)) continue;
    if (z + x / 2 < -35 && chance(x, 4, z) < 0.8) growSpruce(site, x, z);
    else growBroadleaf(site, x, z, chance(x, 5, z) < 0.3 ? 'birch' : 'oak');
  }
}

function growBroadleaf(site: Site, x: number, z: number, wood: string): void {
  const ground = groundAt(x, z);
  const crown = ground + 5 + Math.floor(chance(x, 6, z) * 3);
  site.column(x, z, ground + 1, crown, `${wood}_log`);
  for (const [atX, atZ] of around(x, z, 3)) {
    for (let y = crown - 2; y <= crown + 3; y++) {
      if (Math.hypot(atX - x, (y - crown) * 1.25, atZ - z) < 2.7 + chance(atX, y, atZ))
        site.setIfEmpty(atX, y, atZ, `${wood}_leaves[persistent=true]`);
    }
  }
}

function growSpruce(site: Site, x: number, z: number): void {
  const ground = groundAt(x, z);
  const tip = ground + 10 + Math.floor(chance(x, 7, z) * 5);
  site.column(x, z, ground + 1, tip - 2, 'spruce_log');
  for (let y = ground + 3; y <= tip; y++) {
    const radius = (tip - y) / 4 + ((tip - y) % 2 === 0 ? 0.8 : 0);
    for (const [atX, atZ] of around(x, z, 4))
      if (Math.hypot(atX - x, atZ - z) <= radius)
        site.setIfEmpty(atX, y, atZ, 'spruce_leaves[persistent=true]');
  }
}

function plantSmall(site: Site, x: number, z: number): void {
  const luck = chance(x, 8, z);
  const isMoat = beyondWall(x, z) <= MOAT.outer && pathOf(site.get(x, WATER_LEVEL, z)) === 'water';
  if (isMoat && luck < 0.04 && distanceToRoad(x, z) > 5) site.setIfEmpty(x, WATER_LEVEL + 1, z, 'lily_pad');
  if (!isLawn(site, x, z)) return;
  const y = groundAt(x, z) + 1;
  if (luck < (swell(x, z, 9) - 0.62) * 0.9)
    site.set(x, y, z, FLOWERS[Math.floor(swell(x, z, 13) * FLOWERS.length)]!);
  else if (luck > 0.93) site.set(x, y, z, 'short_grass');
}

function isLawn(site: Site, x: number, z: number): boolean {
  const y = groundAt(x, z);
  return pathOf(site.get(x, y, z)) === 'grass_block' && site.get(x, y + 1, z) === AIR;
}
