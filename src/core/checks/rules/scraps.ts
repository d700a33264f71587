// The marks of a capture that went wrong.
import { count } from '../../base/text.ts';
import { isAir, type PlacedBlock } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { dot } from '../../blocks/position.ts';
import { gridSteps } from '../../capture/scan/grid.ts';
import { shapeOf } from '../../capture/scan/shape.ts';
import { atCells } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import type { CheckContext } from './context.ts';
import { removeFix } from './fixes.ts';

export function* scraps({ gate, closed }: CheckContext): Iterable<Report> {
  const air = closed.filter(({ state }) => isAir(state));
  if (air.length > 0) {
    yield {
      severity: 'warning',
      message: `The gate holds ${count(air.length, 'cell')} of air, as a scan that leaked does.`,
      key: 'air',
      cells: atCells(air).cells,
      fixes: removeFix(gate, air),
    };
  }

  const loose = gate.leaves.flatMap((leaf) => piecesOf(placedBlocks(leaf)).slice(1)).flat();
  if (loose.length > 0) {
    yield {
      severity: 'warning',
      message: `The gate is in pieces, with ${count(loose.length, 'block')} apart from the rest.`,
      ...atCells(loose),
      fixes: removeFix(gate, loose),
    };
  }

  if (gate.type === 'DRAWBRIDGE' && shapeOf(closed.map(({ pos }) => pos)).isFlat) {
    yield {
      severity: 'warning',
      message: 'The drawbridge lies flat while closed. If it was built lowered, capture it in the open pose.',
      key: 'flat',
    };
  }

  const scan = gate.leaves[0]!.capture?.scan;
  if (scan?.mode === 'grid' && dot(gridSteps(scan)[0], gridSteps(scan)[1]) !== 0) {
    yield {
      severity: 'warning',
      message:
        'The grid is sheared, so it has missed blocks. Put the second point straight above the anchor.',
      key: 'sheared',
      cells: [scan.anchor, scan.ref1, scan.ref2],
    };
  }
}

/** Groups of blocks that touch, if only at a corner. The largest comes first. */
function piecesOf(blocks: readonly PlacedBlock[]): PlacedBlock[][] {
  const cells = CellMap.of(blocks, ({ pos }) => pos);
  const unseen = new Set(blocks);
  const pieces: PlacedBlock[][] = [];
  for (const start of unseen) {
    unseen.delete(start);
    const piece = [start];
    for (const { pos } of piece) {
      for (let y = pos[1] - 1; y <= pos[1] + 1; y++) {
        for (let z = pos[2] - 1; z <= pos[2] + 1; z++) {
          for (let x = pos[0] - 1; x <= pos[0] + 1; x++) {
            const block = cells.get(x, y, z);
            if (block && unseen.delete(block)) piece.push(block);
          }
        }
      }
    }
    pieces.push(piece);
  }
  return pieces.sort((a, b) => b.length - a.length);
}
