// A grid around an arched door takes the wall in its corners along with it.
import { cellAt } from '../../blocks/block-source.ts';
import { add, FACE_STEPS } from '../../blocks/position.ts';
import { isGateStuff, isSolid } from '../../blocks/substance.ts';
import { isSameMaterial } from '../../design/standing.ts';
import { atCells, someBlocks } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import type { CheckContext } from './context.ts';
import { removeFix } from './fixes.ts';

export function* wallInLeaf({ gate, closed, around }: CheckContext): Iterable<Report> {
  const masonry = closed.filter(({ state }) => isSolid(state) && !isGateStuff(state));
  // A gate that is mostly stone is meant to look like its wall.
  if (masonry.length * 2 >= closed.length) return;
  const touching = masonry.filter(({ pos, state }) =>
    FACE_STEPS.some((step) => isSameMaterial(cellAt(around, add(pos, step)), state)),
  );
  const materials = new Set(touching.map(({ state }) => state));
  const wall = masonry.filter(({ state }) => materials.has(state));
  if (wall.length === 0) return;
  yield {
    severity: 'warning',
    message: `The gate seems to take ${someBlocks(wall.map(({ state }) => state))} of the wall along with it.`,
    ...atCells(wall),
    fixes: removeFix(gate, wall),
  };
}
