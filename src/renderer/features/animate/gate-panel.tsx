import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../panels/command-button.tsx';
import {
  AdvancedFields,
  HealthFields,
  NameField,
  OriginField,
  PlaceFields,
  StanceFields,
  TimingFields,
} from '../../panels/detail-fields.tsx';
import { Materials } from '../../panels/materials.tsx';
import { MotionFields } from '../../panels/motion-fields.tsx';
import { ProblemsSection } from '../../panels/problems-section.tsx';
import { WorldEditsSection } from '../../panels/world-edits-section.tsx';
import { useWork } from '../../state/work.ts';
import { EmptyState, Section } from '../../ui/layout.tsx';
import { CAPTURE_COMMANDS } from '../capture/capture-commands.ts';
import { GATE_EDIT_COMMANDS } from '../edit/gate-edit-commands.ts';
import { EXPORT_COMMANDS } from '../export/export-commands.ts';
import { BehaviourSections } from '../rehearse/behaviour-sections.tsx';
import { GATE_COMMANDS } from './gate-commands.ts';

export function GatePanel(): ReactNode {
  const gate = useWork((work) => work.gate);
  if (!gate) {
    return (
      <EmptyState
        icon={MousePointerClick}
        title="No gate is open"
        text="Capture one from this world, or open one from the library."
      >
        <CommandButton command={CAPTURE_COMMANDS.newCapture} look="primary">
          Capture a gate
        </CommandButton>
      </EmptyState>
    );
  }
  return (
    <>
      <div className="scroll">
        <Section title="Gate">
          <NameField />
          <StanceFields />
          <OriginField />
        </Section>
        <Section title="Motion">
          <MotionFields gate={gate} />
          <TimingFields />
        </Section>
        <Section title="Blocks" startsClosed>
          <Materials blocks={gate.leaves.flatMap(({ blocks }) => blocks)} />
          <div className="row wrap">
            <CommandButton command={CAPTURE_COMMANDS.editSelection}>Edit the selection</CommandButton>
            <CommandButton command={GATE_COMMANDS.recapture}>Recapture</CommandButton>
            <CommandButton command={GATE_EDIT_COMMANDS.editGateBlocks}>Edit the blocks</CommandButton>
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
        <BehaviourSections />
        <Section title="Export" startsClosed>
          <div className="row wrap">
            <CommandButton command={EXPORT_COMMANDS.exportGateSchematic}>Schematic</CommandButton>
            <CommandButton command={EXPORT_COMMANDS.exportDataPack}>Data pack</CommandButton>
          </div>
        </Section>
      </div>
      <ProblemsSection gate={gate} />
    </>
  );
}
