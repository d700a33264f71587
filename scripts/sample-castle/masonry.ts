// The curtain wall and its towers.
import { chance, mix } from './chance.ts';
import { beyondWall, WATER_LEVEL } from './land.ts';
import { around, GROUND, type Site } from './site.ts';

export const FOOTING = WATER_LEVEL - 3;
export const TRIM = 'smooth_sandstone';
export const slate = mix({ deepslate_tiles: 5, deepslate_bricks: 1 });
export const tiles = mix({ red_terracotta: 6, bricks: 1 });

const WALL_WALK = GROUND + 8;
const damp = mix({ mossy_stone_bricks: 3, mossy_cobblestone: 1, cobblestone: 2, stone_bricks: 3 });
const dry = mix({ stone_bricks: 12, cracked_stone_bricks: 2, andesite: 2, stone: 1 });

/** Mossy near the water, and cleaner higher up. */
export function stone(x: number, y: number, z: number): string {
  return (y < GROUND + 4 * chance(z, y, x) ? damp : dry)(x, y, z);
}

/** A parapet on top of `y`, with a merlon or a gap. */
export function battlement(site: Site, x: number, y: number, z: number, isMerlon: boolean): void {
  site.column(x, z, y + 1, y + (isMerlon ? 2 : 1), stone);
  if (isMerlon) site.set(x, y + 3, z, 'stone_brick_slab');
}

export function buildCurtainWall(site: Site): void {
  for (const [x, z] of around(0, 0, 31)) {
    const out = beyondWall(x, z);
    const along = Math.abs(x) > Math.abs(z) && x + z < 40 ? z : x;
    if (out > -3 && out <= 0) {
      site.column(x, z, GROUND, WALL_WALK - 1, stone);
      site.set(x, WALL_WALK, z, 'polished_andesite');
    } else if (out > 0 && out <= 1) {
      site.set(x, WALL_WALK, z, TRIM);
      battlement(site, x, WALL_WALK, z, (along & 3) < 2);
      if (along % 6 === 0) site.column(x, z, GROUND, WALL_WALK - 1, stone);
    }
  }
}

export interface Tower {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  /** The y of its highest floor. */
  readonly top: number;
  readonly bottom?: number;
  /** Without one it has battlements. A tiled one flies a flag. */
  readonly roof?: typeof slate;
}

export function buildTower(site: Site, tower: Tower): void {
  const { radius, top, bottom = FOOTING, roof } = tower;
  for (const [x, z] of around(tower.x, tower.z, radius + 2)) {
    const [dx, dz] = [x - tower.x, z - tower.z];
    const out = Math.hypot(dx, dz) - radius - 0.4;
    if (out <= 0) site.column(x, z, bottom, top, stone);
    if (out <= 0 && out > -1 && dx * dz === 0) {
      for (let y = top - 5; y > GROUND + 4; y -= 7) site.column(x, z, y, y + 1, 'polished_blackstone');
    }
    if (out <= 1) site.column(x, z, top - 1, top, (_, y) => (y < top ? TRIM : stone(x, y, z)));
    if (!roof && out > 0 && out <= 1) battlement(site, x, top, z, ((dx + dz) & 1) === 0);
    if (roof && out <= 1.6) site.column(x, z, top + 1, top + 1 + Math.floor((1.6 - out) * 1.7), roof);
  }
  if (roof === tiles) raiseFlag(site, tower.x, top + 2 + Math.floor((radius + 2) * 1.7), tower.z);
}

function raiseFlag(site: Site, x: number, y: number, z: number): void {
  site.column(x, z, y, y + 3, 'spruce_fence');
  site.fill([x + 1, y + 2, z], [x + 2, y + 3, z], 'yellow_wool');
  site.set(x + 3, y + 2, z, 'red_wool');
}

export function buildCornerTowers(site: Site): void {
  // prettier-ignore
  const corners = [[-30, -30, 20], [30, -30, 18], [-30, 30, 13]] as const;
  for (const [x, z, height] of corners)
    buildTower(site, { x, z, radius: 4, top: GROUND + height, roof: tiles });
  buildTower(site, { x: -30, z: 0, radius: 3, top: GROUND + 13 });
  buildTower(site, { x: 0, z: -30, radius: 3, top: GROUND + 13 });
}
