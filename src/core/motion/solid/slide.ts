import { add, scale } from '../../blocks/position.ts';
import type { Facing } from '../../gate/facing.ts';
import type { Leaf, Slide } from '../../gate/leaf.ts';
import { shownCellTest } from '../../gate/outline.ts';
import { progressAt } from '../clock.ts';
import { putBlocks, type LeafPlayer } from '../leaf-player.ts';

export function solidSlide(leaf: Leaf, slide: Slide, facing: Facing, duration: number): LeafPlayer {
  const isShown = shownCellTest(leaf, facing);
  const stage = (tick: number): number => Math.round(progressAt(tick, duration, Math.abs(slide.distance)));
  return {
    stage,
    draw(tick, put) {
      const shift = scale(slide.step, Math.sign(slide.distance) * stage(tick));
      const shown = isShown ? leaf.blocks.filter(({ at }) => isShown(add(at, shift))) : leaf.blocks;
      putBlocks(add(leaf.anchor, shift), shown, put);
    },
  };
}
