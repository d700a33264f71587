import { useState, type ReactNode } from 'react';
import { VOID_WARNING } from '../../../core/blocks/structure-void.ts';
import type { Server } from '../../../core/datapack/server.ts';
import type { ExportFormat, GatePart } from '../../../preload/contract/export-calls.ts';
import { ServerFields } from '../../panels/server-fields.tsx';
import { Check, choicesOf, Segmented } from '../../ui/choices.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { Field, SelectField, TextField } from '../../ui/fields.tsx';
import { Callout } from '../../ui/layout.tsx';

export interface ExportChoices {
  readonly format: ExportFormat | 'datapack';
  readonly part: GatePart;
  readonly server: Server;
  readonly namespace: string;
  readonly motion: (typeof MOTIONS)[number]['value'];
  readonly goesIntoWorld: boolean;
}

export type Subject = 'blocks' | 'gates' | 'course';

export interface PackFacts {
  /** What goes in besides what the title names. */
  readonly alsoHolds?: string | undefined;
  readonly usualVersion: (choices: ExportChoices) => string | undefined;
}

const FORMATS = [
  { value: 'schem', label: 'Sponge schematic 3 (.schem)', hint: 'For WorldEdit 7.3 and later.' },
  {
    value: 'schem-v2',
    label: 'Sponge schematic 2 (.schem)',
    hint: 'For older WorldEdit, and most other tools.',
  },
  { value: 'nbt', label: 'Structure (.nbt)', hint: 'For structure blocks and /place template.' },
  { value: 'litematic', label: 'Litematic (.litematic)', hint: 'For Litematica.' },
  {
    value: 'datapack',
    label: 'Data pack (.zip)',
    hint: 'Opens and closes gates on any server, with no plugin.',
  },
] as const;
const PARTS = choicesOf<GatePart>(['closed', 'open', 'world-edits'], {
  closed: 'The closed gate',
  open: 'The open gate',
  'world-edits': 'The world edits that it relies on',
});
const MOTIONS = [
  { value: 'smooth', label: 'Smooth', hint: 'Block displays glide, with barriers inside them.' },
  { value: 'stepped', label: 'Stepped', hint: 'Whole blocks, for Bedrock players and weak computers.' },
] as const;

interface ExportDialogProps {
  readonly title: string;
  readonly subject: Subject;
  /** The name of the open world, if a pack can go into it. */
  readonly world: string | undefined;
  readonly pack: PackFacts | undefined;
  readonly first: ExportChoices;
  readonly close: (choices?: ExportChoices) => void;
}

export function ExportDialog({ title, subject, world, pack, first, close }: ExportDialogProps): ReactNode {
  const [choices, setChoices] = useState(first);
  const set = (change: Partial<ExportChoices>): void => setChoices({ ...choices, ...change });
  const isPack = choices.format === 'datapack';
  return (
    <FormDialog title={title} onDismiss={close} verb="Export" onConfirm={() => close(choices)}>
      {subject !== 'course' && (
        <SelectField
          label="Format"
          hint={(isPack && pack?.alsoHolds) || FORMATS.find(({ value }) => value === choices.format)?.hint}
          value={choices.format}
          choices={FORMATS.filter(({ value }) => subject === 'gates' || value !== 'datapack')}
          onChange={(format) => set({ format })}
        />
      )}
      {subject === 'gates' && !isPack && (
        <SelectField label="Blocks" value={choices.part} choices={PARTS} onChange={(part) => set({ part })} />
      )}
      {choices.format === 'schem-v2' && choices.part === 'world-edits' && (
        <Callout tone="warning">{VOID_WARNING}</Callout>
      )}
      {subject === 'gates' && isPack && (
        <Field label="Motion" hint={MOTIONS.find(({ value }) => value === choices.motion)?.hint}>
          <Segmented
            label="Motion"
            value={choices.motion}
            choices={MOTIONS}
            onChange={(motion) => set({ motion })}
          />
        </Field>
      )}
      {isPack && (
        <>
          <ServerFields
            server={choices.server}
            usualVersion={pack?.usualVersion(choices)}
            onChange={(server) => set({ server })}
          />
          <TextField
            label="Namespace"
            hint={`/function ${choices.namespace}:status`}
            value={choices.namespace}
            onChange={(namespace) => set({ namespace })}
          />
        </>
      )}
      {isPack && world !== undefined && (
        <Check
          label={`Put it into the datapacks folder of “${world}”`}
          checked={choices.goesIntoWorld}
          onChange={(goesIntoWorld) => set({ goesIntoWorld })}
        />
      )}
    </FormDialog>
  );
}
