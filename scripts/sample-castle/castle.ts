// Builds the sample world. Start here, with the order in which its parts are drawn on the site. build.ts writes the
// result, and gates.ts tells tests what it holds.
import { pathOf, withProperties } from '../../src/core/blocks/block-state.ts';
import { connectedState } from '../../src/core/blocks/connections.ts';
import { DIRECTION_STEPS } from '../../src/core/blocks/direction.ts';
import { blockPos } from '../../src/core/blocks/position.ts';
import { buildGatehouses } from './gatehouses.ts';
import { plantGreenery } from './greenery.ts';
import { buildKeep, digTrap, digWell } from './keep.ts';
import { layTerrain } from './land.ts';
import { buildCornerTowers, buildCurtainWall } from './masonry.ts';
import { around, GROUND, Site } from './site.ts';

export function buildCastle(): Site {
  const site = new Site();
  layTerrain(site);
  buildCurtainWall(site);
  buildCornerTowers(site);
  buildGatehouses(site);
  buildKeep(site);
  digTrap(site);
  digWell(site, -19, 7);
  plantGreenery(site);
  joinBars(site);
  joinRails(site);
  return site;
}

/** The game stores which neighbours a bar reaches out to, and works it out only when one is placed. */
function joinBars(site: Site): void {
  for (const [x, z] of around(0, 0, 32)) {
    for (let y = GROUND; y < GROUND + 8; y++) {
      const state = site.get(x, y, z);
      if (pathOf(state) !== 'iron_bars') continue;
      const sides = (['north', 'east', 'south', 'west'] as const).map((side): [string, string] => {
        const [dx, , dz] = DIRECTION_STEPS[side];
        return [side, String(pathOf(site.get(x + dx, y, z + dz)) !== 'air')];
      });
      site.set(x, y, z, withProperties(state, Object.fromEntries(sides)));
    }
  }
}

function joinRails(site: Site): void {
  const source = { blockAt: site.get.bind(site) };
  for (const [x, z] of around(-36, 14, 5)) {
    const state = site.get(x, GROUND + 1, z);
    if (pathOf(state) === 'spruce_fence')
      site.set(x, GROUND + 1, z, connectedState(source, blockPos(x, GROUND + 1, z), state));
  }
}
