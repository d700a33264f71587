import { isKnown, type Cell } from './block-source.ts';
import { nameOf, type BlockState } from './block-state.ts';

/** The game's `#minecraft:replaceable` tag, with the names that its blocks have had. */
const REPLACEABLE = new Set(
  `air cave_air void_air structure_void light water lava bubble_column fire soul_fire snow
  grass short_grass tall_grass short_dry_grass tall_dry_grass fern large_fern bush dead_bush leaf_litter
  seagrass tall_seagrass vine glow_lichen resin_clump hanging_roots crimson_roots warped_roots nether_sprouts`
    .split(/\s+/)
    .map((path) => `minecraft:${path}`),
);

/** Whether a block that is placed here simply takes the cell. Flowers and torches do not give way. */
export function isReplaceable(state: BlockState): boolean {
  return REPLACEABLE.has(nameOf(state));
}

/** Known to hold a block that does not give way, so a gate that arrives here jams. */
export function isObstacle(cell: Cell): cell is BlockState {
  return isKnown(cell) && !isReplaceable(cell);
}
