import type { PlacedBlock } from '../blocks/block-state.ts';
import { blockPos } from '../blocks/position.ts';
import type { Facing } from '../gate/facing.ts';
import type { Leaf } from '../gate/leaf.ts';
import { putBlocks, type LeafPlayer } from './leaf-player.ts';
import { solidSlide } from './solid-slide.ts';
import { SolidSwing } from './solid-swing.ts';

export function solidPlayer(leaf: Leaf, facing: Facing, duration: number): LeafPlayer {
  const { anchor, motion, openBlocks } = leaf;
  const moving =
    motion.kind === 'slide'
      ? solidSlide(leaf, motion, facing, duration)
      : new SolidSwing(leaf, motion, facing, duration);
  if (!openBlocks) return moving;
  return {
    stage: (tick) => (tick === duration ? Infinity : moving.stage(tick)),
    draw: (tick, put) => (tick === duration ? putBlocks(anchor, openBlocks, put) : moving.draw(tick, put)),
  };
}

/** A leaf fully open, as its designer drew it. */
export function solidOpenPose(leaf: Leaf, facing: Facing): PlacedBlock[] {
  const blocks: PlacedBlock[] = [];
  solidPlayer(leaf, facing, 1).draw(1, (x, y, z, state) => blocks.push({ pos: blockPos(x, y, z), state }));
  return blocks;
}
