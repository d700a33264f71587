import { Castle } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../panels/command-button.tsx';
import { Slot } from '../panels/slot.tsx';
import { Split } from '../panels/split.tsx';
import { showMode, useNavigation } from '../state/navigation.ts';
import { installedFeatures } from '../state/registry.ts';
import { useWork } from '../state/work.ts';
import { useWorld } from '../state/world.ts';
import { Segmented } from '../ui/choices.tsx';
import { EmptyState } from '../ui/layout.tsx';
import { ViewportView } from '../viewport/viewport-view.tsx';
import { StatusBar } from './status-bar.tsx';
import './workspace.css';

export function WorkspacePage(): ReactNode {
  const mode = useNavigation((state) => state.mode);
  const hasWorld = useWorld(({ world }) => world !== null);
  const hasWork = useWork(({ gates, course }) => gates.size > 0 || course !== null);
  if (!hasWorld && !hasWork) return <NothingOpen />;
  const modes = installedFeatures().flatMap((feature) => feature.mode ?? []);
  const choices = modes.map(({ id, label, icon }, index) => ({
    value: id,
    label,
    icon,
    hint: `${label} (${index + 1})`,
  }));
  const { Scene, Panel, Dock } = modes.find(({ id }) => id === mode)!;
  return (
    <>
      <Split id="workspace" sideLabel="Tools" side={<Panel />}>
        <div className="view-row">
          <Slot name="besideView" />
          <ViewportView>
            <Scene />
            <div className="mode-switch floating">
              <Segmented label="Mode" value={mode} choices={choices} onChange={showMode} />
            </div>
            <Slot name="viewport" />
          </ViewportView>
        </div>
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
      <CommandButton command="openWorld" look="primary">
        Open a world
      </CommandButton>
      <CommandButton command="openFile">Open a file</CommandButton>
      <CommandButton command="openSample">Sample castle</CommandButton>
      <CommandButton command="newGate">New gate</CommandButton>
    </EmptyState>
  );
}
