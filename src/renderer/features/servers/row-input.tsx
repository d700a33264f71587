import { useState, type ReactNode } from 'react';
import type { PlanRow } from '../../../core/servers/sync/plan.ts';
import { TextInput } from '../../ui/inputs.tsx';
import { attempt } from '../../ui/notices.ts';
import type { RowField } from './row-fields.ts';
import { editOf, editRows, useUpload } from './upload-state.ts';

interface RowInputProps {
  readonly field: RowField;
  readonly rows: readonly PlanRow[];
  readonly label?: string;
  readonly isMissing?: boolean;
  /** For a cell: a town has many streets, and a table many cells, so they are listed only when wanted. */
  readonly isLazy?: boolean;
}

/** Shows the value that some rows share, and sets it on them all. */
export function RowInput({
  field,
  rows,
  label = field.label,
  isMissing,
  isLazy = false,
}: RowInputProps): ReactNode {
  const options = useUpload((state) => state.options);
  const [isListed, setListed] = useState(!isLazy);
  const editable = rows.filter(({ values }) => values);
  const texts = new Set(editable.map((row) => field.read(row.values!, editOf(options, row))));
  const value = texts.size === 1 ? [...texts][0]! : '';
  const blank = texts.size > 1 ? 'Mixed' : isMissing ? 'Choose…' : 'None';
  const common = {
    'aria-label': label,
    'aria-invalid': isMissing && !value,
    disabled: editable.length === 0,
  };
  const set = (text: string): void => editRows(editable, field.edit(text.trim()));
  if (!field.choices) return <TextInput {...common} value={value} placeholder={blank} onCommit={set} />;

  const choices = isListed ? field.choices : field.choices.filter((choice) => choice.value === value);
  return (
    <select
      {...common}
      className="input"
      value={value}
      onPointerEnter={() => setListed(true)}
      onFocus={() => setListed(true)}
      onChange={({ target }) => void attempt(() => set(target.value))}
    >
      {!choices.some((choice) => choice.value === value) && (
        <option value={value} disabled>
          {value || blank}
        </option>
      )}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}
