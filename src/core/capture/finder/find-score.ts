// How likely it is that a leaf is a gate, and not a wall, a window or a floor. From 0 to 1.
import { meanBy } from 'es-toolkit';
import type { BlockSource, Cell } from '../../blocks/block-source.ts';
import { pathOf } from '../../blocks/block-state.ts';
import { add, DOWN, scale, subtract, UP, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isClear, isSolid, substanceOf } from '../../blocks/substance.ts';
import { FACING_STEPS, facingOf, opposite, widthStep, type Facing } from '../../gate/facing.ts';
import type { Inference } from '../infer/infer.ts';
import { Probe, shareOf, upTo } from '../infer/probe.ts';
import { isLeafLike, shapeOf, type Shape } from '../scan/shape.ts';

const MIN_SIDE = 3;
/** From this area on, size is no further evidence. */
const GRAND_AREA = 36;
/** How far a way through must be free on each side. */
const APPROACH = 3;
const MAX_TRAP_SIDE = 9;
/** Bare rock may frame a gate, but it frames every mineshaft too. */
const ROCK_WORTH = 0.5;

interface Candidate extends Inference {
  readonly probe: Probe;
  readonly shape: Shape;
  readonly isBarred: boolean;
}

export function gateScore(source: BlockSource, inference: Inference): number {
  const { blocks } = inference.scanned;
  const cells = blocks.map(({ pos }) => pos);
  const shape = shapeOf(cells);
  if (!isLeafLike(shape) || Math.min(shape.width, shape.height) < MIN_SIDE) return 0;
  const isBarred = shareOf(blocks, ({ state }) => substanceOf(state) === 'bars') >= 0.5;
  const candidate = { ...inference, probe: new Probe(source, cells), shape, isBarred };
  const size = Math.min(1, (shape.width * shape.height) / GRAND_AREA);
  const setting = !shape.isFlat
    ? standing(candidate)
    : inference.type === 'TRAP'
      ? trap(candidate)
      : lowered(candidate);
  const wholeness = Math.min(1, (shape.coverage - 0.5) / 0.4);
  // A sloping roof is as thick as a leaf may be, and a small wall with a door in it is a house's.
  const isHouse =
    shape.thickness > 2.5 || (size < 1 && blocks.some(({ state }) => pathOf(state).endsWith('_door')));
  return setting * (0.6 + 0.4 * size) * wholeness * (isHouse ? 0.35 : 1);
}

/** A gate closes a way that can be walked, through a wall of something else. */
function standing({ probe, shape, type, facing, capture, isBarred }: Candidate): number {
  const drop = capture.pose === 'open' ? probe.freeSteps(DOWN, shape.height + 2) : 0;
  const sill = probe.end(DOWN).map((cell) => add(cell, scale(DOWN, drop)));
  const [front, back] = [walkable(probe, sill, facing), walkable(probe, sill, opposite(facing))];
  const [across, out] = [widthStep(facing), FACING_STEPS[facing]];
  const wallWorth = (cell: Cell): number => frameWorth(cell) || Number(isBarred && isSolid(cell));
  // A leaf may hang in its opening or just before it.
  const held = (step: Vec3): number =>
    meanOf(probe.end(step), (cell) =>
      Math.max(...[step, add(step, out), subtract(step, out)].map((to) => wallWorth(probe.at(cell, to)))),
    );
  const jambs = Math.min(held(across), held(scale(across, -1)));
  if (type === 'DRAWBRIDGE') return back * jambs * 0.95;
  const [worse, better] = [Math.min(front, back), Math.max(front, back)];
  const slenderness = Math.min(1, (1.5 * shape.height) / shape.width);
  const lintel = held(UP);
  // With a path on one side only, bars may still be the door of a prison cell, but boards are just a wall.
  const closure = isBarred ? (0.55 * worse + 0.45 * better) * (0.7 + 0.3 * lintel) : 0.9 * worse * lintel;
  return closure * jambs * slenderness;
}

/** How far a sill can be walked up to from one side, allowing a step up or down. */
function walkable(probe: Probe, sill: readonly BlockPos[], side: Facing): number {
  const canStand = (feet: BlockPos): boolean =>
    isSolid(probe.at(feet, DOWN)) && isClear(probe.at(feet, UP, 0)) && isClear(probe.at(feet, UP));
  const isFree = (cell: BlockPos): boolean => {
    // A schematic may end at the gate.
    if (probe.at(cell, UP, 0) === 'outside') return true;
    if (probe.at(cell, DOWN) === 'outside') return isClear(probe.at(cell, UP));
    return [0, 1, -1].some((rise) => canStand(add(cell, scale(UP, rise))));
  };
  const way = meanOf(sill, (cell) => {
    const stop = upTo(APPROACH).findIndex((far) => !isFree(add(cell, scale(FACING_STEPS[side], far))));
    return stop < 0 ? 1 : (stop / APPROACH) ** 2;
  });
  // The outer columns of a leaf are often behind its jambs.
  return Math.min(1, way / 0.6);
}

function meanOf(cells: readonly BlockPos[], worth: (cell: BlockPos) => number): number {
  return meanBy(cells, (cell) => worth(cell));
}

/** A lowered drawbridge spans a gap, and leads into a gatehouse. */
function lowered({ probe, facing }: Candidate): number {
  const back = opposite(facing);
  const gap = shareOf(probe.rim(DOWN), (cell) => isClear(probe.at(cell, DOWN)));
  const hingeEnd = probe.end(FACING_STEPS[back]);
  const arch = shareOf(hingeEnd, (cell) =>
    upTo(2).some((far) => {
      const inside = add(cell, scale(FACING_STEPS[back], far));
      return upTo(10).some((high) => high > 2 && isMasonry(probe.at(inside, UP, high)));
    }),
  );
  const way = walkable(
    probe,
    hingeEnd.map((cell) => add(cell, UP)),
    back,
  );
  return 0.85 * Math.min(1, gap / 0.6) * arch * way * (1 - 0.7 * probe.roofed(facing));
}

/** A trap is flush with a floor of something else, over a pit. */
function trap({ probe, shape, facing }: Candidate): number {
  if (Math.max(shape.width, shape.height) > MAX_TRAP_SIDE) return 0;
  const sideways = facingOf(widthStep(facing))!;
  const flush = [facing, sideways, opposite(facing), opposite(sideways)].map((side) => {
    const step = FACING_STEPS[side];
    return meanOf(probe.end(step), (cell) =>
      isClear(probe.at(cell, add(step, UP))) ? frameWorth(probe.at(cell, step)) : 0,
    );
  });
  const pit = shareOf(probe.rim(DOWN), (cell) =>
    upTo(2).every((deep) => isClear(probe.at(cell, DOWN, deep))),
  );
  return 0.75 * Math.min(...flush) * pit;
}

function isMasonry(cell: Cell): boolean {
  return substanceOf(cell) === 'masonry';
}

function frameWorth(cell: Cell): number {
  if (isMasonry(cell)) return 1;
  return substanceOf(cell) === 'earth' && !cell.includes('leaves') ? ROCK_WORTH : 0;
}
