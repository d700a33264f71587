import { Castle } from 'lucide-react';
import type { ReactNode } from 'react';
import { GATE_EDIT_COMMANDS } from '../features/edit/gate-edit-commands.ts';
import { WorldMap } from '../features/map/world-map.tsx';
import { WORLD_COMMANDS } from '../features/world/world-commands.ts';
import { CommandButton } from '../panels/command-button.tsx';
import { showMode, useNavigation, type ModeId } from '../state/navigation.ts';
import { useWork } from '../state/work.ts';
import { useWorld } from '../state/world.ts';
import { Segmented } from '../ui/choices.tsx';
import { EmptyState } from '../ui/layout.tsx';
import { Split } from '../ui/split.tsx';
import { ViewportView } from '../viewport/viewport-view.tsx';
import { MODES } from './modes.ts';
import { StatusBar } from './status-bar.tsx';
import './workspace.css';

const MODE_CHOICES = (Object.keys(MODES) as ModeId[]).map((value, index) => {
  const { label, icon } = MODES[value];
  return { value, label, icon, hint: `${label} (${index + 1})` };
});

export function WorkspacePage(): ReactNode {
  const mode = useNavigation((state) => state.mode);
  const hasWorld = useWorld(({ world }) => world !== null);
  const hasWork = useWork(({ gate, course }) => gate !== null || course !== null);
  if (!hasWorld && !hasWork) return <NothingOpen />;
  const { Scene, Panel, Dock } = MODES[mode];
  return (
    <>
      <Split id="workspace" sideLabel="Tools" side={<Panel />}>
        <ViewportView>
          <Scene />
          <div className="mode-switch floating">
            <Segmented label="Mode" value={mode} choices={MODE_CHOICES} onChange={showMode} />
          </div>
          <WorldMap />
        </ViewportView>
        {Dock && <Dock />}
      </Split>
      <StatusBar />
    </>
  );
}

function NothingOpen(): ReactNode {
  return (
    <EmptyState
      icon={Castle}
      title="Nothing is open"
      text="Open a world to capture its gates, or a gate file to scrub and edit it."
    >
      <CommandButton command={WORLD_COMMANDS.openWorld} look="primary">
        Open a world
      </CommandButton>
      <CommandButton command={WORLD_COMMANDS.openFile}>Open a file</CommandButton>
      <CommandButton command={WORLD_COMMANDS.openSample}>Sample castle</CommandButton>
      <CommandButton command={GATE_EDIT_COMMANDS.newGate}>New gate</CommandButton>
    </EmptyState>
  );
}
