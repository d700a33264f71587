import { count } from '../../text.ts';
import type { Report } from '../finding.ts';
import { clipFix } from '../fixes.ts';
import type { Scene } from '../scene.ts';

export function* worldHeight({ gate, met }: Scene): Iterable<Report> {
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
