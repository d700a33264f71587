import { describe, expect, it } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { archedGate, linesOf } from '../../../test/motion.ts';
import { attachWorld } from '../capture/attach-world.ts';
import { checkGate } from '../checks/check-gate.ts';
import { frameAt } from '../frames/frame.ts';
import { parseGate, serializeGate } from '../gate/gate-json.ts';
import { blockCount, GATE_TYPES } from '../gate/gate.ts';
import { newGate, setGateBlocks } from './edit-blocks.ts';
import { stampGate } from './stamp.ts';
import { poseEdits, recordWorldEdits, slotEdits } from './world-edits.ts';

const AIR = 'minecraft:air';
const PLANKS = 'minecraft:oak_planks';
const boxesOf = (blocks) => blocks.map(({ pos, state }) => [pos, pos, state]);
const edited = (boxes, edits) => sourceOf(...boxes, ...edits.map(({ pos, to }) => [pos, pos, to]));

describe('world edits', () => {
  const bare = rectangularGate();
  const closed = boxesOf(frameAt(bare, 0).blocks);
  const walled = [
    [[98, 69, 100], [105, 70, 100], 'oak_planks'],
    [[100, 71, 100], [100, 71, 100], 'water'],
    ...closed,
  ];
  const gate = attachWorld(bare, sourceOf(...walled));

  it('carve the slot and nothing else, with or without a world', () => {
    const edits = slotEdits(gate);
    expect(edits).toHaveLength(8);
    expect(edits[0]).toEqual({ pos: [100, 69, 100], from: PLANKS, to: AIR });
    expect(slotEdits(bare, sourceOf(...walled))).toEqual(edits);
    expect(slotEdits(bare, edited(walled, edits))).toEqual([]);
  });

  it('are recorded where they lie in the path, and forgotten once undone', () => {
    const edits = [...slotEdits(gate), { pos: [98, 69, 100], from: PLANKS, to: AIR }];
    const carved = parseGate(serializeGate(recordWorldEdits(gate, edits)));
    expect(carved.worldEdits).toEqual(slotEdits(gate));
    // The wall is one block thick, so the slot is a hole in it.
    expect(checkGate(carved).map(({ rule }) => rule)).toEqual(['erases', 'gap']);
    const undone = recordWorldEdits(
      carved,
      edits.map(({ pos, from, to }) => ({ pos, from: to, to: from })),
    );
    expect(undone).toEqual(gate);
  });

  it.each(GATE_TYPES)('open and close a %s gate, and are no change to its surroundings', (type) => {
    const each = rectangularGate({ type });
    const shut = boxesOf(frameAt(each, 0).blocks);
    const opening = poseEdits(each, sourceOf(...shut), 'open');
    const open = edited(shut, opening);
    const asPoses = (edits) => edits.map(({ pos, from, to }) => [pos, from, to]);
    expect(poseEdits(each, sourceOf(...boxesOf(frameAt(each, 60).blocks)), 'closed')).toEqual(
      poseEdits(each, open, 'closed'),
    );
    expect(asPoses(poseEdits(each, open, 'closed'))).toEqual(
      opening.map(({ pos, from, to }) => [pos, to, from]),
    );
    expect(poseEdits(each, open, 'open')).toEqual([]);
    const attached = attachWorld(each, sourceOf(...shut));
    expect(recordWorldEdits(attached, opening)).toBe(attached);
  });

  it('leave a foreign block alone, and refuse unknown terrain', () => {
    const chest = [[100, 64, 100], [100, 64, 100], 'chest'];
    expect(poseEdits(bare, sourceOf(...closed, chest), 'open').map(({ from }) => from)).not.toContain(
      'minecraft:chest',
    );
    const unknown = sourceOf(...closed, [[100, 73, 100], [100, 73, 100], 'ungenerated']);
    expect(() => poseEdits(bare, unknown, 'open')).toThrow(
      '100,73,100 is in land that the game has not generated',
    );
  });
});

describe('a stamped gate', () => {
  it('is turned with its states and guards, and leaves its site behind', () => {
    const gate = rectangularGate({
      width: 2,
      height: 1,
      state: 'minecraft:oak_log[axis=x]',
      place: { structure: 'Keep', street: 'High Street' },
      acceptedFindings: [{ rule: 'jam' }],
      settings: { guardSpawnLocations: [{ x: 100.5, y: 64, z: 103.5, yaw: 0 }] },
    });
    const copy = stampGate(attachWorld(gate, sourceOf()), {
      id: 'copy',
      name: 'Copy',
      anchor: [0, 5, 0],
      quarters: 1,
    });
    expect(linesOf(frameAt(copy, 0).blocks)).toEqual([
      '0,5,-1 minecraft:oak_log[axis=z]',
      '0,5,0 minecraft:oak_log[axis=z]',
    ]);
    expect(copy).toMatchObject({
      id: 'copy',
      facing: 'east',
      place: { structure: '', street: 'High Street' },
      acceptedFindings: [],
      surroundings: null,
      settings: { guardSpawnLocations: [{ x: 3.5, y: 5, z: 0.5, yaw: -90 }] },
    });
    expect(poseEdits(copy, sourceOf(), 'closed')).toHaveLength(2);
  });

  it('keeps a deck that was built open', () => {
    const leaf = { capture: { pose: 'open', scan: { mode: 'flood', seeds: [[0, 0, 0]] } } };
    const gate = archedGate({ heights: [8, 8, 8, 8], facing: 'north-west', leaf });
    const copy = stampGate(gate, { id: 'copy', name: 'Copy', anchor: [500, 64, 500], quarters: 2 });
    expect(frameAt(copy, 60, 'knk').blocks).toHaveLength(39);
  });
});

describe('a gate built with no world', () => {
  it.each(GATE_TYPES)('grows from a new %s gate into the one that capture would give', (type) => {
    const wanted = rectangularGate({ type, width: 2, height: 4 });
    const begun = newGate({ id: 'new', name: 'New gate', type, anchor: [100, 64, 100] });
    expect(blockCount(begun)).toBe(begun.leaves.length);
    expect(setGateBlocks(begun, frameAt(wanted, 0).blocks).leaves).toEqual(wanted.leaves);
  });

  it('is made for the target that was asked for', () => {
    expect(newGate({ id: 'new', name: 'New gate', target: 'datapack' }).target).toBe('datapack');
  });

  it('keeps a motion that was set by hand', () => {
    const gate = archedGate({ heights: [3], type: 'SLIDING', motion: { distance: 7 } });
    const shorter = setGateBlocks(gate, [{ pos: [100, 66, 100], state: AIR }]);
    expect(shorter.leaves[0]).toMatchObject({ blocks: { length: 2 }, motion: { distance: 7 } });
  });

  it('refuses to empty a leaf, or to reach too far', () => {
    const gate = newGate({ id: 'new', name: 'New gate' });
    expect(() => setGateBlocks(gate, [{ pos: [0, 64, 0], state: AIR }])).toThrow('at least one block');
    expect(() => setGateBlocks(gate, [{ pos: [2000, 64, 0], state: PLANKS }])).toThrow('from the gate');
  });
});
