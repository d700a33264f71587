// How much of the world a gate file keeps around its gate.
import { boxAround, grow, sizeOf, volumeOf, type Box } from '../blocks/box.ts';
import {
  add,
  blockPos,
  dot,
  length,
  normalize,
  scale,
  subtract,
  toWorld,
  type BlockPos,
} from '../blocks/position.ts';
import { stepsAcross } from '../gate/extent.ts';
import { widthStep } from '../gate/facing.ts';
import { closedBounds, type Gate } from '../gate/gate.ts';
import { placedBlocks, type Leaf } from '../gate/leaf.ts';
import { MAX_SURROUNDINGS_VOLUME } from '../gate/surroundings.ts';

/** Room for the cells that rounding adds to a sweep, and for the ground that a leaf lands on. */
const MARGIN = 2;
/** Past this, a huge gate keeps its own sweep but less of the room for other motions. */
const ROOMY_VOLUME = 128 ** 3;

/** A box that holds the gate's sweep, and that of any type, facing or hinge on its edge that it may be given. */
export function reachOf(gate: Gate): Box {
  const closed = closedBounds(gate);
  const cells = gate.leaves.flatMap(placedBlocks).map(({ pos }) => pos);
  const across = widthStep(gate.facing);
  const swept = grow(boxAround([closed.min, closed.max, ...gate.leaves.flatMap(sweepCorners)]), MARGIN);
  const withRoom = (room: number): Box => {
    const { min, max } = grow(closed, room);
    return boxAround([min, max, swept.min, swept.max]);
  };

  let room = Math.ceil(Math.max(...sizeOf(closed), stepsAcross(cells, across) * length(across))) + MARGIN;
  while (room > 0 && volumeOf(withRoom(room)) > ROOMY_VOLUME) room--;
  const reach = withRoom(room);
  return volumeOf(reach) <= MAX_SURROUNDINGS_VOLUME ? reach : clipAround(reach, closed);
}

/** What is cut off is reported by the checks as not checked. */
function clipAround(reach: Box, closed: Box): Box {
  const within = (room: number): Box => {
    const limit = grow(closed, room);
    const clamp = (corner: BlockPos): BlockPos =>
      corner.map((part, axis) =>
        Math.min(Math.max(part, limit.min[axis]!), limit.max[axis]!),
      ) as unknown as BlockPos;
    return { min: clamp(reach.min), max: clamp(reach.max) };
  };
  let room = Math.max(...sizeOf(reach));
  while (volumeOf(within(room)) > MAX_SURROUNDINGS_VOLUME) room--;
  return within(room);
}

function sweepCorners(leaf: Leaf): BlockPos[] {
  const { anchor, motion } = leaf;
  const cells = placedBlocks(leaf).map(({ pos }) => pos);
  const open = (leaf.openBlocks ?? []).map(({ at }) => toWorld(anchor, at));
  if (motion.kind === 'slide') {
    const { min, max } = boxAround(cells);
    return [...open, ...[min, max].map((corner) => add(corner, scale(motion.step, motion.distance)))];
  }

  // Each block may go anywhere on its circle about the hinge.
  const pivot = toWorld(anchor, motion.pivot);
  const axis = normalize(motion.axis);
  const spread = axis.map((part) => Math.sqrt(1 - part ** 2));
  const deck = (motion.deckLength ?? 0) * length(motion.axis);
  const circles = cells.flatMap((cell) => {
    const centre = add(pivot, scale(axis, dot(subtract(cell, pivot), axis)));
    const radius = Math.max(length(subtract(cell, centre)), deck);
    const corner = (sign: number): BlockPos => {
      const part = (index: 0 | 1 | 2): number => Math.round(centre[index] + sign * radius * spread[index]!);
      return blockPos(part(0), part(1), part(2));
    };
    return [corner(-1), corner(1)];
  });
  return [...open, ...circles];
}
