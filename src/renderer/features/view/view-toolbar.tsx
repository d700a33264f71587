import type { ReactNode } from 'react';
import { CommandButton } from '../../panels/command-button.tsx';
import { NumberInput } from '../../ui/inputs.tsx';
import { useView } from '../../viewport/view-state.ts';
import { useCamera } from '../../viewport/viewport.ts';
import { Compass } from './compass.tsx';
import { GoTo } from './go-to.tsx';
import { usePackModels } from './packs.ts';
import { VIEW_COMMANDS } from './view-commands.ts';

/** How far the slider reaches above and below where the camera looks. */
const CUT_REACH = 32;

export function ViewToolbar(): ReactNode {
  usePackModels();
  return (
    <>
      <div className="view-toolbar stack">
        <div className="floating row" role="toolbar" aria-label="View">
          <CommandButton command={VIEW_COMMANDS.orbit} />
          <CommandButton command={VIEW_COMMANDS.fly} />
          <CommandButton command={VIEW_COMMANDS.frameGate} />
          <CommandButton command={VIEW_COMMANDS.cutAway} />
          <CommandButton command="showMap" />
          <GoTo />
        </div>
        <CutAway />
      </div>
      <Compass />
    </>
  );
}

function CutAway(): ReactNode {
  const ceiling = useView((state) => state.ceiling);
  const middle = useCamera(({ target }) => Math.round(target[1]));
  if (ceiling === Infinity) return null;
  const cutAt = (y: number): void => useView.setState({ ceiling: y });
  return (
    <div className="floating row cut-away">
      <span className="muted">Cut at y</span>
      <input
        type="range"
        className="grow"
        aria-label="Cut-away height"
        min={middle - CUT_REACH}
        max={middle + CUT_REACH}
        value={ceiling}
        onChange={({ target }) => cutAt(target.valueAsNumber)}
      />
      <NumberInput label="Highest y drawn" value={ceiling} onChange={cutAt} />
    </div>
  );
}
