import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesTo, chunksUnder, countConflicts, editedCount, rebased, withoutIdleEdits } from './changes.ts';
import { Overlay } from './overlay.ts';
import { restoreEdits, storedEditsSchema, storeEdits } from './stored-edits.ts';

const [AIR, STONE, CHEST] = ['minecraft:air', 'minecraft:stone', 'minecraft:chest[facing=north]'];
const ground = { blockAt: (x, y) => (y < 0 ? STONE : AIR) };
const withChestAt = (at) => ({
  blockAt: (...pos) => (`${pos}` === `${at}` ? CHEST : AIR),
  blockEntityAt: (...pos) => (`${pos}` === `${at}` ? 'minecraft:chest' : undefined),
});
const chestFrom = (pos) => ({ pos, id: 'minecraft:chest' });
const part = fc.integer({ min: -2, max: 1 });
const blocks = fc.array(fc.record({ pos: fc.tuple(part, part, part), state: fc.constantFrom(AIR, STONE) }));

test('dropping idle edits changes no cell, and leaves exactly those that differ', () => {
  const box = { min: [-2, -2, -2], max: [1, 1, 1] };
  fc.assert(
    fc.property(blocks, (list) => {
      const edits = Overlay.EMPTY.with(list);
      const tidy = withoutIdleEdits({ source: ground, edits });
      const last = new Map(list.map((block) => [`${block.pos}`, block]));
      const differing = [...last.values()].filter(({ pos, state }) => ground.blockAt(...pos) !== state);
      expect(editedCount(tidy)).toBe(differing.length);
      expect(tidy.isEmpty).toBe(differing.length === 0);
      expect(changesTo({ source: ground, edits }, tidy, box)).toEqual([]);
      expect(changesTo({ source: ground, edits: tidy }, Overlay.EMPTY, box)).toHaveLength(differing.length);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a chest that is emptied or swapped is an edit, and one that is put back is none', () => {
  const source = withChestAt([0, 0, 0]);
  const left = (entity) =>
    editedCount(
      withoutIdleEdits({ source, edits: Overlay.EMPTY.with([{ pos: [0, 0, 0], state: CHEST, entity }]) }),
    );
  expect([undefined, chestFrom([9, 0, 0]), chestFrom([0, 0, 0])].map(left)).toEqual([1, 1, 0]);
});

const movedChest = Overlay.EMPTY.with([
  { pos: [0, 0, 0], state: AIR },
  { pos: [20, 0, 0], state: CHEST, entity: chestFrom([0, 0, 0]) },
]);

test('a move that has been saved already does not empty the chest', () => {
  expect(rebased({ source: withChestAt([20, 0, 0]), edits: movedChest }).isEmpty).toBe(true);
  expect([...rebased({ source: withChestAt([0, 0, 0]), edits: movedChest }).blocks()]).toEqual([
    ...movedChest.blocks(),
  ]);
  expect([...rebased({ source: ground, edits: movedChest }).blocks()]).toEqual([
    { pos: [20, 0, 0], state: CHEST },
  ]);
});

test('names the chunks to read again, and counts the edited cells that changed in them', () => {
  expect(chunksUnder(movedChest)).toEqual([
    { x: 0, z: 0 },
    { x: 1, z: 0 },
  ]);
  expect(countConflicts(movedChest, withChestAt([0, 0, 0]), withChestAt([5, 0, 0]))).toBe(1);
});

test('edits come back from JSON as they were', () => {
  fc.assert(
    fc.property(blocks, (list) => {
      const edits = movedChest.with(list);
      const stored = storedEditsSchema.parse(JSON.parse(JSON.stringify(storeEdits(edits))));
      expect([...restoreEdits(stored).blocks()]).toEqual([...edits.blocks()]);
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(() => restoreEdits([{ at: [0, 0, 0], palette: [], runs: [[0, 1]], entities: [] }])).toThrow(
    'section of edits',
  );
});
