// How much of the world a gate file keeps around its gate.
import { boxAroundAll, grow, sizeOf, volumeOf, type Box } from '../blocks/box.ts';
import { length, type BlockPos } from '../blocks/position.ts';
import { stepsAcross } from '../gate/extent.ts';
import { widthStep } from '../gate/facing.ts';
import { closedBounds, type Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';
import { MAX_SURROUNDINGS_VOLUME } from '../gate/surroundings.ts';
import { sweptBounds } from '../gate/swept-bounds.ts';

/** Room for the cells that rounding adds to a sweep, and for the ground that a leaf lands on. */
const MARGIN = 2;
/** Past this, a huge gate keeps its own sweep but less of the room for other motions. */
const ROOMY_VOLUME = 128 ** 3;

/** A box that holds the gate's sweep, and that of any type, facing or hinge on its edge that it may be given. */
export function reachOf(gate: Gate): Box {
  const closed = closedBounds(gate);
  const cells = gate.leaves.flatMap(placedBlocks).map(({ pos }) => pos);
  const across = widthStep(gate.facing);
  const swept = grow(boxAroundAll(gate.leaves.map(sweptBounds)), MARGIN);
  const withRoom = (room: number): Box => boxAroundAll([grow(closed, room), swept]);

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
