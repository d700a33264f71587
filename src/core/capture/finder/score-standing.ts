// Scores for leaves that stand in a passage, hang above it or have swung out of it.
import { cellAt, type BlockSource } from '../../blocks/block-source.ts';
import type { PlacedBlock } from '../../blocks/block-state.ts';
import { CellSet } from '../../blocks/cell-set.ts';
import { add, bothWays, dot, scale, UP, type BlockPos } from '../../blocks/position.ts';
import { substanceOf } from '../../blocks/substance.ts';
import { furthest } from '../../gate/extent.ts';
import { FACING_STEPS, opposite, widthStep, type Facing } from '../../gate/facing.ts';
import type { Inference } from '../infer/infer.ts';
import { Probe, shareOf, upTo } from '../infer/probe.ts';
import type { Shape } from '../scan/shape.ts';
import { Passage, stoneWorth, wallWorth } from './passage.ts';
import { isNamed, moved } from './walking.ts';

/** Anything lower is a house's door. */
const MIN_HEIGHT = 3;
/** Few gateways are wider than this many times their height. Indoors, what is wider is a partition. */
const SQUAT = 1.5;
/** From this area on, size is no further evidence. */
const GRAND_AREA = 36;
/** Up to this height, a wall of boards is as likely one storey of a house. */
const STOREY = 4;
/** Bars before a dead end that is about as wide as they are, and square or this deep, are the front of a cage. */
const CELL_DEPTH = 5;

export function sizeWorth(area: number): number {
  return 0.6 + 0.4 * Math.min(1, area / GRAND_AREA);
}

export function standingScore(source: BlockSource, inference: Inference, shape: Shape): number {
  const { blocks } = inference.scanned;
  const cells = blocks.map(({ pos }) => pos);
  const passage = Passage.at(source, cells, shape.facing);
  if (!passage || passage.isFrame || passage.height < MIN_HEIGHT || shape.height < 2) return 0;
  const hasBars = blocks.some(({ state }) => substanceOf(state) === 'bars');
  const isBoards = shareOf(blocks, ({ state }) => isBoard(state)) > (hasBars ? 0.5 : 0);
  const probe = new Probe(source, cells);
  const roofs = (): number[] => [shape.facing, opposite(shape.facing)].map((side) => probe.roofed(side));
  if (isBoards && isHouseWall(source, blocks, shape)) return 0;
  if (passage.gap === 0 && shape.width > SQUAT * passage.height && Math.min(...roofs()) > 0.9) return 0;
  const setting = (): number => {
    if (inference.type === 'DRAWBRIDGE') return raisedBridge(passage, inference.facing, shape);
    if (passage.isOnParapet) return 0;
    const inLogs = palisade(passage, shape);
    // Out of doors, a wall of logs is no cabin's.
    if (inLogs > 0.5 && Math.max(...roofs()) < 0.25) return inLogs;
    return isBoards ? boards(passage, shape) : grille(passage, shape, hasBars);
  };
  const slenderness = Math.min(1, (SQUAT * passage.height) / shape.width) ** 2;
  return setting() * slenderness * sizeWorth(shape.width * passage.height);
}

/** Judged by the doorway between the hinges, as if the doors were shut. */
export function openDoorsScore(source: BlockSource, { scanned, facing }: Inference): number {
  const across = widthStep(facing);
  const cells = scanned.blocks.map(({ pos }) => pos);
  const hinges = furthest(cells, scale(FACING_STEPS[facing], -1));
  const left = furthest(hinges, scale(across, -1));
  const width = (dot(furthest(hinges, across)[0]!, across) - dot(left[0]!, across)) / dot(across, across) + 1;
  const doorway = left.flatMap((cell) => upTo(width).map((column) => moved(cell, across, column - 1)));
  const passage = Passage.at(source, doorway, facing);
  if (!passage || passage.height < MIN_HEIGHT || passage.gap > 1 || width < 3) return 0;
  const frame = passage.wallAt(1, stoneWorth) * passage.wallAt(2, stoneWorth) * passage.lintel(stoneWorth);
  return 0.9 * frame * Math.min(...waysIn(passage)) * sizeWorth(width * passage.height);
}

