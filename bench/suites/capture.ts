import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { retry } from 'es-toolkit';
import { SAMPLE_CASTLE, SAMPLE_GATES } from '../../scripts/sample-castle/gates.ts';
import { AIR } from '../../src/core/blocks/block-state.ts';
import { ChunkStore } from '../../src/core/blocks/chunk-store.ts';
import { SECTION_VOLUME } from '../../src/core/blocks/chunk.ts';
import { OVERWORLD } from '../../src/core/blocks/source-info.ts';
import { inferCapture } from '../../src/core/capture/infer/infer.ts';
import { runScan } from '../../src/core/capture/scan/run-scan.ts';
import { captureSchema } from '../../src/core/gate/scan.ts';
import { mapTiles } from '../../src/main/search/map-tiles.ts';
import { searchGates } from '../../src/main/search/search-gates.ts';
import { openSource } from '../../src/main/sources/open-source.ts';
import { homePath } from '../../src/main/storage/home.ts';
import { fasterThan, measure, underLimit, withinCostOf, type Row, type Work } from '../measure.ts';
import { fullRegionWorld, worldOfRegions } from '../terrain.ts';

const FRAME = 1000 / 60;
/** Of about 2 GB. */
const LARGE_WORLD_REGIONS = 256;
const SHARED_REGIONS = 96;

/** Fills a wall of planks, one block thick. */
function fillOf(width: number, height: number): () => void {
  const wall = new ChunkStore({
    load(x, z) {
      const sections = Array.from({ length: 24 }, (_, y) => ({
        y,
        palette: [AIR, 'minecraft:oak_planks' as const],
        indices: Uint16Array.from({ length: SECTION_VOLUME }, (_, cell) =>
          Number(
            x >= 0 &&
              x * 16 + (cell & 15) < width &&
              y * 16 + (cell >> 8) < height &&
              z === 0 &&
              ((cell >> 4) & 15) === 8,
          ),
        ),
      }));
      return { x, z, status: 'ready', dataVersion: null, minY: 0, maxY: 383, sections, blockEntities: [] };
    },
  });
  const scan = {
    mode: 'flood',
    seeds: [[0, 0, 8]],
    only: ['oak_planks'],
    maxBlocks: width * height,
    maxRadius: 1000,
  };
  const capture = captureSchema.parse({ scan });
  return () => {
    if (runScan(wall, capture).blocks.length !== width * height) throw new Error('The fill missed blocks.');
  };
}

function uncached(run: () => unknown): Work {
  return { before: () => rmSync(homePath('cache'), { recursive: true, force: true }), run };
}

async function fills(): Promise<Row[]> {
  const castle = openSource(SAMPLE_CASTLE).blocks();
  const small = await measure(
    { fill: fillOf(25, 20), click: () => inferCapture(castle, SAMPLE_GATES.thinDrawbridge.click) },
    { rounds: 101, warmUps: 20 },
  );
  const large = await measure({ fill: fillOf(400, 250) });
  return [
    underLimit('Flood fill of 500 blocks', small.fill, 2),
    underLimit('Flood fill of 100,000 blocks', large.fill, 200),
    underLimit('One click on a 45° drawbridge', small.click, FRAME),
  ];
}

async function walks(): Promise<Row[]> {
  const world = fullRegionWorld();
  const times = await measure(
    {
      read() {
        const source = openSource(world);
        for (const { x, z } of source.listChunks(OVERWORLD, 0, 0)) source.readChunk(OVERWORLD, x, z);
      },
      find: uncached(() => Array.fromAsync(searchGates(openSource(world)))),
      map: uncached(() => Array.fromAsync(mapTiles(openSource(world)))),
    },
    { rounds: 5, warmUps: 1 },
  );
  return [
    withinCostOf('Finding gates in 1,024 chunks', times.find, 'Reading them', times.read, 1.5),
    withinCostOf('A map tile of 1,024 chunks', times.map, 'Reading them', times.read, 2),
  ];
}

/** The cores that this process may use, or none where it cannot be kept to some of them. */
function allowedCores(): number[] {
  const { stdout } = spawnSync('taskset', ['-p', String(process.pid)], { encoding: 'utf8' });
  const mask = BigInt(`0x${/: ([\da-f]+)$/m.exec(stdout ?? '')?.[1] ?? 0}`);
  return [...mask.toString(2)].reverse().flatMap((bit, core) => (bit === '1' ? [core] : []));
}

/** `taskset` fails if a helper thread ends while it goes through them. */
async function keepTo(cores: readonly number[]): Promise<void> {
  if (cores.length > 0)
    await retry(async () => execFileSync('taskset', ['-acp', cores.join(), String(process.pid)]), 3);
}

/** Starting the helper is part of the time. Without `taskset`, one thread still collects its garbage on other cores. */
async function cores(): Promise<Row[]> {
  const world = worldOfRegions(SHARED_REGIONS);
  const allowed = allowedCores();
  const find = (threads: number): Work =>
    uncached(async () => {
      await keepTo(allowed.slice(0, threads));
      return Array.fromAsync(searchGates(openSource(world), { threads }));
    });
  const times = await measure({ one: find(1), two: find(2) }, { rounds: 3, warmUps: 0 });
  await keepTo(allowed);
  const unit = allowed.length > 0 ? 'core' : 'thread';
  const work = `Finding gates in ${SHARED_REGIONS} regions, two ${unit}s`;
  return [fasterThan(work, times.two, `One ${unit}`, times.one, 1.7)];
}

/** The search starts in full terrain, in the region beside the sample castle's. */
async function firstResults(): Promise<Row[]> {
  const world = worldOfRegions(LARGE_WORLD_REGIONS);
  cpSync(join(SAMPLE_CASTLE, 'region', 'r.-1.0.mca'), join(world, 'region', 'r.-1.0.mca'));
  const from = [100, 64, 30] as const;
  const times = await measure(
    {
      tile: uncached(() => mapTiles(openSource(world), { from }).next()),
      gate: uncached(async () => {
        for await (const { gates } of searchGates(openSource(world), { from })) if (gates.length > 0) return;
        throw new Error('The search found no gate.');
      }),
    },
    { rounds: 3, warmUps: 0 },
  );
  const where = `in a world of ${LARGE_WORLD_REGIONS} regions, uncached`;
  return [
    underLimit(`First map tile ${where}`, times.tile, 2000),
    underLimit(`First gate, in the next region, ${where}`, times.gate, 5000),
  ];
}

export async function run(): Promise<Row[]> {
  return [...(await fills()), ...(await walks()), ...(await cores()), ...(await firstResults())];
}
