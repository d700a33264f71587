// Controls that the behaviour panels share.
import { useRef, type ReactNode } from 'react';
import { GatewrightError } from '../../../core/base/errors.ts';
import type { GateSettings } from '../../../core/gate/settings.ts';
import { DONATOR_RANKS } from '../../../core/rehearsal/conditions-text.ts';
import { changeGate } from '../../actions/gate-actions.ts';
import { useDetails } from '../../state/details.ts';
import { changeGates } from '../../state/selected-gates.ts';
import { Check } from '../../ui/choices.tsx';
import { Field, TextField } from '../../ui/fields.tsx';

/** A server keeps these numbers as 32-bit integers. */
export const LARGEST_ID = 2 ** 31 - 1;
export const RANK_CHOICES = DONATOR_RANKS.map((label, rank) => ({ value: String(rank), label }));

export function useSettings(): GateSettings {
  return useDetails().settings;
}

export function changeSettings(label: string, change: Partial<GateSettings>, gesture?: object): void {
  // Spawn points stand by one gate, so they are not set on the others that are selected.
  const changeEach = change.guardSpawnLocations ? changeGate : changeGates;
  changeEach(label, (gate) => ({ ...gate, settings: { ...gate.settings, ...change } }), gesture);
}

type Switch = {
  [Name in keyof GateSettings]: GateSettings[Name] extends boolean ? Name : never;
}[keyof GateSettings];

export function SettingCheck({ name, label }: { readonly name: Switch; readonly label: string }): ReactNode {
  return (
    <Check
      label={label}
      checked={useSettings()[name]}
      onChange={(value) => changeSettings(label, { [name]: value })}
    />
  );
}

interface SliderFieldProps {
  readonly label: string;
  readonly value: number;
  /** The value as it is shown. */
  readonly text: string;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** The gesture stays the same throughout one drag. */
  readonly onChange: (value: number, gesture: object) => void;
}

export function SliderField({ label, text, onChange, ...range }: SliderFieldProps): ReactNode {
  const gesture = useRef({});
  const begin = (): void => void (gesture.current = {});
  return (
    <Field label={label}>
      <div className="row slider">
        <input
          type="range"
          className="grow"
          aria-label={label}
          aria-valuetext={text}
          onPointerDown={begin}
          onFocus={begin}
          onChange={({ target }) => onChange(target.valueAsNumber, gesture.current)}
          {...range}
        />
        <span>{text}</span>
      </div>
    </Field>
  );
}

interface OptionalNumberProps {
  readonly label: string;
  readonly placeholder: string;
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
}

export function OptionalNumberField({ value, onChange, ...rest }: OptionalNumberProps): ReactNode {
  return (
    <TextField
      {...rest}
      value={String(value ?? '')}
      onChange={(text) => onChange(text === '' ? undefined : wholeNumber(text, rest.label))}
    />
  );
}

export function wholeNumber(text: string, label: string): number {
  if (!/^\d+$/.test(text) || Number(text) > LARGEST_ID)
    throw new GatewrightError(`${label}: “${text}” is not a whole number from 0 to ${LARGEST_ID}.`);
  return Number(text);
}

/** The items of a typed list. */
export function wordsOf(text: string): string[] {
  return [...new Set(text.split(/[\s,;]+/).filter(Boolean))];
}
