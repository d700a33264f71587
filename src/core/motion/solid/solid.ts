// Gatewright's own playback, which data packs play: symmetric, with no holes, and with block states turned.
// Start with `SOLID_PLAYBACK` below. slide.ts and swing.ts draw the frames, and open-pose.ts runs a motion backward.
import type { PlacedBlock } from '../../blocks/block-state.ts';
import type { Facing } from '../../gate/facing.ts';
import type { Leaf } from '../../gate/leaf.ts';
import { storablePivot } from '../edit-motion.ts';
import { drawnBlocks, endingIn, type LeafPlayer } from '../leaf-player.ts';
import type { Playback } from '../playback.ts';
import { solidSlide } from './slide.ts';
import { SolidSwing } from './swing.ts';

export const SOLID_PLAYBACK: Playback = {
  name: 'solid',
  label: 'Solid',
  hint: 'The cells that a data pack plays',
  playedBy: 'A data pack or spec server',

  players: ({ leaves, facing, timing }) =>
    leaves.map((leaf) => solidPlayer(leaf, facing, timing.durationTicks)),
  caveats: () => [],
  needsOpenPose: () => false,

  hingeStep: 0.5,
  snapPivot: (_, pivot) => storablePivot(pivot),
  hasDeckLength: false,

  hasGravity: true,
  erasesOwnMaterial: false,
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

/** A leaf fully open, as its designer drew it. */
export function solidOpenPose(leaf: Leaf, facing: Facing): PlacedBlock[] {
  return drawnBlocks(solidPlayer(leaf, facing, 1), 1);
}
