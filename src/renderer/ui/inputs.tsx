// Inputs that keep what is typed to themselves until Enter or leaving, so that one edit is one undo step.
import { createContext, use, useState, type ComponentProps, type ReactNode } from 'react';
import { GatewrightError } from '../../core/base/errors.ts';
import type { Vec3 } from '../../core/blocks/position.ts';
import { attempt } from './notices.ts';

/** Set where an input shows one thing's value but changes several, so that typing the same value still counts. */
export const ChangesSeveral = createContext(false);

interface TextInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly value: string;
  /** May throw, to refuse the text with a message. */
  readonly onCommit: (text: string) => void;
  /** The up and down keys: 1 or -1. */
  readonly onNudge?: (direction: number) => void;
}

export function TextInput({ value, onCommit, onNudge, ...rest }: TextInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const changesSeveral = use(ChangesSeveral);
  const commit = (): void => {
    setTyped(null);
    if (typed !== null && (typed !== value || changesSeveral)) void attempt(() => onCommit(typed));
  };
  return (
    <input
      className="input"
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      data-committed={typed === null || undefined}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Enter') commit();
        else if (event.key === 'Escape') setTyped(null);
        else if (onNudge && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
          event.preventDefault();
          setTyped(null);
          onNudge(event.key === 'ArrowUp' ? 1 : -1);
        }
      }}
      {...rest}
    />
  );
}

/** Takes what is being typed into the work, before a command acts on that. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  if (document.activeElement === document.body) field.focus();
}

export interface NumberInputProps {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
  readonly min?: number;
  readonly max?: number;
  /** Values are rounded to this. */
  readonly step?: number;
  readonly disabled?: boolean;
}

export function NumberInput({
  label,
  value,
  onChange,
  min = -Infinity,
  max = Infinity,
  step = 1,
  disabled,
}: NumberInputProps): ReactNode {
  const changesSeveral = use(ChangesSeveral);
  const set = (wanted: number): void => {
    const rounded = Number((Math.round(wanted / step) * step).toFixed(6));
    const allowed = Math.min(max, Math.max(min, rounded)) + 0;
    if (allowed !== value || changesSeveral) onChange(allowed);
  };
  return (
    <TextInput
      aria-label={label}
      inputMode="decimal"
      disabled={disabled}
      value={String(value)}
      onNudge={(direction) => set(value + direction * step)}
      onCommit={(text) => {
        const wanted = Number(text.replace(',', '.'));
        if (text.trim() === '' || !Number.isFinite(wanted))
          throw new GatewrightError(`${label} must be a number.`);
        set(wanted);
      }}
    />
  );
}

interface VectorInputProps extends Omit<NumberInputProps, 'value' | 'onChange'> {
  readonly value: Vec3;
  readonly onChange: (value: Vec3) => void;
  readonly parts?: readonly [string, string, string];
}

export function VectorInput({
  label,
  value,
  onChange,
  parts = ['x', 'y', 'z'],
  ...limits
}: VectorInputProps): ReactNode {
  return (
    <div className="row">
      {parts.map((part, axis) => (
        <NumberInput
          key={part}
          label={`${label} ${part}`}
          value={value[axis]!}
          onChange={(number) => onChange(value.with(axis, number) as unknown as Vec3)}
          {...limits}
        />
      ))}
    </div>
  );
}
