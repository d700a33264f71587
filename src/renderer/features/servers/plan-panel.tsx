// The selected rows of a plan: their values, to be set all at once, and what there is to know about them.
import { Blocks, ListChecks, Play, SquareTerminal } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { DIALECTS } from '../../../core/servers/sync/dialects.ts';
import type { PlanRow, UploadPlan } from '../../../core/servers/sync/plan.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Select } from '../../ui/choices.tsx';
import { Field } from '../../ui/fields.tsx';
import { EmptyState, Names, Section } from '../../ui/layout.tsx';
import { openRow } from './mending.ts';
import { shortName } from './plan-columns.tsx';
import { Remarks, remarksOn } from './remarks.tsx';
import { OTHER_FIELDS, placeField, settingField, STRUCTURE_FIELD } from './row-fields.ts';
import { RowInput } from './row-input.tsx';
import { exportWorldEdits } from './upload-actions.ts';
import { editOf, editRows, resetRows, useUpload } from './upload-state.ts';

const OTHER_CHOICES = OTHER_FIELDS.map(({ label }) => ({ value: label, label }));

interface PlanPanelProps {
  readonly plan: UploadPlan;
  readonly rows: readonly PlanRow[];
}

export const PlanPanel = memo(function PlanPanel({ plan, rows }: PlanPanelProps): ReactNode {
  if (rows.length === 0)
    return (
      <EmptyState icon={ListChecks} title="No gate is selected" text="The chosen gates have left the plan." />
    );
  const editable = rows.filter(({ values }) => values);
  return (
    <div className="scroll" tabIndex={0}>
      <Heading plan={plan} rows={rows} />
      {editable.length > 0 && <Values plan={plan} rows={editable} />}
      <WorldEdits rows={rows.filter(({ worldEdits }) => worldEdits.length > 0)} />
      <Section title="Remarks">
        <Remarks rows={rows} remarksOf={remarksOn} />
      </Section>
    </div>
  );
});

function Heading({ plan, rows }: PlanPanelProps): ReactNode {
  const { gateId, name, path, values } = rows[0]!;
  const worlds = [...new Set(rows.flatMap((row) => row.values?.worldName ?? []))];
  const blocks = rows.reduce((sum, row) => sum + (row.values?.blockCount ?? 0), 0);
  const several = `${rows.length === plan.rows.length ? 'All ' : ''}${count(rows.length, 'gate')}`;
  return (
    <header className="row panel-heading">
      <Names
        name={rows.length === 1 ? shortName(name, path) : several}
        detail={[
          rows.length === 1 && values ? GATE_TYPE_LABELS[values.type] : null,
          count(blocks, 'block'),
          worlds.length > 0 ? `World: ${worlds.join(', ')}` : null,
        ]}
      />
      {rows.length === 1 && gateId !== '' && (
        <Button icon={Play} label="Open in the workspace" onPress={() => openRow({ gateId, path })} />
      )}
    </header>
  );
}

function Values({ plan, rows }: PlanPanelProps): ReactNode {
  const options = useUpload((state) => state.options);
  const [other, setOther] = useState(OTHER_FIELDS[0]!);
  const edits = rows.map((row) => editOf(options, row));
  const isEdited = edits.some((edit) => Object.keys(edit).length > 0);
  const contested = rows.filter(({ serverChanges }) => serverChanges.length > 0);
  const fields = [
    ...DIALECTS[plan.dialect].placeKinds.map((kind) => placeField(kind, plan)),
    STRUCTURE_FIELD,
    settingField('regionClosedId'),
  ];
  return (
    <Section title="Values">
      {fields.map((field) => (
        <Field key={field.label} label={field.label}>
          <RowInput field={field} rows={rows} />
        </Field>
      ))}
      <div className="any-setting">
        <Select
          label="Setting"
          value={other.label}
          choices={OTHER_CHOICES}
          onChange={(label) => setOther(OTHER_FIELDS.find((field) => field.label === label)!)}
        />
        <RowInput key={other.label} field={other} rows={rows} />
      </div>
      <div className="row wrap choices">
        <Check
          label="Leave out"
          checked={edits.every(({ skip }) => skip)}
          onChange={(skip) => editRows(rows, { skip })}
        />
        {contested.length > 0 && (
          <Check
            label="Overwrite"
            hint="Replaces what was changed on the server. Its copy is saved first."
            checked={contested.every((row) => editOf(options, row).force ?? options.force)}
            onChange={(force) => editRows(contested, { force })}
          />
        )}
        <span className="grow" />
        <Button disabled={!isEdited} onPress={() => resetRows(rows)}>
          Reset
        </Button>
      </div>
      {isEdited && rows.some(({ path }) => path !== null) && (
        <p className="hint">Gate files are not changed, so their next upload needs these values again.</p>
      )}
    </Section>
  );
}

function WorldEdits({ rows }: Pick<PlanPanelProps, 'rows'>): ReactNode {
  if (rows.length === 0) return null;
  const cells = rows.reduce((sum, { worldEdits }) => sum + worldEdits.length, 0);
  const who = rows.length === 1 ? `${rows[0]!.name} relies` : `${count(rows.length, 'gate')} rely`;
  return (
    <Section title="World edits">
      <p className="muted">{`${who} on ${count(cells, 'changed block')}. No upload changes them, so do that in the live world first.`}</p>
      <div className="row wrap">
        <Button icon={SquareTerminal} onPress={() => exportWorldEdits(rows, '.mcfunction')}>
          /fill commands…
        </Button>
        <Button
          icon={Blocks}
          label="For one gate at a time"
          disabled={rows.length > 1}
          onPress={() => exportWorldEdits(rows, '.schem')}
        >
          Schematic…
        </Button>
      </div>
    </Section>
  );
}
