import { add, scale, type Vec3 } from '../../blocks/position.ts';
import type { Facing } from '../../gate/facing.ts';
import type { Leaf, Slide } from '../../gate/leaf.ts';
import { shownCellTest } from '../../gate/outline.ts';
import { partOf } from '../clock.ts';
import { putBlocks } from '../leaf-player.ts';
import type { Mover } from './mover.ts';

export function solidSlide(leaf: Leaf, slide: Slide, facing: Facing): Mover {
  const isShown = shownCellTest(leaf, facing);
  return {
    stage: (progress) => stepsAt(slide, progress),
    draw(progress, put) {
      const shift = slideShift(slide, progress);
      const shown = isShown ? leaf.blocks.filter(({ at }) => isShown(add(at, shift))) : leaf.blocks;
      putBlocks(add(leaf.anchor, shift), shown, put);
    },
  };
}

/** How far a leaf, and whatever it carries, has moved. */
export function slideShift(slide: Slide, progress: number): Vec3 {
  return scale(slide.step, Math.sign(slide.distance) * stepsAt(slide, progress));
}

function stepsAt({ distance }: Slide, progress: number): number {
  return Math.round(partOf(Math.abs(distance), progress));
}
