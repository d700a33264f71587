import { CellMap } from '../../blocks/cell-map.ts';
import { findHangings } from '../../capture/hangings.ts';
import { capturedTick } from '../../capture/rig.ts';
import { atCells, someBlocks } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import { addFix } from './add-to-gate.ts';
import type { CheckContext } from './context.ts';

/** Blocks that are not the gate's, but hang or stand on one of its blocks that moves away. */
export function* support(context: CheckContext): Iterable<Report> {
  const { gate, around, frameAt } = context;
  const tick = capturedTick(gate);
  const hanging = findHangings(
    around,
    frameAt(tick).blocks.map(({ pos }) => pos),
  );
  if (hanging.length === 0) return;
  const moved = CellMap.of(frameAt(gate.timing.durationTicks - tick).blocks, ({ pos }) => pos);
  const falling = hanging.filter(({ on }) => !moved.at(on));
  if (falling.length === 0) return;
  yield {
    severity: 'warning',
    message: `The gate moves away from under ${someBlocks(falling.map(({ state }) => state))} that it holds up, but does not carry.`,
    ...atCells(falling),
    fixes: addFix(context, falling),
  };
}
