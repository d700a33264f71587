import { count } from '../../base/text.ts';
import { cellKey } from '../../blocks/position.ts';
import type { Report } from '../../findings/finding.ts';
import { Tally } from '../../findings/tally.ts';
import type { CheckContext } from './context.ts';

export function* leavesCollide({ gate, sweep: { clashes } }: CheckContext): Iterable<Report> {
  const cells = Tally.of(clashes);
  const [first] = cells.kept;
  if (!first) return;
  const { ticks, ...where } = cells.where();
  const isAtRest = ticks.first === 0 || ticks.last === gate.timing.durationTicks;
  yield {
    severity: isAtRest ? 'error' : 'warning',
    message: `The leaves run into each other in ${count(cells.size, 'cell')}, first at ${cellKey(first.pos)} on tick ${first.first}.`,
    ...where,
    ticks,
  };
}
