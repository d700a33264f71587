import { Swords } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { changeEntry } from '../../../core/rehearsal/edit-scenario.ts';
import type { GateEntry } from '../../../core/rehearsal/scenario.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { HealthFields } from '../../panels/detail-fields.tsx';
import { useWork } from '../../state/work.ts';
import { Check, choicesOf, Segmented } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { EmptyState, Section } from '../../ui/layout.tsx';
import { AnswersTab } from './answers-tab.tsx';
import { BehaviourSections } from './behaviour-sections.tsx';
import { LiveDifference } from './live-difference.tsx';
import { PlayersTab } from './players-tab.tsx';
import { REHEARSAL_COMMANDS } from './rehearsal-commands.ts';
import { changeScenario, useOpenEntry, useStage, type Tab } from './scenario-state.ts';
import { SiegeTab } from './siege-tab.tsx';

const TABS: Record<Tab, ComponentType> = {
  players: PlayersTab,
  gate: GateTab,
  siege: SiegeTab,
  answers: AnswersTab,
};

export function RehearsalPanel(): ReactNode {
  const hasGate = useWork(({ selected }) => selected.length > 0);
  const tab = useStage((stage) => stage.tab);
  const { openScenario, saveScenario } = REHEARSAL_COMMANDS;
  if (!hasGate) {
    return (
      <EmptyState
        icon={Swords}
        title="No gate to rehearse"
        text="Capture or open a gate, then try players, fire and sieges on it."
      >
        <CommandButton command={openScenario}>Open a rehearsal</CommandButton>
      </EmptyState>
    );
  }
  const Content = TABS[tab];
  return (
    <>
      <div className="rehearsal-tabs">
        <Segmented
          label="Part of the rehearsal"
          value={tab}
          choices={choicesOf(Object.keys(TABS) as Tab[])}
          onChange={(chosen) => useStage.setState({ tab: chosen, isPlacingGuards: false })}
        />
      </div>
      <div key={tab} className="scroll">
        <Content />
      </div>
      <footer className="row">
        <CommandButton command={saveScenario} className="grow">
          Save rehearsal
        </CommandButton>
        <CommandButton command={openScenario} />
      </footer>
    </>
  );
}

function GateTab(): ReactNode {
  const { gate, startsOpen, isActive, serverId } = useOpenEntry();
  const change = (entry: Partial<GateEntry>): void =>
    changeScenario('Set up the gate', (scenario) => changeEntry(scenario, gate.id, entry));
  return (
    <>
      <Section title="Health">
        <HealthFields />
      </Section>
      <BehaviourSections />
      <Section title="In this rehearsal" startsClosed>
        <Check label="Starts open" checked={startsOpen} onChange={(value) => change({ startsOpen: value })} />
        <Check label="Active" checked={isActive} onChange={(value) => change({ isActive: value })} />
        <NumberField
          label="Server id"
          hint="Stands for <gateId> in a permission."
          value={serverId}
          min={0}
          max={2 ** 31}
          onChange={(value) => change({ serverId: value })}
        />
        <LiveDifference topic="movement" />
      </Section>
    </>
  );
}
