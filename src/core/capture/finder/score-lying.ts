// Scores for leaves that are walked on.
import { groupBy, maxBy, meanBy } from 'es-toolkit';
import { cellAt, type BlockSource, type Cell } from '../../blocks/block-source.ts';
import { add, bothWays, DOWN, scale, UP, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isClear, isSolid, substanceOf } from '../../blocks/substance.ts';
import { furthest } from '../../gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../gate/facing.ts';
import { shareOf, upTo } from '../infer/probe.ts';
import type { Shape } from '../scan/shape.ts';
import { stoneWorth } from './passage.ts';
import { approach, isNamed, landing, MAX_DROP, moved } from './walking.ts';

const MAX_TRAP_SIDE = 9;
/** A drop that no room under a floor has. */
const DEEP = 7;
/** How far behind its hinge a bridge's gateway may be. */
const GATEWAY_REACH = 3;

/** The fullest level, which leaves out rails and ropes. */
export function deckOf(cells: readonly BlockPos[]): BlockPos[] {
  return maxBy(Object.values(groupBy(cells, ([, y]) => y)), (level) => level.length)!;
}

/** A lowered drawbridge spans a gap under the sky, from a gateway to a bank. A pier or a balcony leads nowhere. */
export function loweredScore(source: BlockSource, deck: readonly BlockPos[], facing: Facing): number {
  const [out, back] = bothWays(FACING_STEPS[facing]) as [Vec3, Vec3];
  const feet = (way: Vec3): BlockPos[] => furthest(deck, way).map((cell) => add(cell, UP));
  const isUnder = (cell: BlockPos, test: (pos: BlockPos) => boolean): boolean =>
    upTo(MAX_DROP - 2).some((high) => test(moved(cell, UP, high + 2)));
  const isStone = (pos: BlockPos): boolean => stoneWorth(cellAt(source, pos)) > 0;
  const isRoof = (pos: BlockPos): boolean =>
    isSolid(cellAt(source, pos)) && substanceOf(cellAt(source, pos)) !== 'bars';

  const gap = shareOf(deck, (cell) => isClear(cellAt(source, add(cell, DOWN))));
  const arch = shareOf(feet(back), (cell) =>
    upTo(GATEWAY_REACH + 1).some((far) => isUnder(moved(cell, back, far - 1), isStone)),
  );
  const way = Math.min(approach(source, feet(back), back), approach(source, feet(out), out));
  const sky = 1 - shareOf(deck, (cell) => isUnder(cell, isRoof));
  return 0.85 * Math.min(1, gap / 0.6) * arch * way * Math.min(1, sky / 0.6);
}

/** A trap is flush with a floor of something else, over a pit. A roof has no floor around it, and a ceiling no pit. */
export function trapScore(source: BlockSource, deck: readonly BlockPos[], shape: Shape): number {
  if (Math.max(shape.width, shape.height) > MAX_TRAP_SIDE) return 0;
  const at = (cell: BlockPos, step: Vec3, times: number = 1): Cell =>
    cellAt(source, moved(cell, step, times));
  const around = (worth: (edge: BlockPos, side: Vec3) => number): number[][] =>
    [FACING_STEPS[shape.facing], widthStep(shape.facing)].map((axis) =>
      bothWays(axis).map((side) => meanBy(furthest(deck, side), (edge) => worth(edge, side))),
    );
  const rim = around((edge, side) => stoneWorth(at(edge, side))).flat();
  // In a corridor it reaches from wall to wall, so one way across is enough.
  const crossings = around((edge, side) =>
    Number([1, 2, 3].every((far) => isSolid(at(edge, side, far)) && isClear(at(add(edge, UP), side, far)))),
  ).map((sides) => Math.min(...sides));
  const hollow = shareOf(deck, (cell) => isClear(at(cell, DOWN)) && isClear(at(cell, DOWN, 2)));
  const shaft = around((edge, side) =>
    Number([1, 2].some((far) => isSolid(at(add(edge, scale(DOWN, 2)), side, far)))),
  ).flat();
  const peril = shareOf(deck, (cell) => {
    const bottom = landing(source, cell);
    if (!bottom || cell[1] - bottom[1] >= DEEP) return true;
    return (
      substanceOf(cellAt(source, bottom)) === 'liquid' || isNamed(at(bottom, DOWN), /dripstone|magma|cactus/)
    );
  });
  const pit = hollow * Math.max(Math.min(...shaft), peril);
  return 0.75 * Math.min(...rim) * Math.max(...crossings) * pit;
}
