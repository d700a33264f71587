import { cpSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { SAMPLE_CASTLE, SAMPLE_GATES, STATIC_GATES } from '../../../scripts/sample-castle/gates.ts';
import { sourceOf } from '../../../test/gates.ts';
import { scratchFolder, scratchHome } from '../../../test/scratch.ts';
import { AIR } from '../../core/blocks/block-state.ts';
import { cellsOf } from '../../core/blocks/box.ts';
import { equals } from '../../core/blocks/position.ts';
import { captureGate } from '../../core/capture/capture-gate.ts';
import { Overlay } from '../../core/edit/overlay.ts';
import { blockCount } from '../../core/gate/gate.ts';
import { openSource } from '../sources/open-source.ts';
import { homePath } from '../storage/home.ts';
import { searchGates } from './search-gates.ts';

const ALL_GATES = Object.values({ ...SAMPLE_GATES, ...STATIC_GATES });

beforeEach(scratchHome);

async function search(path, options) {
  const source = openSource(path);
  const reads = vi.spyOn(source, 'readChunk');
  const updates = await Array.fromAsync(searchGates(source, options));
  return { updates, gates: updates.flatMap(({ gates }) => gates), reads: reads.mock.calls.length };
}

function copyOfCastle() {
  const world = scratchFolder();
  cpSync(SAMPLE_CASTLE, world, { recursive: true });
  return world;
}

describe('searchGates', () => {
  it.each(['portcullis', 'doors'])('works outward from the %s', async (name) => {
    const { click, min } = SAMPLE_GATES[name];
    const { gates, updates } = await search(SAMPLE_CASTLE, { from: click });
    expect(gates[0].min).toEqual(min);
    expect(updates.at(-1)).toMatchObject({ regionsDone: 4, regionCount: 4, damagedChunks: 0 });
  });

  it('gives results that can be cloned and captured', async () => {
    const gates = structuredClone((await search(SAMPLE_CASTLE)).gates);
    const world = openSource(SAMPLE_CASTLE).blocks();
    const counts = gates.map((found) =>
      blockCount(captureGate(world, { ...found, id: 'a', name: 'A' }).gate),
    );
    expect(counts.sort()).toEqual([15, 24, 30, 30, 36, 40, 40, 40, 45]);
  });

  it('does not take a search of part of a region for the whole', async () => {
    const { gates } = await search(SAMPLE_CASTLE, { area: SAMPLE_GATES.trap });
    expect(gates.map(({ type }) => type)).toEqual(['TRAP']);
    expect((await search(SAMPLE_CASTLE)).gates).toHaveLength(ALL_GATES.length);
  });

  it('stops when aborted, and caches nothing half done', async () => {
    const controller = new AbortController();
    const updates = [];
    for await (const update of searchGates(openSource(SAMPLE_CASTLE), {
      from: [9, 0, 9],
      signal: controller.signal,
    })) {
      updates.push(update);
      controller.abort();
    }
    expect(updates).toHaveLength(1);
    expect((await search(SAMPLE_CASTLE)).gates).toHaveLength(ALL_GATES.length);
  });

  it('reads nothing again until a region changes or the cache is damaged', async () => {
    const world = copyOfCastle();
    const first = await search(world);
    expect(await search(world)).toMatchObject({ gates: first.gates, reads: 0 });
    utimesSync(join(world, 'region', 'r.0.0.mca'), 1, 1);
    expect((await search(world)).reads).toBeGreaterThan(0);
    for (const file of readdirSync(homePath('cache'), { recursive: true }))
      if (file.endsWith('.gz')) writeFileSync(homePath('cache', file), 'junk');
    expect(await search(world)).toMatchObject({ gates: first.gates, reads: first.reads });
  });

  it('searches unsaved edits, and keeps them out of the cache', async () => {
    const saved = (await search(SAMPLE_CASTLE)).gates;
    const { blocks, min } = saved.find((gate) => equals(gate.min, SAMPLE_GATES.portcullis.min));
    const world = copyOfCastle();
    const edited = (state) => Overlay.EMPTY.with(blocks.map(({ pos }) => ({ pos, state }))).patches;
    const stateFound = async (patches) =>
      (await search(world, { patches })).gates.find((gate) => equals(gate.min, min))?.blocks[0].state;
    expect(await stateFound(edited(AIR))).toBeUndefined();
    expect(await stateFound([])).toBe(blocks[0].state);
    expect(await stateFound(edited('minecraft:oak_fence'))).toBe('minecraft:oak_fence');
    expect(await stateFound([])).toBe(blocks[0].state);
  });

  it('finds a gate that is all unsaved, in a section that held nothing', async () => {
    const build = sourceOf(
      [[0, 200, 0], [10, 200, 10], 'stone'],
      [[0, 201, 5], [10, 207, 5], 'stone_bricks'],
      [[4, 201, 5], [6, 204, 5], 'iron_bars'],
    );
    const cells = [...cellsOf({ min: [0, 200, 0], max: [10, 207, 10] })];
    const { patches } = Overlay.EMPTY.with(cells.map((pos) => ({ pos, state: build.blockAt(...pos) })));
    const { gates } = await search(SAMPLE_CASTLE, { patches });
    expect(gates.filter(({ min }) => min[1] > 200)).toMatchObject([{ min: [4, 201, 5], max: [6, 204, 5] }]);
  });

  it('gives the same updates in the same order when a helper thread does some of the work', async () => {
    const world = copyOfCastle();
    const file = (x) => join(world, 'region', `r.${x}.0.mca`);
    // Enough chunks to start a helper, and to outlast its start.
    for (let x = 1; x <= 60; x++) cpSync(file(-1), file(x));
    const alone = await search(world, { threads: 1 });
    rmSync(homePath('cache'), { recursive: true });
    const source = openSource(world);
    const read = source.readChunk.bind(source);
    let [reads, isHelped] = [0, false];
    const posts = vi.spyOn(Worker.prototype, 'postMessage');
    source.readChunk = (...args) => {
      reads++;
      isHelped ||= posts.mock.calls.length > 0;
      if (!isHelped) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      return read(...args);
    };
    expect(await Array.fromAsync(searchGates(source, { threads: 2 }))).toEqual(alone.updates);
    expect(reads).toBeLessThan(alone.reads);
  });

  it('counts damaged chunks each time, and searches the rest', async () => {
    const world = copyOfCastle();
    writeFileSync(join(world, 'region', 'r.0.0.mca'), 'junk');
    await search(world);
    const { gates, updates } = await search(world);
    expect([gates.length, updates.at(-1).damagedChunks]).toEqual([ALL_GATES.length - 2, 1024]);
  });
});
