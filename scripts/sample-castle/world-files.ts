// The site as the files of a saved world.
import { gzipSync } from 'node:zlib';
import { AIR } from '../../src/core/blocks/block-state.ts';
import type { Section } from '../../src/core/blocks/chunk.ts';
import { buildRegion, type ChunkNbt } from '../../src/main/anvil/region-builder.ts';
import { blockStatesOf } from '../../src/main/anvil/section-writer.ts';
import { tag, writeNbt, type Compound, type Tag } from '../../src/main/nbt/nbt.ts';
import { SAMPLE_SPAWN } from './gates.ts';
import { around, BOTTOM, GAME, REACH, TOP, type Site } from './site.ts';

const SAVED_AT = Date.UTC(2024, 5, 13);
const [LOWEST_SECTION, SECTIONS] = [-4, 24];
const CHUNK_REACH = REACH / 16;
const ANVIL_VERSION = 19133;
const CREATIVE = 1;
const FACING_NORTH = 180;

/** By their paths in the world's folder. */
export function worldFiles(site: Site, name: string = 'Sample castle'): Map<string, Buffer> {
  const files = new Map<string, Buffer>([
    ['level.dat', gzipSync(writeNbt({ Data: tag.compound(level(name)) }))],
  ]);
  const chunks = [...around(0, 0, CHUNK_REACH)]
    .filter(([x, z]) => Math.max(x, z) < CHUNK_REACH)
    .map(([x, z]) => chunkOf(site, x, z));
  const pathOf = ({ x, z }: ChunkNbt): string => `region/r.${x >> 5}.${z >> 5}.mca`;
  for (const path of new Set(chunks.map(pathOf))) {
    const own = chunks.filter((chunk) => pathOf(chunk) === path);
    files.set(path, buildRegion(own, { timestamp: SAVED_AT / 1000 }).bytes);
  }
  return files;
}

/** With no light and no height maps, both of which the game works out when it loads the chunk. */
function chunkOf(site: Site, x: number, z: number): ChunkNbt {
  const blocksAt = (y: number): Section =>
    y * 16 >= BOTTOM && y * 16 <= TOP
      ? site.section(x, y, z)
      : { y, palette: [y * 16 < BOTTOM ? 'minecraft:stone' : AIR], indices: null };
  const sections = Array.from({ length: SECTIONS }, (_, index) => ({
    Y: tag.byte(LOWEST_SECTION + index),
    block_states: tag.compound(blockStatesOf(blocksAt(LOWEST_SECTION + index), GAME.dataVersion)),
    biomes: tag.compound({ palette: tag.list('string', ['minecraft:plains']) }),
  }));
  const nbt = writeNbt({
    DataVersion: tag.int(GAME.dataVersion),
    xPos: tag.int(x),
    yPos: tag.int(LOWEST_SECTION),
    zPos: tag.int(z),
    Status: tag.string('minecraft:full'),
    LastUpdate: tag.long(0n),
    InhabitedTime: tag.long(0n),
    isLightOn: tag.byte(0),
    sections: tag.list('compound', sections),
    block_entities: tag.list('compound', []),
  });
  return { x, z, nbt };
}

function level(name: string): Compound {
  return {
    LevelName: tag.string(name),
    DataVersion: tag.int(GAME.dataVersion),
    Version: tag.compound({
      Id: tag.int(GAME.dataVersion),
      Name: tag.string(GAME.name),
      Series: tag.string('main'),
      Snapshot: tag.byte(0),
    }),
    version: tag.int(ANVIL_VERSION),
    initialized: tag.byte(1),
    allowCommands: tag.byte(1),
    GameType: tag.int(CREATIVE),
    LastPlayed: tag.long(BigInt(SAVED_AT)),
    DayTime: tag.long(6000n),
    SpawnX: tag.int(SAMPLE_SPAWN[0]),
    SpawnY: tag.int(SAMPLE_SPAWN[1]),
    SpawnZ: tag.int(SAMPLE_SPAWN[2]),
    SpawnAngle: tag.float(FACING_NORTH),
    WorldGenSettings: tag.compound({
      seed: tag.long(0n),
      generate_features: tag.byte(0),
      dimensions: tag.compound({ 'minecraft:overworld': openSea() }),
    }),
  };
}

/** What the game generates around the island. */
function openSea(): Tag {
  const layers = Object.entries({ stone: 121, sand: 1, water: 5 }).map(([block, height]) => ({
    block: tag.string(`minecraft:${block}`),
    height: tag.int(height),
  }));
  return tag.compound({
    type: tag.string('minecraft:overworld'),
    generator: tag.compound({
      type: tag.string('minecraft:flat'),
      settings: tag.compound({ biome: tag.string('minecraft:plains'), layers: tag.list('compound', layers) }),
    }),
  });
}
