import { count } from '../../base/text.ts';
import type { Report } from '../../findings/finding.ts';
import type { CheckContext } from './context.ts';
import { clipFix } from './fixes.ts';

export function* worldHeight({ gate, met }: CheckContext): Iterable<Report> {
  const cells = met['leaves world'];
  const { height } = gate.source;
  if (!height || cells.size === 0) return;
  yield {
    severity: 'error',
    message: `The gate moves through ${count(cells.size, 'cell')} beyond the world, which runs from y ${height.min} to ${height.max}.`,
    ...cells.where(),
    fixes: clipFix(gate),
  };
}
