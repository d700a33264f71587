// What a block is made of, whatever its shape.
import { pathOf, type BlockState } from '../blocks/block-state.ts';
import { anyWoodOf, colourByName, DIRT, GRASS, WATER, woodOf } from './colours.ts';
import type { Quad } from './model.ts';
import type { Pattern } from './patterns.ts';

export interface Surface extends Partial<Pick<Quad, 'alpha' | 'medium' | 'glows'>> {
  readonly pattern: Pattern;
  readonly tint: number;
}

export interface Surfaces {
  readonly side: Surface;
  /** The ends of a log, or the top of turf. */
  readonly top: Surface;
  readonly bottom: Surface;
}

export const WATER_SURFACE: Surface = {
  pattern: 'water',
  tint: WATER,
  alpha: 'translucent',
  medium: 'water',
};

/** The first that matches wins. */
const PATTERN_RULES: readonly (readonly [RegExp, Pattern])[] = [
  [/glass|^(frosted_)?ice$|slime_block|honey_block|nether_portal/, 'glass'],
  [/glowstone|lantern|shroomlight|froglight|lava$|magma|beacon/, 'glow'],
  [/coal_ore$/, 'coalOre'],
  [/copper_ore$/, 'copperOre'],
  [/gold_ore$/, 'goldOre'],
  [/redstone_ore$/, 'redstoneOre'],
  [/lapis_ore$/, 'lapisOre'],
  [/diamond_ore$/, 'diamondOre'],
  [/emerald_ore$/, 'emeraldOre'],
  [/_ore$/, 'ore'],
  [/grate|spawner|scaffolding|^mangrove_roots/, 'grate'],
  [/door$/, 'panel'],
  [/bookshelf/, 'books'],
  [/mossy.*brick/, 'mossyBricks'],
  [/mossy/, 'mossyCobbles'],
  [/cracked/, 'crackedBricks'],
  [/chiseled|glazed|target/, 'chiseled'],
  [/^brick/, 'bricks'],
  [/tile|(nether|mud|deepslate|resin)_brick|purpur|cut_copper/, 'tiles'],
  [/brick/, 'stoneBricks'],
  [/cobble|^blackstone|furnace|dispenser|dropper|piston/, 'cobbles'],
  [/polished|smooth_stone|cut_|(iron|gold|diamond|emerald|lapis|netherite|copper)_block/, 'polished'],
  [/sandstone|hay_|dripstone|basalt/, 'strata'],
  [/chest|barrel|table|composter|note_block|jukebox|loom/, 'crate'],
  [/wool|carpet|bed$|banner/, 'cloth'],
  [/concrete$|terracotta|quartz|smooth|snow|iron|bars|chain/, 'plain'],
  [/gravel|bedrock|granite|diorite|netherrack|coarse|podzol|soul_|nylium|raw_|_coral_block/, 'speckled'],
  [/^(stone|deepslate)/, 'stone'],
];

export function surfacesOf(state: BlockState): Surfaces {
  const path = pathOf(state);
  if (path === 'grass_block') {
    return {
      side: { pattern: 'turfSide', tint: DIRT },
      top: { pattern: 'rough', tint: state.includes('snowy=true') ? colourByName('snow') : GRASS },
      bottom: { pattern: 'rough', tint: DIRT },
    };
  }
  if (/^(podzol|mycelium|dirt_path|grass_path|\w+_nylium)$/.test(path)) {
    const soil = surfaceOf(path.endsWith('nylium') ? 'netherrack' : 'dirt');
    return { side: soil, top: surfaceOf(path), bottom: soil };
  }
  if (path === 'bookshelf') {
    return { side: surfaceOf(path), top: surfaceOf('oak_planks'), bottom: surfaceOf('oak_planks') };
  }
  if (/_(log|wood|hyphae)$|(crimson|warped)_stem$|bamboo_block/.test(path)) {
    const [planks, bark] = anyWoodOf(path);
    const side: Surface = path.includes('stripped')
      ? { pattern: 'stripped', tint: planks }
      : { pattern: path.includes('birch') ? 'birchBark' : 'bark', tint: bark };
    const end: Surface = /_(wood|hyphae)$/.test(path) ? side : { pattern: 'rings', tint: planks };
    return { side, top: end, bottom: end };
  }
  const all = surfaceOf(path);
  return { side: all, top: all, bottom: all };
}

function surfaceOf(path: string): Surface {
  if (path === 'water' || path === 'bubble_column') return WATER_SURFACE;
  if (/leaves$|sapling$/.test(path)) return { pattern: 'leaves', tint: anyWoodOf(path)[2] };
  if (path.endsWith('planks')) return { pattern: 'planks', tint: anyWoodOf(path)[0] };
  const pattern = PATTERN_RULES.find(([rule]) => rule.test(path))?.[1] ?? (woodOf(path) ? 'planks' : 'rough');
  const tint = colourByName(path);
  if (pattern === 'glass') return { pattern, tint, alpha: 'translucent', medium: path };
  return { pattern, tint, alpha: pattern === 'grate' ? 'cutout' : 'opaque', glows: pattern === 'glow' };
}
