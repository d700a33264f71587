import type { PlacedBlock } from '../../blocks/block-state.ts';
import type { Facing } from '../../gate/facing.ts';
import type { Leaf } from '../../gate/leaf.ts';
import { drawnBlocks, endingIn, type LeafPlayer } from '../leaf-player.ts';
import { solidSlide } from './slide.ts';
import { SolidSwing } from './swing.ts';

export function solidPlayer(leaf: Leaf, facing: Facing, duration: number): LeafPlayer {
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
