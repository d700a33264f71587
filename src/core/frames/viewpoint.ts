// Where to stand to watch a gate, which is often deep in a gatehouse.
import { clamp, maxBy } from 'es-toolkit';
import { isKnown, type BlockSource } from '../blocks/block-source.ts';
import { boxAround, centreOf, sizeOf } from '../blocks/box.ts';
import { add, length, normalize, scale, subtract, UP, type Vec3 } from '../blocks/position.ts';
import { isReplaceable } from '../blocks/replaceable.ts';
import { FACING_STEPS, widthStep } from '../gate/facing.ts';
import { closedBounds, type Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { frameAt } from './frame.ts';

/** In sizes of what is looked at. It fills most of the view from here. */
const DISTANCE = 1.5;
const LEAST_DISTANCE = 10;
/** In travels of a slide. From here the handle at its end is in view too. */
const TRAVEL_DISTANCE = 2.5;
const NEAREST = 3;
const PROBE_STEP = 0.25;
/** A view is judged by so many of the gate's blocks, and is good enough once it shows this share of them. */
const [BLOCKS_SAMPLED, ENOUGH_SEEN] = [24, 0.75];

/** As parts of front, side and up, best first. A little to one side, a swing is seen to be one. */
const STANDING_VIEWS: readonly Vec3[] = [
  [1, 0.4, 0.35],
  [1, -0.4, 0.35],
  [1, 0.2, 0.2],
  [1, 0, 0.1],
  [-1, 0.4, 0.35],
  [-1, -0.4, 0.35],
  [-1, 0, 0.1],
  [1, 0, -0.1],
  [-1, 0, -0.1],
];
const LYING_VIEWS: readonly Vec3[] = [[1, 0.35, 1.3], [-1, 0.35, 1.3], [0.2, 0, 1], ...STANDING_VIEWS];

/** Of the views that show the gate best, the first that nothing blocks, or else the one that gets furthest away. */
export function viewpointOf(gate: Gate, world?: BlockSource | null): { position: Vec3; target: Vec3 } {
  const cells = [0, gate.timing.durationTicks].flatMap((tick) =>
    frameAt(gate, tick, 'solid').blocks.map(({ pos }) => pos),
  );
  const moved = boxAround(cells);
  const closed = closedBounds(gate);
  // A sliding gate opens into the wall, where there is nothing to see.
  const { motion } = gate.leaves[0]!;
  const isSlide = motion.kind === 'slide';
  const target = centreOf(isSlide ? closed : moved);
  const size = Math.max(...sizeOf(closed));
  const travel: Vec3 = isSlide ? scale(motion.step, clamp(motion.distance, -size, size)) : [0, 0, 0];
  const wanted = Math.max(LEAST_DISTANCE, length(sizeOf(moved)) * DISTANCE, length(travel) * TRAVEL_DISTANCE);
  const stored = surroundingsSource(gate.surroundings);
  const isBlocked = ([x, y, z]: readonly number[]): boolean => {
    const cell = [stored, world].map((source) => source?.blockAt(x!, y!, z!) ?? 'outside').find(isKnown);
    return cell !== undefined && !isReplaceable(cell);
  };

  const clearRun = (from: Vec3, direction: Vec3, limit: number): number => {
    let run = 1;
    while (run < limit && !isBlocked(add(from, scale(direction, run)).map(Math.round))) run += PROBE_STEP;
    return run;
  };
  const watched = isSlide ? gate.leaves.flatMap(placedBlocks).map(({ pos }) => pos) : cells;
  const sample = watched.filter((_, index) => index % Math.ceil(watched.length / BLOCKS_SAMPLED) === 0);
  const [front, side] = [normalize(FACING_STEPS[gate.facing]), normalize(widthStep(gate.facing))];
  const views = (sizeOf(closed)[1] === 1 ? LYING_VIEWS : STANDING_VIEWS).map(([ahead, aside, above]) => {
    const direction = normalize(add(add(scale(front, ahead), scale(side, aside)), scale(UP, above)));
    const room = Math.min(wanted, clearRun(target, direction, wanted + 1) - 1);
    const distance = room < NEAREST ? wanted : room;
    const position = add(target, scale(direction, distance));
    const seen = sample.filter((cell) => {
      const way = subtract(position, cell);
      return clearRun(cell, normalize(way), length(way)) >= length(way);
    });
    // From too close, only part of the gate fits in the view.
    const fits = Math.min(1, distance / size);
    return { position, room, seen: Math.min(ENOUGH_SEEN, (fits * seen.length) / sample.length) };
  });
  const mostSeen = Math.max(...views.map(({ seen }) => seen));
  return {
    position: maxBy(
      views.filter(({ seen }) => seen === mostSeen),
      ({ room }) => room,
    )!.position,
    // The leaves of doors slide apart, so their middle stays.
    target: gate.leaves.length > 1 ? target : add(target, scale(travel, 1 / 4)),
  };
}
