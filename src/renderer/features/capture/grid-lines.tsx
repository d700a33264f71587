// A plane grid as lines over the view: the cells of its front, and the box of its depth.
import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Vec3 } from '../../../core/blocks/position.ts';
import { gridPoint, refuseShape } from '../../../core/capture/scan/grid.ts';
import type { GridScan } from '../../../core/gate/scan.ts';
import { Handles, Line } from '../../viewport/handles.tsx';

/** Closer lines than these would hide the gate. */
const MOST_LINES = 48;

export function GridLines({ scan }: { readonly scan: GridScan }): ReactNode {
  if (refuseShape(scan)) return null;
  const [width, height, depth] = scan.size;
  // Whole numbers are the centres of cells, so their edges lie halfway between.
  const at = (i: number, j: number, k: number): Vec3 => gridPoint(scan, [i - 0.5, j - 0.5, k - 0.5]);
  const ring = (k: number): Vec3[] => [
    at(0, 0, k),
    at(width, 0, k),
    at(width, height, k),
    at(0, height, k),
    at(0, 0, k),
  ];
  const inner = (size: number): number[] => (size > MOST_LINES ? [] : range(1, size));
  const [front, back] = [ring(0), ring(depth)];
  const cells = [
    ...inner(width).map((i) => [at(i, 0, 0), at(i, height, 0)]),
    ...inner(height).map((j) => [at(0, j, 0), at(width, j, 0)]),
  ];
  return (
    <Handles>
      {cells.map((points, index) => (
        <Line key={index} className="grid-cell" points={points} />
      ))}
      {[back, ...front.slice(1).map((corner, index) => [corner, back[index + 1]!])].map((points, index) => (
        <Line key={index} className="faint" points={points} />
      ))}
      <Line className="grid-front" points={front} />
    </Handles>
  );
}
