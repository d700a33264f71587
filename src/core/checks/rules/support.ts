import { CellMap } from '../../blocks/cell-map.ts';
import { findHangings } from '../../capture/hangings.ts';
import { capturedTick } from '../../capture/rig.ts';
import { atCells, someBlocks } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import { isRigged } from '../../gate/rigging.ts';
import { addFix } from './add-to-gate.ts';
import type { CheckContext } from './context.ts';

/** Blocks that are not the gate's, but hang or stand on one of its blocks that moves away. */
export function* support(context: CheckContext): Iterable<Report> {
  const { gate, around, closed, frameAt } = context;
  const tick = capturedTick(gate);
  const hanging = findHangings(
    around,
    (tick === 0 && !gate.leaves.some(isRigged) ? closed : frameAt(tick).blocks).map(({ pos }) => pos),
  );
  if (hanging.length === 0) return;
  const moved = CellMap.of(frameAt(gate.timing.durationTicks - tick).blocks, ({ pos }) => pos);
  const falling = hanging.filter(({ on }) => !moved.at(on));
  if (falling.length === 0) return;
  yield {
    severity: 'warning',
    message: `The gate holds up ${someBlocks(falling.map(({ state }) => state))} that it does not carry, so the support is lost when it moves.`,
    ...atCells(falling),
    fixes: addFix(context, falling),
  };
}
