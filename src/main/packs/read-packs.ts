// Block models and textures from the user's client jar and resource packs. Start at `readPacks`, which reads
// what a stack of packs (pack-stack.ts) says about blocks. client-jars.ts finds the installed copies of the
// game.
import { messageOf } from '../../core/base/errors.ts';
import type { BlockName } from '../../core/blocks/block-state.ts';
import { vanillaBlocks } from '../../core/blocks/registry.ts';
import { PATTERN_COUNT, patternTextures } from '../../core/mesh/patterns.ts';
import {
  likelyTextures,
  WATER_TEXTURE,
  type BlockModels,
  type Model,
  type PackAssets,
  type PacksRead,
  type PackTexture,
  type ResourceId,
} from '../../core/mesh/resource-pack.ts';
import { MAX_LAYERS } from './limits.ts';
import { blockstateSchema, modelSchema, parseJson, resourceId, type ModelFile } from './model-files.ts';
import { blocksIn, openPack, type Pack } from './pack-files.ts';
import { PackStack, PackTooLarge } from './pack-stack.ts';
import { alphaOf, closeHoles, decodeTexture, resample, type Square } from './textures.ts';

/** Parents and texture names are followed this far, so that a loop of them ends. */
const MOST_LINKS = 32;

/** The first pack wins. One that cannot be used is left out, and the result says why. */
export function readPacks(paths: readonly string[]): PacksRead {
  const refused = new Map<string, string>();
  const packs: Pack[] = [];
  for (const path of paths) {
    try {
      packs.push(openPack(path));
    } catch (error) {
      refused.set(path, messageOf(error));
    }
  }
  while (packs.length > 0) {
    const stack = new PackStack(packs);
    try {
      return { assets: readAssets(stack), refused, skipped: stack.skipped };
    } catch (error) {
      if (!(error instanceof PackTooLarge)) throw error;
      refused.set(error.pack.path, error.message);
      packs.splice(packs.indexOf(error.pack), 1);
    }
  }
  return { assets: null, refused, skipped: [] };
}

function readAssets(stack: PackStack): PackAssets {
  const blocks = new Map<BlockName, BlockModels>();
  for (const name of new Set(stack.packs.flatMap(blocksIn))) {
    const block = stack.read('blockstates', name, (bytes) => parseJson(bytes, blockstateSchema));
    if (block) blocks.set(name as BlockName, block);
  }
  const models = readModels(
    stack,
    [...blocks.values()].flatMap(({ uses }) => uses.map(({ model }) => model)),
  );
  const isModelled = (name: BlockName): boolean =>
    blocks.get(name)?.uses.every(({ model }) => models.has(model)) ?? false;
  const wanted = [
    WATER_TEXTURE,
    ...[...models.values()].flatMap(({ textures }) => [...textures.values()]),
    ...[...vanillaBlocks(), ...blocks.keys()]
      .filter((name) => !isModelled(name))
      .flatMap((name) => (['top', 'side', 'bottom'] as const).flatMap((face) => likelyTextures(name, face))),
  ];
  return { blocks, models, ...readTextures(stack, new Set(wanted)) };
}

/** A model with no elements is left out. Those of one parent share its elements. */
function readModels(stack: PackStack, ids: readonly ResourceId[]): Map<ResourceId, Model> {
  const files = new Map<ResourceId, ModelFile | undefined>();
  const fileOf = (id: ResourceId | undefined): ModelFile | undefined => {
    if (id && !files.has(id))
      files.set(
        id,
        stack.read('models', id, (bytes) => parseJson(bytes, modelSchema)),
      );
    return id ? files.get(id) : undefined;
  };
  const models = new Map<ResourceId, Model>();
  for (const id of new Set(ids)) {
    const lineage: ModelFile[] = [];
    for (let file = fileOf(id); file && lineage.length < MOST_LINKS; file = fileOf(file.parent))
      lineage.push(file);
    const elements = lineage.find((file) => file.elements)?.elements;
    if (!elements) continue;
    const named = new Map(lineage.toReversed().flatMap(({ textures }) => Object.entries(textures)));
    const used = elements.flatMap(({ faces }) => Object.values(faces).map(({ texture }) => texture));
    models.set(id, { elements, textures: new Map(used.map((name) => [name, textureNamed(name, named)])) });
  }
  return models;
}

function textureNamed(name: string, named: ReadonlyMap<string, string>): ResourceId {
  let link = `#${name}`;
  for (let links = 0; link.startsWith('#') && links < MOST_LINKS; links++)
    link = named.get(link.slice(1)) ?? '';
  return resourceId(link);
}

function readTextures(
  stack: PackStack,
  ids: Iterable<ResourceId>,
): Pick<PackAssets, 'textures' | 'textureSet'> {
  const own = patternTextures();
  const squares: Square[] = own.layers.map((pixels) => ({ size: own.size, pixels }));
  const textures = new Map<ResourceId, PackTexture>();
  for (const id of stack.findTextures(ids, MAX_LAYERS - PATTERN_COUNT)) {
    const decoded = stack.read('textures', id, decodeTexture);
    if (!decoded) continue;
    const square = id.endsWith('_leaves') ? closeHoles(decoded) : decoded;
    textures.set(id, { texture: squares.push(square) - 1, alpha: alphaOf(square.pixels) });
  }
  const largest = Math.max(...squares.map(({ size }) => size));
  const layers = squares.map(({ size, pixels }) =>
    size === largest ? pixels : resample(pixels, size, size, largest),
  );
  return { textures, textureSet: { size: largest, layers } };
}
