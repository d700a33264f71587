// A control with its label beside it: one row of a panel.
import type { ReactNode } from 'react';
import { Select, type ChoiceProps } from './choices.tsx';
import { NumberInput, TextInput, type NumberInputProps } from './inputs.tsx';

interface Hinted {
  readonly hint?: string;
}

export function Field({
  label,
  hint,
  children,
}: Hinted & { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <span>{label}</span>
      {children}
      {hint && <span className="hint">{hint}</span>}
    </div>
  );
}

interface TextFieldProps extends Hinted {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onChange: (text: string) => void;
}

export function TextField({ label, hint, onChange, ...rest }: TextFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <TextInput aria-label={label} onCommit={(text) => onChange(text.trim())} {...rest} />
    </Field>
  );
}

export function NumberField({
  hint,
  unit,
  ...input
}: NumberInputProps & Hinted & { readonly unit?: string }): ReactNode {
  return (
    <Field label={input.label} hint={hint}>
      <div className="row">
        <NumberInput {...input} />
        {unit && <span className="hint unit">{unit}</span>}
      </div>
    </Field>
  );
}

export function SelectField<T extends string>({ hint, ...select }: ChoiceProps<T> & Hinted): ReactNode {
  return (
    <Field label={select.label} hint={hint}>
      <Select {...select} />
    </Field>
  );
}
