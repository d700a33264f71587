// Tells a drawbridge's ropes from the railings on its deck. Both are built of the same few blocks.
import { cellAt, isKnown, type BlockSource } from '../../blocks/block-source.ts';
import { AIR, pathOf, type BlockState, type PlacedBlock } from '../../blocks/block-state.ts';
import { boxAround, cellsOf, grow } from '../../blocks/box.ts';
import { CellSet } from '../../blocks/cell-set.ts';
import {
  add,
  blockPos,
  dot,
  DOWN,
  equals,
  FACE_STEPS,
  length,
  scale,
  subtract,
  UP,
  type BlockPos,
  type Vec3,
} from '../../blocks/position.ts';
import { isSolid, isStructure } from '../../blocks/substance.ts';
import { spanAlong, stepsAcross, withinSpan } from '../../gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../gate/facing.ts';
import { MAX_ROPE_BLOCKS, MAX_ROPES } from '../../gate/leaf.ts';

const ROPE_STUFF = /((^|_)(chain|rope)|_bars|_fence)$/;
const CHAIN = /(^|_)(chain|rope)$/;
const RAILING = /(_bars|_fence|_fence_gate|_wall|_pane|_trapdoor)$/;

/** This many in a row are a railing or a grille, and no step of a rope. */
const ROW = 3;
const MAX_RAILING_HEIGHT = 3;

const TOUCHING: readonly Vec3[] = [...cellsOf(grow(boxAround([blockPos(0, 0, 0)]), 1))]
  .filter((step) => length(step) > 0)
  .sort((a, b) => length(a) - length(b));

export interface Deck {
  /** Its cells as it stands. */
  readonly cells: readonly BlockPos[];
  readonly facing: Facing;
  readonly isLowered: boolean;
}

/** A block, and the cell that holds it. */
export interface Held extends PlacedBlock {
  readonly on: BlockPos;
}

/**
 * Each rope runs from the deck to its fixed end. A railing comes after the one that it stands on.
 * @param source With the gate's own cells as air.
 */
