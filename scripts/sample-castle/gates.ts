// What is in the sample castle, for tests.
import { resolve } from 'node:path';
import type { Box } from '../../src/core/blocks/box.ts';
import { blockPos, type BlockPos, type Vec3 } from '../../src/core/blocks/position.ts';
import type { Facing } from '../../src/core/gate/facing.ts';
import type { GateType } from '../../src/core/gate/gate.ts';

/** Scripts and tests run in the project's folder. */
export const SAMPLE_CASTLE = resolve('resources', 'sample-castle');

/** On the bridge before the main gate. */
export const SAMPLE_SPAWN = blockPos(-9, 65, 34);

/** On the west gatehouse's outer wall. */
export const SAMPLE_LEVER = blockPos(-33, 66, 18);

export interface SampleGate extends Box {
  readonly name: string;
  readonly type: GateType;
  readonly facing: Facing;
  /** One of its blocks, with nothing between it and the camera. */
  readonly click: BlockPos;
  readonly camera: Vec3;
  readonly blockCount: number;
  /** Each swinging leaf's pivot, in world coordinates. */
  readonly hinges: readonly Vec3[];
}

export const SAMPLE_GATES = {
  portcullis: {
    name: 'Portcullis',
    type: 'SLIDING',
    facing: 'south',
    min: blockPos(-11, 65, 31),
    max: blockPos(-7, 70, 31),
    click: blockPos(-9, 67, 31),
    camera: [-9, 72, 50],
    blockCount: 30,
    hinges: [],
  },
  trap: {
    name: 'Trap',
    type: 'TRAP',
    facing: 'south',
    min: blockPos(10, 64, -10),
    max: blockPos(14, 64, -8),
    click: blockPos(12, 64, -9),
    camera: [12, 76, 2],
    blockCount: 15,
    hinges: [],
  },
  drawbridge: {
    name: 'Drawbridge',
    type: 'DRAWBRIDGE',
    facing: 'east',
    min: blockPos(33, 64, -10),
    max: blockPos(33, 71, -6),
    click: blockPos(33, 68, -8),
    camera: [52, 75, 0],
    blockCount: 40,
    hinges: [[33, 64, -6]],
  },
  doors: {
    name: 'Keep doors',
    type: 'DOUBLE_DOORS',
    facing: 'south',
    min: blockPos(-11, 65, -6),
    max: blockPos(-6, 70, -6),
    click: blockPos(-9, 67, -6),
    camera: [-8, 73, 12],
    blockCount: 36,
    hinges: [
      [-11, 65, -6],
      [-6, 65, -6],
    ],
  },
  zigzagPortcullis: {
    name: 'Zigzag portcullis',
    type: 'SLIDING',
    facing: 'north-west',
    min: blockPos(15, 65, 15),
    max: blockPos(19, 69, 19),
    click: blockPos(17, 67, 17),
    camera: [5, 71, 5],
    blockCount: 45,
    hinges: [],
  },
  thinDrawbridge: {
    name: 'Thin drawbridge',
    type: 'DRAWBRIDGE',
    facing: 'south-east',
    min: blockPos(21, 64, 21),
    max: blockPos(25, 71, 25),
    click: blockPos(23, 68, 23),
    camera: [39, 75, 36],
    blockCount: 40,
    hinges: [[21, 64, 25]],
  },
} as const satisfies Record<string, SampleGate>;

/** The west gatehouse's, as they stand. None was built to move, so each needs more than a plain motion. */
export const STATIC_GATES = {
  stub: {
    name: 'Raised stub',
    type: 'SLIDING',
    facing: 'west',
    min: blockPos(-31, 69, 12),
    max: blockPos(-31, 70, 16),
    click: blockPos(-31, 69, 14),
    camera: [-46, 68, 14],
    blockCount: 10,
    hinges: [],
  },
  arch: {
    name: 'Arched portcullis',
    type: 'SLIDING',
    facing: 'east',
    min: blockPos(-26, 65, 12),
    max: blockPos(-26, 70, 16),
    click: blockPos(-26, 67, 14),
    camera: [-14, 68, 13],
    blockCount: 24,
    hinges: [],
  },
  chainedBridge: {
    name: 'Lowered drawbridge',
    type: 'DRAWBRIDGE',
    facing: 'west',
    min: blockPos(-40, 64, 12),
    max: blockPos(-33, 64, 16),
    click: blockPos(-37, 64, 14),
    camera: [-50, 76, 16],
    blockCount: 40,
    hinges: [[-33, 64, 12]],
  },
} as const satisfies Record<string, SampleGate>;
