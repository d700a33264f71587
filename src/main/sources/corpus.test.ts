import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { corpusFiles, corpusPath, hasCorpus } from '../../../test/corpus.ts';
import { blockLines, sha256 } from '../../../test/worlds.ts';
import { nameOf } from '../../core/blocks/block-state.ts';
import { boxAround, sizeOf } from '../../core/blocks/box.ts';
import { flood } from '../../core/capture/scan/flood.ts';
import { readLevel } from '../anvil/level.ts';
import { disk } from '../storage/storage.ts';
import { openSource } from './open-source.ts';
import { startPosition } from './start-position.ts';

function expectBlocks(source, { boxes, gates = [], numericIds }) {
  const blocks = source.blocks();
  for (const box of boxes) {
    const lines = blockLines(source, box);
    expect(lines.length).toBe(box.nonAir);
    if (!numericIds) expect(sha256(lines.map((line) => `${line}\n`).join(''))).toBe(box.sha256);
    for (const { pos, state } of box.samples)
      expect(numericIds ? nameOf(blocks.blockAt(...pos)) : blocks.blockAt(...pos)).toBe(state);
  }
  for (const { seed, materials, count, min, max } of gates) {
    const fill = { seeds: [seed], materials: new Set(materials), maxBlocks: 1000, maxRadius: 100 };
    const cells = flood(blocks, fill).blocks.map(({ pos }) => pos);
    expect({ count: cells.length, ...boxAround(cells) }).toEqual({ count, min, max });
  }
}

function region(path, entry) {
  const source = openSource(path);
  const dimension = source.info.dimensions[0].name;
  const [{ x, z }] = source.listRegions(dimension);
  const statuses = source
    .listChunks(dimension, x, z)
    .map((at) => source.readChunk(dimension, at.x, at.z).status);
  expect(statuses).toHaveLength(entry.chunks);
  expect(statuses).not.toContain('damaged');
  expect(statuses.filter((status) => status === 'ready')).toHaveLength(entry.finishedChunks);
  expect(source.info.dataVersion).toBe(entry.dataVersion);
  expect(startPosition(source, dimension) !== undefined).toBe(entry.finishedChunks > 0);
  expectBlocks(source, entry);
}

function schematic(path, entry) {
  const source = openSource(path);
  expect(source.info).toMatchObject({ format: entry.format, dataVersion: entry.dataVersion });
  expect(sizeOf(source.info.bounds)).toEqual(entry.size);
  expect(blockLines(source).length).toBe(entry.totalNonAir);
  expectBlocks(source, entry);
}

const refusedAs = (words) => (path) => expect(() => openSource(path)).toThrow(words);

const CHECKS = {
  region,
  'region-folder': (path, entry) => expectBlocks(openSource(path), entry),
  'level.dat': (path, { levelName, versionName, dataVersion, spawn }) => {
    const level = { name: levelName, gameVersion: versionName, dataVersion, spawn: { pos: spawn } };
    expect(readLevel(disk, dirname(path))).toMatchObject(level);
    expect(openSource(path).info).toMatchObject(level);
  },
  'region-entities': refusedAs('holds entities, not blocks'),
  'region-poi': refusedAs('holds points of interest, not blocks'),
  'external-chunk': (path) => {
    refusedAs('Open the region file beside it')(path);
    const [x, z] = basename(path).split('.').slice(1, 3).map(Number);
    expect(openSource(dirname(path)).blocks().chunkAt(x, z).status).toBe('ready');
  },
  'session.lock': refusedAs('not a Minecraft world, region or schematic'),
};

describe.skipIf(!hasCorpus)('real files', () => {
  test('the corpus lists files', () => expect(corpusFiles()).not.toEqual([]));

  test.each(corpusFiles().map((entry) => [entry.path, entry]))('%s', (_, entry) => {
    const path = corpusPath(entry.path);
    (CHECKS[entry.format] ?? schematic)(path, entry);
    if (entry.fileSha256) expect(sha256(readFileSync(path))).toBe(entry.fileSha256);
  });
});
