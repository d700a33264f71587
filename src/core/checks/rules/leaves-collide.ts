import { cellKey } from '../../blocks/position.ts';
import { CellMap } from '../../motion/cell-map.ts';
import { count } from '../../text.ts';
import { atCells, spanOf } from '../describe.ts';
import type { Report } from '../finding.ts';
import type { Scene } from '../scene.ts';

export function* leavesCollide({ gate, sweep: { clashes } }: Scene): Iterable<Report> {
  const [first] = clashes;
  if (!first) return;
  const cells = CellMap.of(clashes, ({ pos }) => pos).values();
  const ticks = spanOf(clashes);
  const isAtRest = ticks.first === 0 || ticks.last === gate.timing.durationTicks;
  yield {
    severity: isAtRest ? 'error' : 'warning',
    message: `The leaves run into each other in ${count(cells.length, 'cell')}, first at ${cellKey(first.pos)} on tick ${first.first}.`,
    ...atCells(cells),
    ticks,
  };
}
