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
import { drawnBlocks } from '../leaf-player.ts';
import type { Playback } from '../playback.ts';
import { endingIn, onClock, type Mover } from './mover.ts';
import { RiggedLeaf } from './rigged-leaf.ts';
import { solidSlide } from './slide.ts';
import { SolidSwing } from './swing.ts';

export const SOLID_PLAYBACK: Playback = {
  name: 'solid',
  label: 'Solid',
  hint: 'The cells that a data pack plays',

  players: (gate, way) =>
    gate.leaves.map((leaf) =>
      onClock(isRigged(leaf) ? riggedLeaf(gate, leaf) : moverOf(leaf, gate.facing), gate.timing, way),
    ),
  jams: () => [],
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

function moverOf(leaf: Leaf, facing: Facing): Mover {
  const { anchor, motion, openBlocks } = leaf;
  const moving =
    motion.kind === 'slide' ? solidSlide(leaf, motion, facing) : new SolidSwing(leaf, motion, facing);
  return openBlocks ? endingIn(moving, anchor, openBlocks) : moving;
}

export function riggedLeaf(
  { facing, surroundings }: Gate,
  leaf: Leaf,
  around: BlockSource = surroundingsSource(surroundings),
): RiggedLeaf {
  return new RiggedLeaf(leaf, moverOf(leaf, facing), around);
}

/** A leaf's own blocks fully open, as its designer drew it. */
export function solidOpenPose(leaf: Leaf, facing: Facing): PlacedBlock[] {
  return drawnBlocks(moverOf(leaf, facing), 1);
}
