// One click and the finder, on gates that other people built.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { corpusPath, hasCorpus } from '../../../test/corpus.ts';
import { scratchHome } from '../../../test/scratch.ts';
import { nameOf } from '../../core/blocks/block-state.ts';
import { boxAround, cellsOf } from '../../core/blocks/box.ts';
import { compareFinds } from '../../core/capture/finder/find.ts';
import { inferCapture } from '../../core/capture/infer/infer.ts';
import { openSource } from '../sources/open-source.ts';
import { searchGates } from './search-gates.ts';

const files = hasCorpus ? JSON.parse(readFileSync(corpusPath('expected.json'), 'utf8')).files : [];
const gatesIn = (path) => files.find((file) => file.path === path).gates;

async function find(path) {
  const updates = await Array.fromAsync(searchGates(openSource(corpusPath(path))));
  return updates.flatMap(({ gates }) => gates).sort(compareFinds);
}

beforeEach(scratchHome);

describe.skipIf(!hasCorpus)('the corpus', () => {
  // The types and poses are model-labelled.
  it.each([
    ['legacy/castle.schematic', 'SLIDING', 'closed'],
    ['regions/1.16.5-grilles/r.-1.-1.mca', 'SLIDING', 'closed'],
    ['structures/covered-bridge.nbt', 'DRAWBRIDGE', 'open'],
    ['structures/gatehouse-closed.nbt', 'SLIDING', 'closed'],
    ['structures/gatehouse-open.nbt', 'SLIDING', 'open'],
    ['structures/town-gate-iron.nbt', 'SLIDING', 'closed'],
  ])('one click on any block captures each gate of %s', (path, type, pose) => {
    const world = openSource(corpusPath(path)).blocks();
    for (const { min, max, count, materials } of gatesIn(path)) {
      const clicks = [...cellsOf({ min, max })].filter((pos) =>
        materials.includes(nameOf(world.blockAt(...pos))),
      );
      const outcomes = clicks.map((pos) => {
        const { scanned, capture, type } = inferCapture(world, pos);
        const cells = scanned.blocks.map((block) => block.pos);
        return {
          type,
          pose: capture.pose,
          count: cells.length,
          ...boxAround(cells),
          problem: scanned.problem,
        };
      });
      expect(outcomes).toEqual(new Array(count).fill({ type, pose, count, min, max, problem: null }));
    }
  });

  it.each([
    'legacy/castle.schematic',
    'regions/1.16.5-grilles/r.-1.-1.mca',
    'structures/gatehouse-closed.nbt',
    'structures/gatehouse-open.nbt',
    'structures/town-gate-iron.nbt',
  ])('the finder ranks the gate of %s first', async (path) => {
    const [{ min, max }] = gatesIn(path);
    expect((await find(path))[0]).toMatchObject({ type: 'SLIDING', min, max });
  });

  it.each([
    'regions/1.9/r.-1.-1.mca',
    'regions/1.14.4/r.0.-1.mca',
    'regions/1.21.11/r.-1.0.mca',
    'legacy/viking-house.schematic',
    'sponge/house-v2.schem',
    'structures/fort.nbt',
  ])('the finder passes over the mineshafts, houses and fences of %s', async (path) => {
    expect(await find(path)).toEqual([]);
  });
});
