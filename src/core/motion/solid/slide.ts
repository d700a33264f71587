import { add, scale, type Vec3 } from '../../blocks/position.ts';
import type { Facing } from '../../gate/facing.ts';
import type { Leaf, Slide } from '../../gate/leaf.ts';
import { shownCellTest } from '../../gate/outline.ts';
import { progressAt } from '../clock.ts';
import { putBlocks, type LeafPlayer } from '../leaf-player.ts';

export function solidSlide(leaf: Leaf, slide: Slide, facing: Facing, duration: number): LeafPlayer {
  const isShown = shownCellTest(leaf, facing);
  return {
    stage: (tick) => stepsAt(slide, tick, duration),
    draw(tick, put) {
      const shift = slideShift(slide, tick, duration);
      const shown = isShown ? leaf.blocks.filter(({ at }) => isShown(add(at, shift))) : leaf.blocks;
      putBlocks(add(leaf.anchor, shift), shown, put);
    },
  };
}

/** How far a leaf, and whatever it carries, has moved at a tick. */
export function slideShift(slide: Slide, tick: number, duration: number): Vec3 {
  return scale(slide.step, Math.sign(slide.distance) * stepsAt(slide, tick, duration));
}

function stepsAt({ distance }: Slide, tick: number, duration: number): number {
  return Math.round(progressAt(tick, duration, Math.abs(distance)));
}
