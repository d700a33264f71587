import { count } from '../../base/text.ts';
import { cellKey } from '../../blocks/position.ts';
import { onTick } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import { Tally } from '../../findings/tally.ts';
import { restsIn } from '../../motion/swept-path.ts';
import type { CheckContext } from './context.ts';

export function* leavesCollide({ gate, sweep: { clashes } }: CheckContext): Iterable<Report> {
  const cells = Tally.of(clashes);
  const [first] = cells.kept;
  if (!first) return;
  const { ticks, ...where } = cells.where();
  const isAtRest = cells.kept.some((cell) => restsIn(gate, cell));
  yield {
    severity: isAtRest ? 'error' : 'warning',
    message: `The leaves run into each other in ${count(cells.size, 'cell')}, first at ${cellKey(first.pos)} ${onTick(gate, first.first)}.`,
    ...where,
    ticks,
  };
}
