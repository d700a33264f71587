import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { carriedBlocks } from '../../../core/gate/rigging.ts';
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
import { Slot } from '../../panels/slot.tsx';
import { WorldEditsSection } from '../../panels/world-edits-section.tsx';
import { useGate } from '../../state/work.ts';
import { EmptyState, Section } from '../../ui/layout.tsx';

export function GatePanel(): ReactNode {
  const gate = useGate();
  if (!gate) {
    return (
      <EmptyState
        icon={MousePointerClick}
        title="No gate is open"
        text="Capture one from this world, or open one from the library."
      >
        <CommandButton command="newCapture" look="primary">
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
    </>
  );
}