/** What walls are built of too. Bars, trapdoors and a mod's gate blocks are not. */
function isBoard(state: PlacedBlock['state']): boolean {
  return isNamed(state, /_wall$/) || (substanceOf(state) === 'timber' && !isNamed(state, /door$|gate/));
}

function waysIn(passage: Passage): number[] {
  return bothWays(passage.out).map((side) => passage.approach(side));
}

/** A wall with a window in it, or a low one with a door or a shutter. */
function isHouseWall(source: BlockSource, blocks: readonly PlacedBlock[], shape: Shape): boolean {
  const own = new CellSet(blocks.map(({ pos }) => pos));
  const isOwn = ([x, y, z]: BlockPos): boolean => own.has(x, y, z);
  const steps = [UP, widthStep(shape.facing)].flatMap(bothWays);
  const isUnderHole = (pos: BlockPos): boolean =>
    !isOwn(add(pos, UP)) && [2, 3, 4].some((high) => isOwn(moved(pos, UP, high)));
  const hasWindow = blocks.some(
    ({ pos }) =>
      steps.some((step) => isNamed(cellAt(source, add(pos, step)), /glass/)) ||
      (isUnderHole(pos) && substanceOf(cellAt(source, add(pos, UP))) === 'air'),
  );
  const isBroken = blocks.some(({ pos, state }) => isUnderHole(pos) || isNamed(state, /door$|fence$/));
  return hasWindow || (isBroken && shape.height <= STOREY);
}

function grille(passage: Passage, { width }: Shape, hasBars: boolean): number {
  const [worse, better] = waysIn(passage).sort((a, b) => a - b) as [number, number];
  const cell = Math.ceil(width * Math.max(CELL_DEPTH, width + 2));
  if (bothWays(passage.out).some((side) => passage.roomBeyond(side, cell + 1) <= cell)) return 0;
  // A barred arch of stone may stand alone. Anything else between two posts is trim or a screen.
  const arch = !hasBars || passage.gap > 1 || passage.barsGoOn ? 0 : 0.5 * passage.lintel(stoneWorth);
  const frame = passage.wallAt(1, wallWorth) * Math.sqrt(Math.max(arch, passage.enclosure(wallWorth)));
  // What hangs must hang from something.
  const lintel = passage.lintel(wallWorth);
  return (0.7 * worse + 0.3 * better) * frame * (passage.gap > 1 ? lintel : 0.4 + 0.6 * lintel);
}

/** Boards are a gate only in a wall of stone that goes on. Between piers, they are the wall. */
function boards(passage: Passage, shape: Shape): number {
  if (shape.height < STOREY) return 0;
  // Over an opening they are the next storey, unless they have risen into a slot.
  const hung = passage.gap > 1 ? passage.slot(stoneWorth) : 1;
  return 0.9 * Math.min(...waysIn(passage)) * stoneWall(passage) * passage.lintel(stoneWorth) * hung;
}

function palisade(passage: Passage, shape: Shape): number {
  if (shape.height < STOREY || passage.gap > 1) return 0;
  const logs = [1, 2, 3].map((steps) =>
    passage.wallAt(steps, (cell) => Number(isNamed(cell, /(log2?|_wood)$/))),
  );
  return 0.7 * Math.min(...waysIn(passage)) * Math.min(...logs);
}

function raisedBridge(passage: Passage, facing: Facing, shape: Shape): number {
  if (shape.height < STOREY || passage.gap > 1) return 0;
  return 0.95 * passage.approach(scale(FACING_STEPS[facing], -1)) * stoneWall(passage);
}

function stoneWall(passage: Passage): number {
  return Math.min(passage.wallAt(1, stoneWorth), passage.wallAt(2, stoneWorth));
}
