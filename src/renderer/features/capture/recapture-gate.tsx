// Recapture, which shows what it would change before it does.
import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { dot, UP, type BlockPos } from '../../../core/blocks/position.ts';
import { recapture } from '../../../core/capture/recapture.ts';
import { shapeOf } from '../../../core/capture/scan/shape.ts';
import { BLOCK_CHANGES, blockChanges, type BlockChanges } from '../../../core/design/block-changes.ts';
import { someBlocks } from '../../../core/findings/describe.ts';
import { spanAlong } from '../../../core/gate/extent.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../../core/gate/facing.ts';
import { blockCount } from '../../../core/gate/gate.ts';
import { loadReach } from '../../actions/gate-actions.ts';
import { changeWork, currentGate, currentWork } from '../../state/work.ts';
import { editedWorld } from '../../state/world.ts';
import { ask } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.ts';
import './recapture.css';

export async function recaptureGate(): Promise<void> {
  if (!(await loadReach())) return;
  const [before, { wizard }] = [currentGate(), currentWork()];
  if (!before) return;
  const gate = recapture(before, editedWorld()!);
  const changes = blockChanges(before, gate);
  const kinds = BLOCK_CHANGES.filter((kind) => changes[kind].length > 0);
  const difference = (
    <div className="stack block-changes">
      <p className="muted">
        The gate has {count(blockCount(before), 'block')}, and will have {blockCount(gate)}. Its name and
        settings stay.
      </p>
      <Drawing changes={changes} facing={gate.facing} />
      <ul aria-label="Differences">
        {kinds.map((kind) => (
          <li key={kind} data-change={kind}>
            {someBlocks(changes[kind].map(({ state }) => state))} {kind}
          </li>
        ))}
      </ul>
    </div>
  );
  if (kinds.length === 0) notify('info', `The blocks of “${gate.name}” are as they were.`);
  else if (!(await ask(`Recapture “${gate.name}”?`, difference, { Recapture: 'primary' }))) return;
  // An open wizard would otherwise go on from the old selection.
  if (currentGate() === before)
    changeWork('Recapture', {
      gate,
      wizard: wizard && { ...wizard, capture: gate.leaves[0]!.capture ?? null },
    });
}

/** From the front, or from above for a gate that lies flat. Changes are drawn over what is kept. */
function Drawing({
  changes,
  facing,
}: {
  readonly changes: BlockChanges;
  readonly facing: Facing;
}): ReactNode {
  const cells = Object.values(changes).flatMap((blocks) => blocks.map(({ pos }) => pos));
  const [across, up] = [widthStep(facing), shapeOf(cells).isFlat ? FACING_STEPS[facing] : UP];
  const [columns, rows] = [spanAlong(cells, across), spanAlong(cells, up)];
  const square = (pos: BlockPos): string =>
    `M${dot(pos, across) - columns.min} ${rows.max - dot(pos, up)}h.9v.9h-.9z`;
  return (
    <svg
      role="img"
      aria-label="Where the blocks differ"
      viewBox={`0 0 ${columns.max - columns.min + 1} ${rows.max - rows.min + 1}`}
    >
      {(['kept', ...BLOCK_CHANGES] as const).map((kind) => (
        <path key={kind} data-change={kind} d={changes[kind].map(({ pos }) => square(pos)).join('')} />
      ))}
    </svg>
  );
}
