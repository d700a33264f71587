import { describe, expect, it } from 'vitest';
import { rectangularGate } from '../../../../test/gates.ts';
import { archedGate, linesOf } from '../../../../test/motion.ts';
import { frameAt } from '../../frames/frame.ts';
import { FACINGS } from '../../gate/facing.ts';
import { GATE_TYPES } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { knkDoors } from './doors.ts';

const point = ({ x, y, z }) => [x, y, z];
const doorOf = (options) => knkDoors(archedGate(options)).doors[0];

describe('knk doors', () => {
  it('put every block where the gate has it, moved by the origin', () => {
    for (const type of GATE_TYPES) {
      for (const facing of FACINGS) {
        const gate = rectangularGate({ type, facing, source: { kind: 'schematic', origin: [-1000, 5, 20] } });
        const { doors, losses } = knkDoors(gate, 'castle');
        expect(losses).toEqual([]);
        doors.forEach(({ body, snapshots }, index) => {
          const { x, y, z, world } = body.anchorPoint;
          expect(world).toBe('castle');
          const sent = snapshots.map((row) => {
            expect([row.worldX, row.worldY, row.worldZ]).toEqual([
              x + row.relativeX,
              y + row.relativeY,
              z + row.relativeZ,
            ]);
            return { pos: [row.worldX + 1000, row.worldY - 5, row.worldZ - 20], state: row.blockDataJson };
          });
          expect(linesOf(sent)).toEqual(linesOf(placedBlocks(gate.leaves[index])));
        });
      }
    }
  });

  it('describe a diagonal bridge as the one that runs on the live server', () => {
    const { body, snapshots } = doorOf({
      heights: [8, 8, 8, 8],
      facing: 'north-west',
      anchor: [1378, 44, -588],
    });
    expect([body.anchorPoint, body.referencePoint1, body.referencePoint2].map(point)).toEqual([
      [1378, 44, -588],
      [1375, 44, -585],
      [1378, 51, -588],
    ]);
    expect(body).toMatchObject({
      faceDirection: 'NORTH_WEST',
      geometryWidth: 4,
      geometryHeight: 8,
      geometryDepth: 1,
    });
    expect(snapshots.slice(0, 4).map((row) => row.relativeY)).toEqual([0, 0, 0, 0]);
  });

  it('make double doors two doors, each anchored at its own hinge', () => {
    const { doors } = knkDoors(rectangularGate({ type: 'DOUBLE_DOORS', width: 6 }));
    expect(
      doors.map(({ body }) => [
        body.name,
        body.anchorPoint.x,
        body.referencePoint1.x,
        body.rotationMaxAngleDegrees,
      ]),
    ).toEqual([
      ['Test gate (left)', 100, 102, -90],
      ['Test gate (right)', 105, 103, 90],
    ]);
  });

  it('send a trap down', () => {
    expect(doorOf({ heights: [3], type: 'TRAP' }).body).toMatchObject({
      motionType: 'VERTICAL',
      motionDistanceBlocks: -3,
    });
  });

  it('send opened rows only where a pose that was built would not come back', () => {
    const leaf = { capture: { pose: 'open', scan: { mode: 'flood', seeds: [[0, 0, 0]] } } };
    expect(doorOf({ heights: [8, 8, 8, 8], leaf }).openedSnapshots).toEqual([]);
    const gate = archedGate({ heights: [8, 8, 8, 8], facing: 'north-west', leaf });
    expect(knkDoors(gate).doors[0].openedSnapshots).toHaveLength(39);
    expect(frameAt(gate, 60, 'knk')).toEqual(frameAt(gate, 60, 'solid'));
  });

  it("spell states as the server's version does", () => {
    const sent = (state, settings) => doorOf({ heights: [1], state, settings }).snapshots[0].blockDataJson;
    expect(sent('minecraft:chain[axis=x]')).toBe('minecraft:iron_chain[axis=x]');
    expect(sent('minecraft:cobblestone_wall[east=true,north=false,up=true]')).toBe(
      'minecraft:cobblestone_wall[east=low,north=none,up=true]',
    );
    expect(sent('minecraft:oak_fence[east=true,lavalogged=false]')).toBe('minecraft:oak_fence[east=true]');
    expect(sent('create:girder', { fallbackMaterial: 'minecraft:iron_block' })).toBe('minecraft:iron_block');
  });

  it('list what is lost', () => {
    const gate = archedGate({
      heights: [4],
      state: 'create:girder',
      motion: { pivot: [0, -0.5, 0.5] },
      source: { kind: 'schematic' },
      settings: { regionClosedId: 'shut' },
    });
    const { doors, losses } = knkDoors(gate);
    expect(losses.map(({ kind }) => kind)).toEqual(['origin', 'hinge', 'blocks', 'setting']);
    expect(point(doors[0].body.anchorPoint)).toEqual([100, 64, 100]);
  });
});
