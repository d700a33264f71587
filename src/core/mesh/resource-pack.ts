// What a stack of resource packs says about blocks, once its files are read and its models' parents followed.
import type { BlockName } from '../blocks/block-state.ts';
import type { Vec3 } from '../blocks/position.ts';
import type { FACES, Quad, TextureSet } from './model.ts';

/** `minecraft:block/stone` */
export type ResourceId = string;

export type Condition =
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] }
  | { readonly property: string; readonly values: readonly string[]; readonly isNegated: boolean };

/** A model, and the states in which it is drawn. */
export interface ModelUse {
  readonly when: Condition;
  readonly model: ResourceId;
  /** Clockwise degrees about x, then y, then z. */
  readonly turn: Vec3;
  /** The texture stays upright as the model turns. */
  readonly uvlock: boolean;
}

export interface BlockModels {
  /** Every use that matches is drawn, and not just the first. */
  readonly isMultipart: boolean;
  readonly uses: readonly ModelUse[];
}

/** As in the game's files, in sixteenths. */
export interface ElementFace {
  /** A key of the model's `textures`. */
  readonly texture: string;
  readonly uv?: readonly [u0: number, v0: number, u1: number, v1: number];
  readonly rotation?: number;
  readonly tintindex?: number;
}

export interface ModelElement {
  readonly from: Vec3;
  readonly to: Vec3;
  /** Anticlockwise degrees about x, then y, then z. */
  readonly rotation?: { readonly origin: Vec3; readonly degrees: Vec3; readonly rescale: boolean };
  readonly faces: Partial<Record<(typeof FACES)[number], ElementFace>>;
}

export interface Model {
  readonly elements: readonly ModelElement[];
  readonly textures: ReadonlyMap<string, ResourceId>;
}

export type PackTexture = Pick<Quad, 'texture' | 'alpha'>;

export interface PackAssets {
  readonly blocks: ReadonlyMap<BlockName, BlockModels>;
  readonly models: ReadonlyMap<ResourceId, Model>;
  readonly textures: ReadonlyMap<ResourceId, PackTexture>;
  readonly textureSet: TextureSet;
}

export interface PacksRead {
  /** Null where no pack could be used. */
  readonly assets: PackAssets | null;
  /** By path, why a pack was left out. It completes "… cannot be used: ". */
  readonly refused: ReadonlyMap<string, string>;
  /** Each single file that could not be read, and why. */
  readonly skipped: readonly string[];
}

export const WATER_TEXTURE = 'minecraft:block/water_still';

/**
 * The textures that a block with no model would have by the game's habits of naming, the likeliest first.
 * Most packs hold only textures, and this lets them show with no client jar under them.
 */
export function likelyTextures(name: BlockName, face: 'top' | 'side' | 'bottom'): ResourceId[] {
  const [namespace, path = ''] = name.split(':');
  const stuff = path.replace(/_(stairs|slab|wall|fence|fence_gate|button|pressure_plate|pane)$/, '');
  const cutFrom = stuff === path ? [path] : [`${stuff}_planks`, stuff, `${stuff}s`, `${stuff}_block`];
  const endings = { top: ['_top', ''], side: ['_side', ''], bottom: ['_bottom', '_top', ''] }[face];
  return cutFrom.flatMap((each) => [...endings, '_still'].map((end) => `${namespace}:block/${each}${end}`));
}
