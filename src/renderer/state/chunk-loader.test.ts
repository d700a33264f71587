import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ChunkStore } from '../../core/blocks/chunk-store.ts';
import { ChunkLoader } from './chunk-loader.ts';

const SECTION = { y: 0, palette: [], indices: new Uint16Array(4096) };
const CHUNK_BYTES = SECTION.indices.byteLength;

function loaderWith({ chunksThatFit = Infinity, onRead = () => {} } = {}) {
  const store = new ChunkStore();
  const asked = [];
  const read = async (chunks) => {
    asked.push(...chunks);
    if (asked.length > 20_000) throw new Error('It never stops loading.');
    onRead();
    return chunks.map((at) => ({ ...at, status: 'ready', minY: 0, maxY: 15, sections: [SECTION] }));
  };
  const loader = new ChunkLoader({ store, read, onChange() {}, maxBytes: chunksThatFit * CHUNK_BYTES });
  return { loader, store, asked };
}

const from =
  (centreX, centreZ) =>
  ({ x, z }) =>
    Math.hypot(x - centreX, z - centreZ);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

test('reads a disc of chunks, nearest first and each once', async () => {
  const { loader, asked } = loaderWith();
  await loader.focus([-40, 64, 100], 5);
  const distances = asked.map(from(-3, 6));
  expect(distances).toHaveLength(81);
  expect(distances).toEqual(ascending(distances));
  expect(loader.isBusy).toBe(false);
});

test('reads nothing again after a step there and back, and drops what is left far behind', async () => {
  const { loader, store, asked } = loaderWith();
  await loader.focus([0, 0, 0], 4);
  await loader.focus([32, 0, 0], 4);
  const before = asked.length;
  await loader.focus([0, 0, 0], 4);
  expect(asked).toHaveLength(before);
  await loader.focus([1600, 0, 0], 4);
  expect(Math.max(...store.chunks().map(from(100, 0)))).toBe(4);
});

test('turns to a new focus at once', async () => {
  const { loader, asked } = loaderWith();
  await Promise.all([loader.focus([0, 0, 0], 8), loader.focus([1600, 0, 0], 8)]);
  expect(asked[16]).toEqual({ x: 100, z: 0 });
});

test('keeps a pinned box wherever the camera goes, until it is let go', async () => {
  const { loader, store } = loaderWith({ chunksThatFit: 5 });
  await loader.pin({ min: [0, 0, 0], max: [20, 0, 0] });
  await loader.focus([1600, 0, 0], 3);
  expect(store.chunkAt(1, 0)).toBeDefined();
  await loader.pin(null);
  await loader.focus([3200, 0, 0], 3);
  expect(store.chunkAt(1, 0)).toBeUndefined();
});

test('on any flight, stays under its cap and keeps the nearest chunks', async () => {
  const place = fc.integer({ min: -12, max: 12 });
  const flights = fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(flights, fc.integer({ min: 1, max: 120 }), async (stops, chunksThatFit) => {
      const { loader, store } = loaderWith({ chunksThatFit });
      for (const [x, z] of stops) {
        await loader.focus([x * 16, 0, z * 16], 8);
        expect(store.size).toBe(chunksThatFit);
        // A disc of that many chunks, give or take its rim.
        expect(Math.max(...store.chunks().map(from(x, z)))).toBeLessThan(
          Math.sqrt(chunksThatFit / Math.PI) + 1,
        );
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('reports a read that fails, and tries again when the camera moves', async () => {
  const failures = [new Error('The disk is gone.')];
  const { loader, store } = loaderWith({
    onRead() {
      if (failures.length > 0) throw failures.pop();
    },
  });
  await expect(loader.focus([0, 0, 0], 1)).rejects.toThrow('The disk is gone.');
  await loader.focus([16, 0, 0], 1);
  expect(store.size).toBe(5);
});
