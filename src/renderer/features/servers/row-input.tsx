import { useState, type ReactNode } from 'react';
import type { PlanRow } from '../../../core/servers/sync/plan.ts';
import { askName } from '../../panels/ask-name.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { attempt } from '../../ui/notices.ts';
import type { RowField } from './row-fields.ts';
import { editOf, editRows, setOptions, useUpload } from './upload-state.ts';

/** No name or id can be this, since names are trimmed. */
const NEW_PLACE = ' new';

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

  const nameNewPlace = async (): Promise<void> => {
    const name = await askName(`New ${field.creates}`);
    if (!name) return;
    editRows(editable, { [field.creates!]: name });
    setOptions({ createPlaces: true });
  };
  const choices = isListed ? field.choices : field.choices.filter((choice) => choice.value === value);
  return (
    <select
      {...common}
      className="input"
      value={value}
      onPointerEnter={() => setListed(true)}
      onFocus={() => setListed(true)}
      onChange={({ target }) =>
        void attempt(() => (target.value === NEW_PLACE ? nameNewPlace() : set(target.value)))
      }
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
      {isListed && field.creates && <option value={NEW_PLACE}>{`New ${field.creates}…`}</option>}
    </select>
  );
}
