// Where a wooden leaf ends and a floor or ceiling of the same wood begins. No fill can tell them apart by material.
import { cellAt, type BlockSource } from '../../blocks/block-source.ts';
import {
  add,
  bothWays,
  cross,
  dot,
  DOWN,
  scale,
  UP,
  type BlockPos,
  type Vec3,
} from '../../blocks/position.ts';
import { isClear, isGateStuff, isSolid, isStructure, substanceOf } from '../../blocks/substance.ts';
import { FACING_STEPS } from '../../gate/facing.ts';
import type { Bound } from '../../gate/scan.ts';
import { upTo } from './probe.ts';

const LEVEL_AXES = [FACING_STEPS.south, FACING_STEPS.east];
/** The longest run of wood that is followed. */
const MAX_RUN = 32;
/** A deck may rest on this many rows of each bank. */
const MAX_RESTING = 2;

export function floorBounds(source: BlockSource, clicked: BlockPos): Bound[] {
  if (substanceOf(cellAt(source, clicked)) !== 'timber') return [];
  return LEVEL_AXES.flatMap((axis) => [
    ...doorBounds(source, clicked, axis),
    ...deckBounds(source, clicked, axis),
  ]);
}

/** The cells from one on, for as long as they are of what gates are made of. */
function runFrom(source: BlockSource, from: BlockPos, step: Vec3): BlockPos[] {
  const run = [from];
  while (run.length < MAX_RUN && isGateStuff(cellAt(source, add(run.at(-1)!, step))))
    run.push(add(run.at(-1)!, step));
  return run;
}

/** A door shows a face. The floor under it shows none, and a ceiling goes on in wood both ways. */
function doorBounds(source: BlockSource, clicked: BlockPos, normal: Vec3): Bound[] {
  if (!bothWays(normal).some((side) => isClear(cellAt(source, add(clicked, side))))) return [];
  const beside = bothWays(normal).flatMap((side) => [
    side,
    ...bothWays(cross(normal, UP)).map((step) => add(side, step)),
  ]);
  return [DOWN, UP].flatMap((step) => {
    const covers = step === DOWN ? isStructure : isGateStuff;
    const run = runFrom(source, clicked, step);
    const buried = run.findIndex((pos) => beside.every((side) => covers(cellAt(source, add(pos, side)))));
    return buried > 0 ? [{ last: run[buried - 1]!, step }] : [];
  });
}

/** A deck spans a gap with its sides free. Wood that goes on over the bank, widens or lies under the arch is floor. */
function deckBounds(source: BlockSource, from: BlockPos, along: Vec3): Bound[] {
  const isAloft = (pos: BlockPos): boolean => isClear(cellAt(source, add(pos, DOWN)));
  const clicked = bothWays(along)
    .flatMap((step) => runFrom(source, from, step).slice(0, MAX_RESTING + 1))
    .find(isAloft);
  if (!clicked || isStructure(cellAt(source, add(clicked, UP)))) return [];
  const sides = bothWays(cross(along, UP));
  const isFree = (side: Vec3): boolean =>
    !isSolid(cellAt(source, add(runFrom(source, clicked, side).at(-1)!, side)));
  if (!sides.every(isFree)) return [];

  const widthAt = (pos: BlockPos): number =>
    sides.reduce((sum, side) => sum + runFrom(source, pos, side).length, 0);
  const widest = widthAt(clicked) + 2;
  const ends = bothWays(along).map((step) => {
    const run = runFrom(source, clicked, step);
    const wider = run.findIndex((pos) => widthAt(pos) > widest);
    const narrow = wider < 0 ? run : run.slice(0, wider);
    const aloft = narrow.findLastIndex(isAloft);
    const isFloor = wider >= 0 || run.length - 1 - aloft > MAX_RESTING;
    return { step, end: run.at(-1)!, brink: run[aloft]!, deck: isFloor ? narrow.slice(0, aloft + 2) : run };
  });
  const length = ends.reduce((sum, { deck }) => sum + deck.length, -1);
  const isRoofed = (pos: BlockPos): boolean =>
    upTo(length - 1).some((high) => isStructure(cellAt(source, add(pos, scale(UP, high)))));
  return ends.flatMap(({ step, end, brink, deck }) => {
    const last = isRoofed(deck.at(-1)!) && !isRoofed(brink) ? brink : deck.at(-1)!;
    return last !== end && dot(from, step) <= dot(last, step) ? [{ last, step }] : [];
  });
}
