// One of the fills that a click tries, with what it gave.
import type { BlockSource } from '../../blocks/block-source.ts';
import type { BlockPos } from '../../blocks/position.ts';
import { closedCapture, type FloodScan } from '../../gate/scan.ts';
import { isLeak } from '../scan/problem.ts';
import { runScan, type Scanned } from '../scan/run-scan.ts';
import { isLeafLike, shapeOf, type Shape } from '../scan/shape.ts';

export interface Attempt {
  readonly scan: FloodScan;
  readonly scanned: Scanned;
  readonly cells: readonly BlockPos[];
  /** Null where the scan leaked. */
  readonly shape: Shape | null;
}

export function attempt(source: BlockSource, scan: FloodScan): Attempt {
  const scanned = runScan(source, closedCapture(scan));
  const cells = scanned.blocks.map(({ pos }) => pos);
  const isWhole = cells.length > 0 && !isLeak(scanned.problem);
  return { scan, scanned, cells, shape: isWhole ? shapeOf(cells) : null };
}

export function isLeaf(tried: Attempt): tried is Attempt & { readonly shape: Shape } {
  return tried.shape !== null && isLeafLike(tried.shape);
}
