import type { Report } from '../../findings/finding.ts';
import type { CheckContext } from './context.ts';
import { carveFix, clipFix } from './fixes.ts';

export function* erases({ gate, met }: CheckContext): Iterable<Report> {
  const wall = met['erases wall'];
  if (wall.size > 0) {
    yield {
      severity: 'error',
      message: `The gate erases ${wall.describeFound()} of the wall, which the server takes for the gate's own.`,
      ...wall.where(),
      fixes: [...clipFix(gate), ...carveFix(wall)],
    };
  }
  if (met.erases.size > 0) {
    yield {
      severity: 'warning',
      message: `The gate erases ${met.erases.describeFound()} in its path, and leaves air behind.`,
      ...met.erases.where(),
    };
  }
}
