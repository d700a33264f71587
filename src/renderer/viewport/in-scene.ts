import { add, type Vec3 } from '../../core/blocks/position.ts';

/** The game's positions count from a block's corner, while in the scene whole numbers are the centres of cells. */
export function inScene(position: Vec3, rise: number = 0): Vec3 {
  return add(position, [-0.5, rise - 0.5, -0.5]);
}
