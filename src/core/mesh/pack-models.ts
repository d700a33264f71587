// The models of the user's packs, with our own for whatever they lack.
import { isKnown, type Cell } from '../blocks/block-source.ts';
import {
  isAir,
  nameOf,
  pathOf,
  propertiesOf,
  type BlockState,
  type Properties,
} from '../blocks/block-state.ts';
import { withDefaults } from '../blocks/registry.ts';
import { spellingsOf } from '../blocks/state-in-version.ts';
import { modelQuads } from './elements.ts';
import { FACES, modelFrom, type BlockModel, type ModelSet, type Quad } from './model.ts';
import { ownModelOf, waterIn } from './own-models.ts';
import {
  likelyTextures,
  WATER_TEXTURE,
  type Condition,
  type ModelUse,
  type PackAssets,
} from './resource-pack.ts';
import { surfacesOf } from './surfaces.ts';

const WHITE = 0xffffff;

/** The game colours these by biome, and we as in the plains. The first that matches wins. */
const TINTS: readonly (readonly [RegExp, number])[] = [
  [
    /^(cherry|pale_oak|(flowering_)?azalea)_leaves$|^(lava|powder_snow)_cauldron$|^bamboo$|^stonecutter$/,
    WHITE,
  ],
  [/^birch_leaves$/, 0x80a755],
  [/^spruce_leaves$/, 0x619961],
  [/leaves$|^vine$/, 0x77ab2f],
  [/^lily_pad$/, 0x208030],
  [/^leaf_litter$/, 0xa37546],
  [/^redstone_wire$/, 0xb01000],
  [/^water$|cauldron$/, 0x3f76e4],
  [/grass|fern$|^bush$|^sugar_cane$|_stem$|^pink_petals$|^wildflowers$/, 0x91bd59],
];

/** No face is drawn between two of the same. */
const JOINS_ITS_LIKE = /glass|ice$|slime_block|honey_block|grate$/;

export function packModels(assets: PackAssets): ModelSet {
  return { textures: assets.textureSet, modelOf: (cell) => packModelOf(cell, assets) };
}

function packModelOf(cell: Cell, assets: PackAssets): BlockModel {
  if (!isKnown(cell) || isAir(cell)) return ownModelOf(cell);
  const modelled = spellingsOf(withDefaults(cell))
    .map((state) => modelledQuads(state, assets))
    .find((quads) => quads.length > 0);
  const water = assets.textures.get(WATER_TEXTURE);
  const quads = modelled ? [...waterIn(cell), ...modelled] : retextured(cell, assets);
  return modelFrom(
    quads.map((quad) =>
      quad.medium === 'water' && water ? { ...quad, ...water, tint: tintOf('water') } : quad,
    ),
  );
}

/** None where a model or a texture is missing, or where the game draws the block by code, as it does a chest. */
function modelledQuads(state: BlockState, assets: PackAssets): Quad[] {
  const path = pathOf(state);
  const { glows } = surfacesOf(state).side;
  const quads: Quad[] = [];
  for (const use of usesOf(state, assets)) {
    const definition = assets.models.get(use.model);
    if (!definition) return [];
    for (const { source, ...shape } of modelQuads(definition.elements, use)) {
      const texture = assets.textures.get(definition.textures.get(source.texture) ?? '');
      if (!texture) return [];
      const tint = (source.tintindex ?? -1) < 0 ? WHITE : tintOf(path);
      quads.push({ ...shape, ...texture, tint, glows, medium: mediumOf(path) });
    }
  }
  return quads;
}

function usesOf(state: BlockState, { blocks }: PackAssets): ModelUse[] {
  const { uses = [], isMultipart = false } = blocks.get(nameOf(state)) ?? {};
  const properties = propertiesOf(state);
  return uses.filter(({ when }) => holds(when, properties)).slice(0, isMultipart ? undefined : 1);
}

function holds(condition: Condition, properties: Properties): boolean {
  if ('all' in condition) return condition.all.every((each) => holds(each, properties));
  if ('any' in condition) return condition.any.some((each) => holds(each, properties));
  return condition.values.includes(properties[condition.property] ?? '') !== condition.isNegated;
}

/** Our shape in the pack's textures. Only plain building shapes: a torch's texture fits no model but its own. */
function retextured(state: BlockState, { textures }: PackAssets): readonly Quad[] {
  const { quads } = ownModelOf(state);
  const path = pathOf(state);
  const isCube = quads.filter(({ culls, medium }) => culls && medium !== 'water').length === FACES.length;
  if (!isCube && !/_(stairs|slab|wall|fence|fence_gate|pane)$/.test(path)) return quads;
  const { axis = 'y' } = propertiesOf(state);
  const ends = axis === 'x' ? ['east', 'west'] : axis === 'z' ? ['south', 'north'] : ['up', 'down'];
  return quads.map((quad) => {
    const end = ends.indexOf(FACES[quad.face] ?? '');
    const texture = likelyTextures(nameOf(state), end < 0 ? 'side' : end === 0 ? 'top' : 'bottom')
      .map((id) => textures.get(id))
      .find(Boolean);
    if (!texture || quad.medium === 'water') return quad;
    const isTinted = path.endsWith('leaves') || (path === 'grass_block' && end >= 0);
    return { ...quad, ...texture, tint: isTinted ? tintOf(path) : WHITE, medium: mediumOf(path) };
  });
}

function tintOf(path: string): number {
  return TINTS.find(([rule]) => rule.test(path))?.[1] ?? WHITE;
}

function mediumOf(path: string): string | undefined {
  return JOINS_ITS_LIKE.test(path) ? path : undefined;
}
