import { atSweptCells, someBlocks } from '../describe.ts';
import type { Report } from '../finding.ts';
import { carveFix, clipFix } from '../fixes.ts';
import type { Scene } from '../scene.ts';

export function* erases({ gate, met }: Scene): Iterable<Report> {
  const wall = met['erases wall'];
  if (wall.length > 0) {
    yield {
      severity: 'error',
      message: `The gate erases ${someBlocks(wall.map(({ found }) => found))} of the wall, which the server takes for the gate's own.`,
      ...atSweptCells(wall),
      fixes: [...clipFix(gate), carveFix(wall)],
    };
  }
  if (met.erases.length > 0) {
    yield {
      severity: 'warning',
      message: `The gate erases ${someBlocks(met.erases.map(({ found }) => found))} in its path, and leaves air behind.`,
      ...atSweptCells(met.erases),
    };
  }
}
