// A solid leaf knows only its progress. The clock turns that into a player.
import type { Vec3 } from '../../blocks/position.ts';
import type { Timing, Way } from '../../gate/timing.ts';
import { drawnProgress } from '../clock.ts';
import { putBlocks, type Block, type LeafPlayer, type PutBlock } from '../leaf-player.ts';

/** As a `LeafPlayer`, but by progress: from 0, closed, to 1, open. */
export interface Mover {
  stage(progress: number): number;
  draw(progress: number, put: PutBlock): void;
}

export function onClock(mover: Mover, timing: Timing, way: Way): LeafPlayer {
  return {
    stage: (tick) => mover.stage(drawnProgress(timing, way, tick)),
    draw: (tick, put) => mover.draw(drawnProgress(timing, way, tick), put),
  };
}

/** Shows stored blocks when it is open, in place of where the motion ends. */
export function endingIn(moving: Mover, anchor: Vec3, open: readonly Block[]): Mover {
  return {
    stage: (progress) => (progress === 1 ? Infinity : moving.stage(progress)),
    draw: (progress, put) => (progress === 1 ? putBlocks(anchor, open, put) : moving.draw(progress, put)),
  };
}
