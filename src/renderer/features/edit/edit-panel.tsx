import { DoorClosed, Earth } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProblemsSection } from '../../panels/problems-section.tsx';
import { WorldEditsSection } from '../../panels/world-edits-section.tsx';
import { editsGate } from '../../state/app-state.ts';
import { useAppState } from '../../state/registry.ts';
import { useGate } from '../../state/work.ts';
import { useWorld } from '../../state/world.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Callout, Section } from '../../ui/layout.tsx';
import { BlockPalette } from './block-palette.tsx';
import { preferGate } from './edit-state.ts';
import { HistorySection } from './history-section.tsx';
import { SelectionSection } from './selection-section.tsx';
import './edit.css';

const TARGETS = [
  { value: 'world', label: 'The world', icon: Earth },
  { value: 'gate', label: 'The gate’s blocks', icon: DoorClosed },
] as const;

export function EditPanel(): ReactNode {
  const gate = useGate();
  const info = useWorld(({ world }) => world?.info);
  const isGate = useAppState(editsGate);
  return (
    <>
      <div className="scroll">
        <div className="stack padded edit-target">
          {gate && info && (
            <Segmented
              label="What is edited"
              value={isGate ? 'gate' : 'world'}
              choices={TARGETS}
              onChange={(target) => preferGate(target === 'gate')}
            />
          )}
          {info?.kind === 'world' && info.readOnly && (
            <Callout tone="warning">{info.readOnly} Edits can still be tried out and exported.</Callout>
          )}
        </div>
        <SelectionSection />
        <Section title="Block">
          <BlockPalette />
        </Section>
        {gate && <WorldEditsSection gate={gate} />}
        <HistorySection />
      </div>
      {gate && <ProblemsSection gate={gate} />}
    </>
  );
}
