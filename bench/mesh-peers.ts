// Three meshers over the same blocks and the same models, which come with prismarine-viewer.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as deepslate from 'deepslate';
import { isKnown, type BlockSource } from '../src/core/blocks/block-source.ts';
import {
  isAir,
  nameOf,
  pathOf,
  propertiesOf,
  type BlockState,
  type PlacedBlock,
} from '../src/core/blocks/block-state.ts';
import { cellsOf, grow } from '../src/core/blocks/box.ts';
import { add, scale, type BlockPos, type Vec3 } from '../src/core/blocks/position.ts';
import { withDefaults } from '../src/core/blocks/registry.ts';
import { stateInVersion } from '../src/core/blocks/state-in-version.ts';
import { Mesher } from '../src/core/mesh/mesher.ts';
import { ModelTable } from '../src/core/mesh/model-table.ts';
import { ALL_FACES, type ModelSet } from '../src/core/mesh/model.ts';
import { packModels } from '../src/core/mesh/pack-models.ts';
import { padSection } from '../src/core/mesh/padded-section.ts';
import { quadCount } from '../src/core/mesh/quad-buffer.ts';
import type { Terrain } from '../src/core/mesh/terrain.ts';
import { readPacks } from '../src/main/packs/read-packs.ts';
import { scratchFolder } from './measure.ts';

const [VERSION, DATA_VERSION] = ['1.21.4', 4189];
const VIEWER = join(import.meta.dirname, 'node_modules/prismarine-viewer');
const ASSETS = join(VIEWER, 'public/textures', VERSION);
const fromViewer = createRequire(join(VIEWER, 'index.js'));
const readJson = (path: string): Record<string, unknown> => JSON.parse(readFileSync(path, 'utf8'));
const [STATES, MODELS] = ['blocks_states', 'blocks_models'].map((name) =>
  readJson(join(ASSETS, `${name}.json`)),
);

/** Meshes a section, counted in sections, into vertex arrays, and says how many quads it made. */
export type MeshSection = (at: Vec3) => number;

export function gameModels(): ModelSet {
  const pack = scratchFolder();
  const assets = join(pack, 'assets/minecraft');
  for (const [folder, files] of Object.entries({ blockstates: STATES, 'models/block': MODELS })) {
    mkdirSync(join(assets, folder), { recursive: true });
    for (const [name, json] of Object.entries(files))
      writeFileSync(join(assets, folder, `${name}.json`), JSON.stringify(json));
  }
  cpSync(join(ASSETS, 'blocks'), join(assets, 'textures/block'), { recursive: true });
  return packModels(readPacks([pack]).assets!);
}

/** Both halves of our work: padding on the window's thread, and meshing in the worker. */
export function ourMesher(terrain: Terrain, models: ModelSet): MeshSection {
  const [table, mesher] = [new ModelTable(models), new Mesher()];
  return (at) => {
    const ids = padSection(at, terrain.sectionAt, table);
    mesher.learn(table.list.slice(mesher.modelCount));
    const { solid, translucent } = mesher.mesh(ids);
    return quadCount(solid) + quadCount(translucent);
  };
}

function blocksOf(source: BlockSource, at: Vec3, margin: number): PlacedBlock[] {
  const min = scale(at, 16) as BlockPos;
  return [...cellsOf(grow({ min, max: add(min, [15, 15, 15]) }, margin))].flatMap((pos) => {
    const cell = source.blockAt(...pos);
    const state = isKnown(cell) && !isAir(cell) && stateInVersion(cell, DATA_VERSION);
    return state ? [{ pos, state: withDefaults(state, DATA_VERSION) }] : [];
  });
}

function remembered<T>(make: (state: BlockState) => T): (state: BlockState) => T {
  const made = new Map<BlockState, T>();
  return (state) => made.get(state) ?? made.set(state, make(state)).get(state)!;
}

export function viewerMesher(source: BlockSource, sections: readonly Vec3[]): MeshSection {
  const { getSectionGeometry } = fromViewer('./viewer/lib/models.js');
  const world = new (fromViewer('./viewer/lib/world.js').World)(VERSION);
  const Block = fromViewer('prismarine-block')(VERSION);
  const idOf = remembered((state) => Block.fromProperties(pathOf(state), propertiesOf(state), 0).stateId);
  for (const {
    pos: [x, y, z],
    state,
  } of sections.flatMap((at) => blocksOf(source, at, 1))) {
    const column = (world.columns[`${x & ~15},${z & ~15}`] ??= new world.Chunk());
    column.setBlockStateId({ x: x & 15, y, z: z & 15 }, idOf(state));
  }
  const states = readJson(join(VIEWER, 'public/blocksStates', `${VERSION}.json`));
  return (at) => getSectionGeometry(...scale(at, 16), world, states).positions.length / 12;
}

/** It is given one section at a time, with its neighbours to cull against, and its uploads go nowhere. */
export function deepslateMesher(
  source: BlockSource,
  sections: readonly Vec3[],
  models: ModelSet,
): MeshSection {
  const resources = deepslateResources(models);
  const gl = new Proxy({}, { get: () => () => ({}) }) as WebGLRenderingContext;
  const stateOf = remembered((state) => new deepslate.BlockState(nameOf(state), { ...propertiesOf(state) }));
  const builders = new Map(
    sections.map((at) => {
      const placed = (margin: number): deepslate.PlacedBlock[] =>
        blocksOf(source, at, margin).map(({ pos, state }) => ({
          pos: [...add(pos, scale(at, -16))],
          state: stateOf(state),
        }));
      const indexOf = (pos: Vec3): number => (pos[0] + 1) * 324 + (pos[1] + 1) * 18 + pos[2] + 1;
      const [blocks, around] = [placed(0), new Array(18 ** 3).fill(null)];
      for (const block of placed(1)) around[indexOf(block.pos)] = block;
      const structure = {
        getSize: () => [16, 16, 16],
        getBlocks: () => blocks,
        getBlock: (pos: Vec3) => around[indexOf(pos)],
      };
      return [at, new deepslate.ChunkBuilder(gl, structure as deepslate.StructureProvider, resources)];
    }),
  );
  return (at) => {
    const builder = builders.get(at)!;
    builder.updateStructureBuffers();
    return builder.getMeshes().reduce((sum, { quads }) => sum + quads.length, 0);
  };
}

function deepslateResources(models: ModelSet): deepslate.Resources {
  const byPath = <T>(files: object, make: (json: never) => T, folder: string = ''): Map<string, T> =>
    new Map(Object.entries(files).map(([name, json]) => [folder + name, make(json as never)]));
  const definitions = byPath(STATES, deepslate.BlockDefinition.fromJson);
  const theirModels = byPath(MODELS, deepslate.BlockModel.fromJson, 'block/');
  const flagsOf = remembered((name) => {
    const { covers, medium } = models.modelOf(name);
    return { opaque: covers === ALL_FACES, self_culling: medium !== undefined };
  });
  const resources = {
    getBlockDefinition: ({ path }) => definitions.get(path) ?? null,
    getBlockModel: ({ path }) => theirModels.get(path) ?? null,
    getBlockFlags: (id) => flagsOf(id.toString() as BlockState),
    getTextureUV: () => [0, 0, 1, 1],
    getBlockProperties: () => null,
    getDefaultBlockProperties: () => null,
  } as Partial<deepslate.Resources> as deepslate.Resources;
  for (const model of theirModels.values()) model.flatten(resources);
  return resources;
}
