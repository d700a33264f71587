import type { LucideIcon } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { attempt } from './notices.ts';

export interface Choice<T extends string> {
  readonly value: T;
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly hint?: string;
  readonly disabled?: boolean;
}

export interface ChoiceProps<T extends string> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly Choice<T>[];
  readonly onChange: (value: T) => unknown;
}

/** "DAMAGED_ONLY" and "north-east" as "Damaged only" and "North-east". */
export function choicesOf<T extends string>(values: readonly T[], labels?: Record<T, string>): Choice<T>[] {
  const words = (value: T): string =>
    value[0]!.toUpperCase() + value.slice(1).toLowerCase().replaceAll('_', ' ');
  return values.map((value) => ({ value, label: labels?.[value] ?? words(value) }));
}

export function Select<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): ReactNode {
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      onChange={({ target }) => void attempt(() => onChange(target.value as T))}
    >
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value} disabled={choice.disabled}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

export function Segmented<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={label}
      value={value}
      onValueChange={(chosen) => chosen && void attempt(() => onChange(chosen as T))}
    >
      {choices.map(({ icon: Icon, ...choice }) => (
        <ToggleGroup.Item
          key={choice.value}
          value={choice.value}
          title={choice.hint}
          disabled={choice.disabled}
        >
          {Icon && <Icon />}
          {choice.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

interface CheckProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => unknown;
}

export function Check({ label, hint, checked, onChange }: CheckProps): ReactNode {
  return (
    <label className="check" title={hint}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => void attempt(() => onChange(target.checked))}
      />
      {label}
    </label>
  );
}
