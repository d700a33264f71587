import { isEqual, lowerCase, uniq } from 'es-toolkit';
import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Gate } from '../../../core/gate/gate.ts';
import { carriedBlocks } from '../../../core/gate/rigging.ts';
import { plays } from '../../../core/gate/targets.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import {
  AdvancedFields,
  HealthFields,
  NameField,
  OriginField,
  PlaceFields,
  StanceFields,
} from '../../panels/detail-fields.tsx';
import { Materials } from '../../panels/materials.tsx';
import { MotionFields } from '../../panels/motion-fields.tsx';
import { ProblemsSection } from '../../panels/problems-section.tsx';
import { Slot } from '../../panels/slot.tsx';
import { TimingFields } from '../../panels/timing-fields.tsx';
import { WorldEditsSection } from '../../panels/world-edits-section.tsx';
import { useGates } from '../../state/selected-gates.ts';
import { selectedGates, useGate, useWork } from '../../state/work.ts';
import { ChangesSeveral } from '../../ui/inputs.tsx';
import { Callout, EmptyState, Section } from '../../ui/layout.tsx';
import { CuesSection } from './cues-section.tsx';
import { RopesSection } from './ropes-section.tsx';
import { TriggersSection } from './triggers-section.tsx';
import './animate.css';

export function GatePanel(): ReactNode {
  const gate = useGate();
  const isSeveral = useWork(({ selected }) => selected.length > 1);
  if (!gate) {
    return (
      <EmptyState
        icon={MousePointerClick}
        title="No gate is selected"
        text="Click one in the view or in the list, or capture a new one."
      >
        <CommandButton command="newCapture" look="primary">
          Capture a gate
        </CommandButton>
      </EmptyState>
    );
  }
  return (
    <ChangesSeveral value={isSeveral}>
      {isSeveral && <Several gate={gate} />}
      <div className="scroll">
        <Section title="Gate">
          <NameField />
          <StanceFields />
          <OriginField />
        </Section>
        <Section title="Motion">
          <MotionFields gate={gate} />
        </Section>
        <Section title="Timing">
          <TimingFields />
        </Section>
        {plays(gate, 'cues') && <CuesSection gate={gate} />}
        {plays(gate, 'triggers') && <TriggersSection gate={gate} />}
        {plays(gate, 'ropes') && <RopesSection gate={gate} />}
        <Section title="Blocks" startsClosed>
          <Materials blocks={gate.leaves.flatMap(carriedBlocks)} />
          <div className="row wrap">
            <CommandButton command="editSelection">Edit the selection</CommandButton>
            <CommandButton command="recapture">Recapture</CommandButton>
            <CommandButton command="editGateBlocks">Edit the blocks</CommandButton>
          </div>
        </Section>
        <WorldEditsSection gate={gate} />
        <Section title="Place" startsClosed>
          <PlaceFields />
        </Section>
        <Section title="On the server" startsClosed>
          <HealthFields />
          <AdvancedFields />
        </Section>
        <Slot name="gateSettings" />
        <Section title="Export" startsClosed>
          <div className="row wrap">
            <CommandButton command="exportGateSchematic">Schematic</CommandButton>
            <CommandButton command="exportDataPack">Data pack</CommandButton>
          </div>
        </Section>
      </div>
      <ProblemsSection gate={gate} />
    </ChangesSeveral>
  );
}

const DIFFERENCES_NAMED = 4;

function Several({ gate }: { readonly gate: Gate }): ReactNode {
  const gates = useGates(selectedGates);
  const settingsOf = ({ place, timing, settings }: Gate): Record<string, unknown> => ({
    ...place,
    ...timing,
    ...settings,
  });
  const [own, all] = [settingsOf(gate), gates.map(settingsOf)];
  const differing = uniq(all.flatMap(Object.keys)).filter((key) =>
    all.some((other) => !isEqual(other[key], own[key])),
  );
  const more =
    differing.length > DIFFERENCES_NAMED ? ` and ${differing.length - DIFFERENCES_NAMED} more` : '';
  return (
    <div className="several">
      <Callout tone="info">
        <span>
          A change applies to all {gates.length} selected gates.
          {differing.length > 0 &&
            ` They differ from “${gate.name}” in ${differing.slice(0, DIFFERENCES_NAMED).map(lowerCase).join(', ')}${more}.`}
        </span>
      </Callout>
    </div>
  );
}
