// Fill, replace and a mix over real terrain: the engine beside its peers, and then the whole of it in the window.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Brush, BuildingTool, Schematic, Shape } from 'nucleation';
import type { App } from '../../e2e/app.ts';
import { grow, volumeOf, type Box } from '../../src/core/blocks/box.ts';
import { blockPos } from '../../src/core/blocks/position.ts';
import { OVERWORLD } from '../../src/core/blocks/source-info.ts';
import { countCells } from '../../src/core/edit/changes.ts';
import { parseMask } from '../../src/core/edit/mask.ts';
import { operate } from '../../src/core/edit/operation.ts';
import { Overlay } from '../../src/core/edit/overlay.ts';
import { parsePattern } from '../../src/core/edit/pattern.ts';
import { storeOf } from '../../src/core/edit/session.ts';
import { openSource } from '../../src/main/sources/open-source.ts';
import { chunksOf } from '../../src/renderer/state/chunk-loader.ts';
import { inWindow, LAUNCHES, longestTaskRow, memoryOf } from '../in-window.ts';
import { beside, fasterThan, measure, median, withinCostOf, type Row } from '../measure.ts';
import { TERRAIN_VERSION, worldOfRegions } from '../terrain.ts';

const providerAnvil = createRequire(import.meta.url)('prismarine-provider-anvil');

/** 256 blocks a side, and ten times as long. Both lie under the camera, which starts at 256, 256. */
const BOX: Box = { min: blockPos(128, -64, 128), max: blockPos(383, 191, 383) };
const LONG_BOX: Box = { ...BOX, max: blockPos(2687, 191, 383) };
const LONG_REGIONS = 6;
const MOST_MEGABYTES = 1.5 * 1024;

const EDITS = {
  Fill: { pattern: 'bricks', mask: '' },
  Replace: { pattern: 'bricks', mask: 'stone' },
  'A three-block mix': { pattern: '50%bricks,30%andesite,20%cobblestone', mask: '' },
};
type EditName = keyof typeof EDITS;
const NAMES = Object.keys(EDITS) as EditName[];

/** The game's numbers for the blocks. */
interface Ids {
  readonly stone: number;
  readonly bricks: number;
  readonly andesite: number;
  readonly cobblestone: number;
}

function xorshift(value: number): number {
  value ^= value << 13;
  value ^= value >>> 17;
  return value ^ (value << 5);
}

/** One of ten lots, without a division. */
function lotOf(random: number): number {
  return ((random >>> 16) * 10) >> 16;
}

/** Ten lots make the mix a look-up, which is quicker than comparing with each weight. */
function lotsOf({ bricks, andesite, cobblestone }: Ids): Uint16Array {
  return Uint16Array.from({ length: 10 }, (_, lot) => (lot < 5 ? bricks : lot < 8 ? andesite : cobblestone));
}

const BARE_LOOPS: Record<EditName, (cells: Uint16Array, ids: Ids) => void> = {
  Fill(cells, { bricks }) {
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = bricks;
  },
  Replace(cells, { stone, bricks }) {
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === stone) cells[cell] = bricks;
  },
  'A three-block mix'(cells, ids) {
    const lots = lotsOf(ids);
    for (let cell = 0, random = 1; cell < cells.length; cell++)
      cells[cell] = lots[lotOf((random = xorshift(random)))]!;
  },
};

interface Column {
  readonly registry: { readonly blocksByName: Record<string, { readonly defaultState: number }> };
  getBlockStateId(pos: object): number;
  setBlockStateId(pos: object, id: number): void;
}

function eachCell(columns: readonly Column[], visit: (column: Column, pos: object) => void): void {
  const pos = { x: 0, y: 0, z: 0 };
  for (const column of columns)
    for (pos.y = BOX.min[1]; pos.y <= BOX.max[1]; pos.y++)
      for (pos.z = 0; pos.z < 16; pos.z++) for (pos.x = 0; pos.x < 16; pos.x++) visit(column, pos);
}

const PRISMARINE: Record<EditName, (columns: Column[], ids: Ids) => void> = {
  Fill: (columns, { bricks }) => eachCell(columns, (column, pos) => column.setBlockStateId(pos, bricks)),
  Replace: (columns, { stone, bricks }) =>
    eachCell(
      columns,
      (column, pos) => column.getBlockStateId(pos) === stone && column.setBlockStateId(pos, bricks),
    ),
  'A three-block mix'(columns, ids) {
    const lots = lotsOf(ids);
    let random = 1;
    eachCell(columns, (column, pos) =>
      column.setBlockStateId(pos, lots[lotOf((random = xorshift(random)))]!),
    );
  },
};

const CORNERS = [...BOX.min, ...BOX.max] as [number, number, number, number, number, number];

/** It has no weighted mix. */
const NUCLEATION: Partial<Record<EditName, (schematic: Schematic) => void>> = {
  Fill: (schematic) => schematic.fillCuboid(...CORNERS, 'minecraft:bricks'),
  Replace: (schematic) =>
    BuildingTool.fillReplacing(
      schematic,
      Shape.cuboid(...CORNERS),
      Brush.solid('minecraft:bricks'),
      '["minecraft:stone"]',
    ),
};

async function readColumns(world: string): Promise<Column[]> {
  const anvil = new (providerAnvil.Anvil(TERRAIN_VERSION))(join(world, 'region'));
  const columns: Column[] = [];
  for (const { x, z } of chunksOf(BOX)) columns.push(await anvil.load(x, z));
  await anvil.close();
  return columns;
}

