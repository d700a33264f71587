// What stands inside the walls: the keep with its doors, the trap, and a well.
import { battlement, buildTower, slate, stone, tiles, TRIM } from './masonry.ts';
import { around, GROUND, type Site } from './site.ts';

const [WEST, EAST, NORTH, SOUTH] = [-18, 1, -22, -6];
const EAVES = GROUND + 20;

export function buildKeep(site: Site): void {
  site.fill([WEST, GROUND, NORTH], [EAST, EAVES, SOUTH], stone);
  for (const y of [GROUND + 9, EAVES]) site.fill([WEST - 1, y, NORTH - 1], [EAST + 1, y, SOUTH + 1], TRIM);
  for (const y of [GROUND + 1, GROUND + 10])
    site.fill([WEST + 1, y, NORTH + 1], [EAST - 1, y + 7, SOUTH - 1], 'air');
  site.fill([-9, GROUND, NORTH + 2], [-8, GROUND, SOUTH - 1], 'red_wool');
  glazeWindows(site);
  raiseRoof(site);
  for (const x of [WEST, EAST])
    buildTower(site, { x, z: SOUTH, radius: 2, top: EAVES + 5, bottom: GROUND, roof: slate });
  buildTower(site, { x: EAST, z: NORTH, radius: 2, top: EAVES + 5, bottom: GROUND, roof: slate });
  buildTower(site, { x: WEST, z: NORTH, radius: 4, top: EAVES + 14, bottom: GROUND, roof: tiles });
  hangDoors(site);
}

function glazeWindows(site: Site): void {
  const glaze = (x: number, z: number): void => {
    site.column(x, z, GROUND + 12, GROUND + 15, 'light_blue_stained_glass');
    site.set(x, GROUND + 16, z, 'chiseled_stone_bricks');
  };
  for (const x of [-13, -9, -8, -4]) for (const z of [NORTH, SOUTH]) glaze(x, z);
  for (const z of [-17, -14, -11]) for (const x of [WEST, EAST]) glaze(x, z);
}

function raiseRoof(site: Site): void {
  for (let x = WEST - 1; x <= EAST + 1; x++)
    for (const z of [NORTH - 1, SOUTH + 1]) battlement(site, x, EAVES, z, (x & 3) % 3 === 0);
  for (let z = NORTH; z <= SOUTH; z++)
    for (const x of [WEST - 1, EAST + 1]) battlement(site, x, EAVES, z, (z & 1) === 0);
  for (let rise = 1; rise <= 7; rise++) {
    const [y, north, south] = [EAVES + rise, NORTH + rise, SOUTH - rise];
    site.fill([WEST + 2, y, north], [EAST - 2, y, south], stone);
    site.fill([WEST + 1, y, north], [EAST - 1, y, north], 'deepslate_tile_stairs[facing=south]');
    site.fill([WEST + 1, y, south], [EAST - 1, y, south], 'deepslate_tile_stairs[facing=north]');
  }
  site.fill([WEST + 1, EAVES + 8, -14], [EAST - 1, EAVES + 8, -14], 'deepslate_tile_slab');
}

function hangDoors(site: Site): void {
  site.fill([-12, GROUND, SOUTH], [-5, GROUND + 7, SOUTH], TRIM);
  site.fill([-12, GROUND, SOUTH + 1], [-5, GROUND, SOUTH + 4], TRIM);
  site.fill([-11, GROUND + 1, SOUTH], [-6, GROUND + 6, SOUTH], (x, y) => {
    if (x === -11 || x === -6) return 'stripped_dark_oak_log';
    return y === GROUND + 2 || y === GROUND + 5 ? 'stripped_dark_oak_log[axis=x]' : 'spruce_planks';
  });
  for (const x of [-14, -3]) {
    site.column(x, SOUTH + 3, GROUND + 1, GROUND + 2, 'stone_bricks');
    site.set(x, GROUND + 3, SOUTH + 3, 'lantern');
  }
}

/** A wooden floor over a pit. */
export function digTrap(site: Site): void {
  site.fill([9, GROUND - 6, -11], [15, GROUND, -7], stone);
  site.fill([9, GROUND, -11], [15, GROUND, -7], TRIM);
  site.fill([10, GROUND - 5, -10], [14, GROUND - 1, -8], 'air');
  site.fill([10, GROUND, -10], [14, GROUND, -8], (x) => (x % 2 === 0 ? 'dark_oak_planks' : 'spruce_planks'));
  for (const x of [8, 16]) {
    site.set(x, GROUND + 1, -12, 'stone_bricks');
    site.set(x, GROUND + 2, -12, 'lantern');
  }
}

export function digWell(site: Site, x: number, z: number): void {
  site.fill([x - 1, GROUND - 3, z - 1], [x + 1, GROUND + 1, z + 1], 'mossy_cobblestone');
  site.column(x, z, GROUND - 2, GROUND + 1, 'water');
  for (const [atX, atZ] of around(x, z, 1)) {
    if (atX !== x && atZ !== z) site.column(atX, atZ, GROUND + 2, GROUND + 3, 'spruce_fence');
    site.set(atX, GROUND + 4, atZ, atX === x && atZ === z ? 'deepslate_tiles' : 'deepslate_tile_slab');
  }
  site.set(x, GROUND + 3, z, 'lantern[hanging=true]');
}
