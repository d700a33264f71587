import { cellKey } from '../../blocks/position.ts';
import { atSweptCells, someBlocks } from '../describe.ts';
import type { Report } from '../finding.ts';
import { carveFix, clipFix } from '../fixes.ts';
import type { Scene } from '../scene.ts';

export function* jam({ gate, met: { jams } }: Scene): Iterable<Report> {
  const [first] = jams;
  if (!first) return;
  yield {
    severity: 'error',
    message: `The gate jams on ${someBlocks(jams.map(({ found }) => found))}, first at ${cellKey(first.pos)} on tick ${first.first}.`,
    ...atSweptCells(jams),
    fixes: [carveFix(jams), ...(first.first > 0 ? clipFix(gate) : [])],
  };
}