/** Each contender starts every round with the terrain as it was, in memory and in its own form. */
async function engineRows(world: string): Promise<Row[]> {
  const opened = openSource(world);
  const chunks = chunksOf(grow(LONG_BOX, 16));
  const session = {
    source: storeOf(chunks.map(({ x, z }) => opened.readChunk(OVERWORLD, x, z))),
    edits: Overlay.EMPTY,
    dataVersion: opened.info.dataVersion,
  };
  let [columns, next] = [await readColumns(world), 0];
  const { blocksByName } = columns[0]!.registry;
  const ids = Object.fromEntries(
    ['stone', 'bricks', 'andesite', 'cobblestone'].map((name) => [name, blocksByName[name].defaultState]),
  ) as Ids;
  const region = [...readFileSync(join(world, 'region', 'r.0.0.mca'))];
  const [terrain, cells] = [new Uint16Array(volumeOf(BOX)), new Uint16Array(volumeOf(BOX))];
  eachCell(columns, (column, pos) => (terrain[next++] = column.getBlockStateId(pos)));

  const rows: Row[] = [];
  for (const name of NAMES) {
    const { pattern, mask } = EDITS[name];
    const edit = (box: Box): Overlay =>
      operate(session, {
        selection: { box },
        pattern: parsePattern(pattern),
        mask: mask ? parseMask(mask) : undefined,
      });
    let schematic: Schematic;
    const times = await measure(
      {
        ours: () => edit(BOX),
        bare: { before: () => cells.set(terrain), run: () => BARE_LOOPS[name](cells, ids) },
        prismarine: {
          before: async () => (columns = await readColumns(world)),
          run: () => PRISMARINE[name](columns, ids),
        },
        ...(NUCLEATION[name] && {
          nucleation: {
            before: () => (schematic = Schematic.fromMcaBounded(region, ...CORNERS)),
            run: () => NUCLEATION[name]!(schematic),
          },
        }),
      },
      { rounds: 5, warmUps: 2 },
    );
    const scaled = await measure(
      { once: () => edit(BOX), tenfold: () => edit(LONG_BOX) },
      { rounds: 5, warmUps: 1 },
    );
    const changed = cells.reduce((sum, id, cell) => sum + Number(id !== terrain[cell]), 0);
    if (Math.abs(countCells(edit(BOX).patches) / changed - 1) > 0.001)
      throw new Error(`${name} changed other cells than the bare loop.`);

    const work = `${name}, 16.8 million cells`;
    rows.push(
      withinCostOf(work, times.ours, 'A bare loop', times.bare, 5),
      fasterThan(work, times.ours, 'prismarine-chunk', times.prismarine, 10),
      ...(times.nucleation ? [beside(work, times.ours, 'nucleation', times.nucleation)] : []),
      withinCostOf(`${name}, 168 million cells`, scaled.tenfold, '16.8 million', scaled.once, 12),
    );
  }
  return rows;
}

interface InWindow {
  readonly time: number;
  readonly longestTask: number;
  readonly megabytes: number;
}

/** From the click on Fill to its step in the history. Tasks and memory are watched until it is drawn, kept and undone. */
async function editInWindow(app: App, name: EditName, { min, max }: Box): Promise<InWindow> {
  const { page } = app;
  await app.settled();
  await page.getByRole('radio', { name: 'Edit' }).click();
  await app.view.click();
  await app.view.click();
  await app.typeCorners(min, max);
  await app.type('Pattern', EDITS[name].pattern);
  if (EDITS[name].mask) await app.type('Mask', EDITS[name].mask);
  await app.settled();

  await page.evaluate(() => (window.longestTask = 0));
  let [megabytes, isWatching] = [0, true];
  const watching = (async () => {
    for (; isWatching; await sleep(500)) megabytes = Math.max(megabytes, (await memoryOf(app)).used);
  })();
  const start = performance.now();
  await app.button('Fill').click();
  await page.waitForFunction(() => document.querySelectorAll('.history li').length > 1, null, {
    polling: 20,
  });
  const time = performance.now() - start;
  await app.settled();
  const draft = join(app.home, 'draft.json');
  while (!existsSync(draft)) await sleep(100);
  await page.keyboard.press('ControlOrMeta+Z');
  await app.button(/^Save world/).waitFor({ state: 'hidden' });
  await app.settled();
  isWatching = false;
  await watching;
  return { time, megabytes, longestTask: await page.evaluate(() => window.longestTask ?? 0) };
}

/** The median time of some launches, and the worst of the rest. */
async function launches(world: string, name: EditName, box: Box): Promise<InWindow> {
  const runs: InWindow[] = [];
  while (runs.length < LAUNCHES) runs.push(await inWindow(world, (app) => editInWindow(app, name, box)));
  return {
    time: median(runs.map(({ time }) => time)),
    longestTask: Math.max(...runs.map(({ longestTask }) => longestTask)),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  };
}

async function windowRows(world: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of NAMES) {
    const once = await launches(world, name, BOX);
    const tenfold = await launches(world, name, LONG_BOX);
    const work = `${name} in the window, 168 million cells`;
    rows.push(
      withinCostOf(`${work}, reading included`, tenfold.time, '16.8 million', once.time, 12),
      {
        work: `${work}: peak memory of all processes`,
        target: 'Under 1.5 GB',
        ours: `${tenfold.megabytes.toFixed(0)} MB`,
        met: tenfold.megabytes < MOST_MEGABYTES,
      },
      longestTaskRow(`${name.toLowerCase()} of 16.8 million cells is made and undone`, once.longestTask),
      longestTaskRow(`${name.toLowerCase()} of 168 million cells is made and undone`, tenfold.longestTask),
    );
  }
  return rows;
}

export async function run(): Promise<Row[]> {
  const world = worldOfRegions(LONG_REGIONS);
  return [...(await windowRows(world)), ...(await engineRows(world))];
}
