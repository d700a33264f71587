// A copy of a gate somewhere else.
import { add, compareCells, subtract, type BlockPos, type Offset, type Vec3 } from '../blocks/position.ts';
import { turnState } from '../blocks/rotate-state.ts';
import { QUARTER_TURN, quarterTurns, turnVector, type Turn } from '../blocks/turn.ts';
import { PLAYBACKS } from '../frames/playbacks.ts';
import { FACING_STEPS, facingOf } from '../gate/facing.ts';
import { createGate } from '../gate/gate-json.ts';
import type { Gate, GateSource } from '../gate/gate.ts';
import { leafBlocks, type Leaf, type LeafBlock, type Motion } from '../gate/leaf.ts';
import { mappedRigging, withRigging } from '../gate/rigging.ts';
import type { GuardSpawn } from '../gate/settings.ts';
import { solidOpenPose } from '../motion/solid/solid.ts';

export interface Stamp {
  readonly id: string;
  readonly name: string;
  /** Where the first leaf's anchor goes. */
  readonly anchor: BlockPos;
  /** Quarter turns about that anchor, anticlockwise as seen from above. */
  readonly quarters?: number;
  /** The world that it goes into, if that is another. */
  readonly source?: Partial<GateSource>;
}

/**
 * The design travels. What belonged to the old site does not: its scan, surroundings, world edits, accepted
 * findings, structure and regions. `poseEdits` writes the new gate into a world, and `attachWorld` follows.
 */
export function stampGate(gate: Gate, { id, name, anchor, quarters = 0, source }: Stamp): Gate {
  const turn = quarterTurns('y', quarters);
  const pivot = gate.leaves[0]!.anchor;
  const move = (pos: Vec3): BlockPos => add(anchor, turnVector(turn, subtract(pos, pivot)));
  const moveGuard = (guard: GuardSpawn): GuardSpawn => {
    // An entity at a block's centre stands at x + 0.5, and its yaw runs clockwise.
    const [x, y, z] = add(move([guard.x - 0.5, guard.y, guard.z - 0.5]), [0.5, 0, 0.5]);
    return { ...guard, x, y, z, yaw: ((((guard.yaw - quarters * QUARTER_TURN) % 360) + 540) % 360) - 180 };
  };

  const leaves = gate.leaves.map((leaf, index): Leaf => {
    const { name, capture, openBlocks, ...design } = leaf;
    // Only the scan says that a leaf was built open, and the copy has none, so it may have to store that pose.
    const needsPose = Object.values(PLAYBACKS).some((playback) => playback.needsOpenPose(gate, index));
    const open = openBlocks ?? (needsPose && leafBlocks(leaf.anchor, solidOpenPose(leaf, gate.facing)));
    const rigging = mappedRigging(
      leaf,
      (at) => turnVector(turn, at) as Offset,
      (state) => turnState(state, turn),
    );
    const turned = {
      ...design,
      anchor: move(leaf.anchor),
      motion: turnedMotion(leaf.motion, turn),
      blocks: turnedBlocks(leaf.blocks, turn),
      ...(open && { openBlocks: turnedBlocks(open, turn) }),
    };
    return withRigging(turned, ...rigging);
  });
  return createGate({
    ...gate,
    id,
    name,
    facing: facingOf(turnVector(turn, FACING_STEPS[gate.facing]))!,
    source: source ?? gate.source,
    place: { ...gate.place, structure: '' },
    settings: {
      ...gate.settings,
      regionClosedId: '',
      regionOpenedId: '',
      guardSpawnLocations: gate.settings.guardSpawnLocations.map(moveGuard),
    },
    leaves,
    // A lever belongs to the old site too.
    ...(gate.triggers && { triggers: gate.triggers.filter((trigger) => !('pos' in trigger)) }),
    acceptedFindings: [],
    worldEdits: [],
    surroundings: null,
  });
}

function turnedMotion(motion: Motion, turn: Turn): Motion {
  return motion.kind === 'slide'
    ? { ...motion, step: turnVector(turn, motion.step) }
    : { ...motion, pivot: turnVector(turn, motion.pivot) as Offset, axis: turnVector(turn, motion.axis) };
}

function turnedBlocks(blocks: readonly LeafBlock[], turn: Turn): LeafBlock[] {
  return blocks
    .map((block) => ({
      ...block,
      at: turnVector(turn, block.at) as Offset,
      state: turnState(block.state, turn),
    }))
    .sort((a, b) => compareCells(a.at, b.at));
}
