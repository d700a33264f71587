// Where to stand to watch a gate, which is often deep in a gatehouse.
import { maxBy } from 'es-toolkit';
import { isKnown, type BlockSource } from '../blocks/block-source.ts';
import { boxAround, centreOf, sizeOf } from '../blocks/box.ts';
import { add, length, normalize, scale, UP, type Vec3 } from '../blocks/position.ts';
import { isReplaceable } from '../blocks/replaceable.ts';
import { FACING_STEPS, widthStep } from '../gate/facing.ts';
import { closedBounds, type Gate } from '../gate/gate.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { frameAt } from './frame.ts';

/** In sizes of what is looked at. It fills most of the view from here. */
const DISTANCE = 1.5;
const LEAST_DISTANCE = 10;
const NEAREST = 3;
const PROBE_STEP = 0.25;

/** As parts of front, side and up, best first. A little to one side, a swing is seen to be one. */
const STANDING_VIEWS: readonly Vec3[] = [
  [1, 0.4, 0.35],
  [1, -0.4, 0.35],
  [1, 0.2, 0.2],
  [1, 0, 0.1],
  [-1, 0.4, 0.35],
  [-1, -0.4, 0.35],
  [-1, 0, 0.1],
];
const LYING_VIEWS: readonly Vec3[] = [[1, 0.35, 1.3], [-1, 0.35, 1.3], [0.2, 0, 1], ...STANDING_VIEWS];

/** The first view that nothing blocks, or else the one that gets furthest away. */
export function viewpointOf(gate: Gate, world?: BlockSource | null): { position: Vec3; target: Vec3 } {
  const moved = boxAround(
    [0, gate.timing.durationTicks].flatMap((tick) =>
      frameAt(gate, tick, 'solid').blocks.map(({ pos }) => pos),
    ),
  );
  const closed = closedBounds(gate);
  // A sliding gate opens into the wall, where there is nothing to see.
  const target = centreOf(gate.leaves[0]!.motion.kind === 'slide' ? closed : moved);
  const wanted = Math.max(LEAST_DISTANCE, length(sizeOf(moved)) * DISTANCE);
  const stored = surroundingsSource(gate.surroundings);
  const isBlocked = ([x, y, z]: readonly number[]): boolean => {
    const cell = [stored, world].map((source) => source?.blockAt(x!, y!, z!) ?? 'outside').find(isKnown);
    return cell !== undefined && !isReplaceable(cell);
  };

  const [front, side] = [normalize(FACING_STEPS[gate.facing]), normalize(widthStep(gate.facing))];
  const views = (sizeOf(closed)[1] === 1 ? LYING_VIEWS : STANDING_VIEWS).map(([ahead, aside, above]) => {
    const direction = normalize(add(add(scale(front, ahead), scale(side, aside)), scale(UP, above)));
    let clear = 1;
    while (clear < wanted + 1 && !isBlocked(add(target, scale(direction, clear)).map(Math.round)))
      clear += PROBE_STEP;
    return { direction, distance: Math.min(wanted, clear - 1) };
  });
  const { direction, distance } = maxBy(views, (view) => view.distance)!;
  return { position: add(target, scale(direction, distance < NEAREST ? wanted : distance)), target };
}
