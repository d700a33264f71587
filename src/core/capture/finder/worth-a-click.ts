// The finder's second pass: whether there is a passage at a seed. It costs far less than a click.
import { cellAt, type BlockSource } from '../../blocks/block-source.ts';
import { add, bothWays, DOWN, scale, UP, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isClear, isGateStuff, isLattice, isSolid, substanceOf } from '../../blocks/substance.ts';
import { FACING_STEPS, widthStep } from '../../gate/facing.ts';
import { upTo } from '../infer/probe.ts';
import { WALL_FACINGS } from '../scan/shape.ts';
import type { Seed } from './find-seeds.ts';
import { stoneWorth } from './passage.ts';
import { isPassable, landing, MAX_DROP, moved } from './walking.ts';

const MAX_THICKNESS = 2;
const MAX_DOOR_WIDTH = 8;

export function isWorthAClick(source: BlockSource, { pos, isFlat }: Seed): boolean {
  if (isFlat) return bothWays(UP).every((step) => !isSolid(cellAt(source, add(pos, step))));

  const isLeaf = (at: BlockPos): boolean => [isGateStuff, isLattice].some((test) => test(cellAt(source, at)));
  /** The first cell in a direction that is not of the leaf. */
  const past = (from: BlockPos, step: Vec3, limit: number): BlockPos | undefined => {
    for (let far = 1; far <= limit; far++) if (!isLeaf(moved(from, step, far))) return moved(from, step, far);
    return undefined;
  };
  const below = past(pos, DOWN, MAX_DROP);
  const feet = below && landing(source, add(below, UP));
  if (!feet) return false;
  // A row above the feet, since a leaf may be sunk into the floor.
  const head = add(feet, UP);
  const isFree = (step: Vec3): boolean => {
    const beyond = past(head, step, MAX_THICKNESS);
    return beyond !== undefined && isPassable(cellAt(source, beyond));
  };
  /** An open door may lie against a wall. It ends in the air, under stone or beside it. */
  const isAjar = (along: Vec3): boolean => {
    const ends = bothWays(along).map((way) => past(head, way, MAX_DOOR_WIDTH));
    const top = past(head, UP, MAX_DROP);
    if (substanceOf(cellAt(source, head)) !== 'timber' || !top || top[1] - feet[1] < 3) return false;
    return (
      ends.every((end) => end !== undefined) &&
      ends.some((end) => isClear(cellAt(source, end))) &&
      ends.some((end) =>
        upTo(3).some((high) => stoneWorth(source.blockAt(end[0], top[1] + high - 1, end[2])) > 0),
      )
    );
  };
  return WALL_FACINGS.some((facing) => {
    const [out, across] = [FACING_STEPS[facing], widthStep(facing)];
    if (!bothWays(across).some((step) => isLeaf(add(pos, step)))) return false;
    const [front, back] = [isFree(out), isFree(scale(out, -1))];
    return (front && back) || ((front || back) && isAjar(across));
  });
}
