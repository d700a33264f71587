// A world with many portcullises, each in a short wall that has no slot for it.
import { join } from 'node:path';
import { BOTTOM, GROUND, REACH, Site } from '../scripts/sample-castle/site.ts';
import { worldFiles } from '../scripts/sample-castle/world-files.ts';
import { writeFile } from './worlds.ts';

const PITCH = 12;

export function writeWalledTown(folder, gates) {
  const site = new Site();
  site.fill([-REACH, BOTTOM, -REACH], [REACH - 1, GROUND - 1, REACH - 1], 'stone');
  site.fill([-REACH, GROUND, -REACH], [REACH - 1, GROUND, REACH - 1], 'grass_block');
  const side = Math.ceil(Math.sqrt(gates));
  for (let index = 0; index < gates; index++) {
    const [x, z] = [index % side, Math.floor(index / side)].map((step) => (step - (side >> 1)) * PITCH);
    site.fill([x - 4, GROUND + 1, z - 1], [x + 4, GROUND + 8, z + 1], 'stone_bricks');
    site.fill([x - 2, GROUND + 1, z - 1], [x + 2, GROUND + 5, z + 1], 'air');
    site.fill([x - 2, GROUND + 1, z], [x + 2, GROUND + 5, z], 'iron_bars[east=true,west=true]');
  }
  for (const [path, bytes] of worldFiles(site, 'Walled town')) writeFile(join(folder, path), bytes);
  return folder;
}
