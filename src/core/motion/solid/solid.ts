// Gatewright's own playback, which data packs play: symmetric, with no holes, and with block states turned.
// Start with `SOLID_PLAYBACK` below. slide.ts and swing.ts draw the frames, and open-pose.ts runs a motion backward.
import type { BlockSource } from '../../blocks/block-source.ts';
import type { PlacedBlock } from '../../blocks/block-state.ts';
import type { Facing } from '../../gate/facing.ts';
import type { Gate } from '../../gate/gate.ts';
import type { Leaf } from '../../gate/leaf.ts';
import { isRigged } from '../../gate/rigging.ts';
import { surroundingsSource } from '../../gate/surroundings.ts';
import { storablePivot } from '../edit-motion.ts';
import { drawnBlocks, endingIn, type LeafPlayer } from '../leaf-player.ts';
import type { Playback } from '../playback.ts';
import { RiggedLeaf } from './rigged-leaf.ts';
import { solidSlide } from './slide.ts';
import { SolidSwing } from './swing.ts';

export const SOLID_PLAYBACK: Playback = {
  name: 'solid',
  label: 'Solid',
  hint: 'The cells that a data pack plays',
  playedBy: 'A data pack or spec server',

  players: (gate) =>
    gate.leaves.map((leaf) =>
      isRigged(leaf) ? riggedLeaf(gate, leaf) : solidPlayer(leaf, gate.facing, gate.timing.durationTicks),
    ),
  caveats: () => [],
  needsOpenPose: () => false,

  hingeStep: 0.5,
  snapPivot: (_, pivot) => storablePivot(pivot),
  hasDeckLength: false,

  hasGravity: true,
  erasesOwnMaterial: false,
  keepsContents: true,
  hidesByOutline: true,
  jamFixes: () => [],
  check: () => ({}),
};

function solidPlayer(leaf: Leaf, facing: Facing, duration: number): LeafPlayer {
  const { anchor, motion, openBlocks } = leaf;
  const moving =
    motion.kind === 'slide'
      ? solidSlide(leaf, motion, facing, duration)
      : new SolidSwing(leaf, motion, facing, duration);
  return openBlocks ? endingIn(moving, duration, anchor, openBlocks) : moving;
}

export function riggedLeaf(
  { facing, timing, surroundings }: Gate,
  leaf: Leaf,
  around: BlockSource = surroundingsSource(surroundings),
): RiggedLeaf {
  return new RiggedLeaf(leaf, solidPlayer(leaf, facing, timing.durationTicks), timing.durationTicks, around);
}

/** A leaf's own blocks fully open, as its designer drew it. */
export function solidOpenPose(leaf: Leaf, facing: Facing): PlacedBlock[] {
  return drawnBlocks(solidPlayer(leaf, facing, 1), 1);
}