export function findRopesAndRailings(
  source: BlockSource,
  deck: Deck,
): { ropes: PlacedBlock[][]; railings: Held[] } {
  const { cells, facing, isLowered } = deck;
  const [out, across] = [FACING_STEPS[facing], widthStep(facing)];
  const [along, top] = isLowered ? [out, UP] : [UP, scale(out, -1)];
  const taken = new CellSet();
  const is = (pattern: RegExp, pos: BlockPos): boolean => {
    const cell = cellAt(source, pos);
    return cell !== AIR && isKnown(cell) && pattern.test(pathOf(cell));
  };
  const run = (pattern: RegExp, pos: BlockPos, step: Vec3): number => {
    let size = 1;
    for (const sign of [1, -1])
      for (let n = 1; n < ROW && is(pattern, add(pos, scale(step, sign * n))); n++) size++;
    return size;
  };
  // A portcullis often hangs within reach of the deck.
  const isFree = (pattern: RegExp, pos: BlockPos): boolean =>
    is(pattern, pos) &&
    !taken.has(pos[0], pos[1], pos[2]) &&
    (is(CHAIN, pos) || run(RAILING, pos, across) < ROW || run(RAILING, pos, UP) < 2);
  const blockAt = (pos: BlockPos): PlacedBlock => ({ pos, state: cellAt(source, pos) as BlockState });

  const railings: Held[] = [];
  const takeRailings = (isWanted: (pos: BlockPos) => boolean): void => {
    for (let on of cells) {
      for (let height = 0; height < MAX_RAILING_HEIGHT; height++, on = add(on, top)) {
        const pos = add(on, top);
        if (railings.some((each) => equals(each.pos, pos))) continue;
        // Behind a raised deck, wall blocks and panes are more likely the gatehouse.
        if (!isFree(isLowered ? RAILING : ROPE_STUFF, pos) || is(CHAIN, pos) || !isWanted(pos)) break;
        taken.add(pos[0], pos[1], pos[2]);
        railings.push({ ...blockAt(pos), on });
      }
    }
  };
  const deckSpan = spanAlong(cells, along);
  // A shallow rope has rows too, but they are far shorter than the deck, and step up at their inner end.
  const isInRow = (pos: BlockPos): boolean => {
    const end = (sign: number): BlockPos => {
      let last = pos;
      while (is(RAILING, add(last, scale(along, sign))) && withinSpan(deckSpan, dot(last, along) + sign))
        last = add(last, scale(along, sign));
      return last;
    };
    const size = dot(subtract(end(1), end(-1)), along) / dot(along, along) + 1;
    return size >= ROW && 2 * size > stepsAcross(cells, along);
  };
  takeRailings(isInRow);

  const hingeLayer = spanAlong(cells, out)[isLowered ? 'min' : 'max'];
  const isHeld = (pos: BlockPos): boolean =>
    TOUCHING.some((step) => isSolid(cellAt(source, add(pos, step))) && !is(ROPE_STUFF, add(pos, step)));
  const climbs = TOUCHING.filter((step) => step[1] >= 0 && dot(step, out) <= 0 && step[1] > dot(step, out));
  const trace = (tail: BlockPos): BlockPos[] => {
    const line = [tail];
    for (const pos of line) {
      // What goes on into the wall, as to a winch, stays as it is.
      const isAtWall = dot(pos, out) < hingeLayer + Number(isLowered) && isHeld(pos);
      const next = climbs
        .filter((step) => !isAtWall || equals(step, UP))
        .map((step) => add(pos, step))
        .find((cell) => isFree(ROPE_STUFF, cell));
      if (next && line.length < MAX_ROPE_BLOCKS / 2) line.push(next);
    }
    return line;
  };

  const lowest = spanAlong(cells, UP).min;
  const tails = [...cells, ...railings.map(({ pos }) => pos)]
    .flatMap((cell) => TOUCHING.map((step) => add(cell, step)))
    .filter((pos) => pos[1] >= lowest && dot(pos, along) >= deckSpan.min + 2 && isFree(ROPE_STUFF, pos))
    // A fence that stands on the bank is the road's.
    .filter(
      (pos) => is(CHAIN, pos) || !isStructure(cellAt(source, add(pos, DOWN))) || is(RAILING, add(pos, DOWN)),
    )
    .sort((a, b) => dot(b, out) - dot(a, out) || a[1] - b[1]);
  const ropes: PlacedBlock[][] = [];
  for (const tail of tails) {
    if (!isFree(ROPE_STUFF, tail) || ropes.length === MAX_ROPES) continue;
    const line = trace(tail);
    const head = line.at(-1)!;
    const [rise, reach] = [head[1] - tail[1], dot(subtract(tail, head), out)];
    const isRope = isLowered
      ? (isHeld(head) && (rise >= 2 || (rise >= 1 && (reach >= 2 || is(CHAIN, tail))))) ||
        Math.min(rise, reach) >= 2
      : isHeld(head) && (is(CHAIN, tail) || tail[1] >= deckSpan.max - 1);
    if (!isRope) continue;
    for (const [x, y, z] of line) taken.add(x, y, z);
    // Where a rope steps sideways by faces, the climb cuts the corner.
    const corners = line
      .slice(1)
      .flatMap((pos, index) =>
        FACE_STEPS.map((step) => add(pos, step)).filter(
          (cell) =>
            length(subtract(cell, line[index]!)) < 1.5 &&
            isFree(ROPE_STUFF, cell) &&
            taken.add(cell[0], cell[1], cell[2]),
        ),
      );
    ropes.push([tail, ...corners, ...line.slice(1)].slice(-MAX_ROPE_BLOCKS).map(blockAt));
  }
  if (isLowered) takeRailings(() => true);
  return { ropes, railings };
}
