// What plays a gate, and how long each way takes.
import type { ReactNode } from 'react';
import { presetOf, PRESETS, withPreset } from '../../core/design/presets.ts';
import {
  describeIgnored,
  forTarget,
  ignoredExtras,
  plays,
  targetOf,
  TARGETS,
  type Target,
} from '../../core/gate/targets.ts';
import {
  EASING_NAMES,
  MAX_DURATION_TICKS,
  moveOf,
  TICKS_PER_SECOND,
  type Move,
  type Way,
} from '../../core/gate/timing.ts';
import { curveOf } from '../../core/motion/easing.ts';
import { withPlayedMove } from '../actions/timing-actions.ts';
import { changeGroup, editDetails, useDetails } from '../state/details.ts';
import { useGate, type GateDetails } from '../state/work.ts';
import { choicesOf } from '../ui/choices.tsx';
import { CurveEditor } from '../ui/curve-editor.tsx';
import { Field, NumberField, SelectField } from '../ui/fields.tsx';
import { Callout } from '../ui/layout.tsx';

const TARGET_CHOICES = Object.values(TARGETS).map(({ name, label }) => ({ value: name, label }));
const EASING_CHOICES = choicesOf([...EASING_NAMES, 'curve'], {
  linear: 'Linear',
  'ease-in': 'Ease in: starts slowly',
  'ease-out': 'Ease out: ends slowly',
  'ease-in-out': 'Ease in and out',
  bounce: 'Bounce',
  curve: 'A curve of your own',
});
const OWN_FEEL = { value: '', label: 'Your own', disabled: true };
const LIMITS = { min: 1, max: MAX_DURATION_TICKS };

const LABELS: Record<Way, Record<keyof Move, string>> = {
  opening: { ticks: 'Duration', easing: 'Easing', delay: 'Delay' },
  closing: { ticks: 'Closing time', easing: 'Closing easing', delay: 'Closing delay' },
};

export function TimingFields(): ReactNode {
  const details = useDetails();
  const target = targetOf(details);
  return (
    <>
      <SelectField
        label="Played by"
        value={target.name}
        choices={TARGET_CHOICES}
        onChange={(name) => editDetails('Change what plays it', (each) => forTarget(each, name))}
      />
      {target.ignores.length > 0 && <Ignored target={target} />}
      {plays(details, 'easing') && (
        <SelectField
          label="Preset"
          value={presetOf(details)?.label ?? OWN_FEEL.value}
          choices={[OWN_FEEL, ...PRESETS.map(({ label }) => ({ value: label, label }))]}
          onChange={(label) =>
            editDetails(label, (each) =>
              withPreset(
                each,
                PRESETS.find((preset) => preset.label === label)!,
              ),
            )
          }
        />
      )}
      <MoveFields details={details} way="opening" />
      {plays(details, 'closing') && <MoveFields details={details} way="closing" />}
      <NumberField
        label="Tick rate"
        unit="ticks a frame"
        value={details.timing.tickRate}
        {...LIMITS}
        onChange={(tickRate) => changeGroup('timing', 'Set the tick rate', { tickRate })}
      />
    </>
  );
}

function Ignored({ target }: { readonly target: Target }): ReactNode {
  const gate = useGate();
  const used = gate ? ignoredExtras(gate, target) : [];
  if (used.length === 0) return <p className="hint">{describeIgnored(target, target.ignores)}</p>;
  return (
    <Callout tone="info">
      {describeIgnored(target, used)} The preview leaves that out, and the gate keeps it.
    </Callout>
  );
}

function MoveFields({ details, way }: { readonly details: GateDetails; readonly way: Way }): ReactNode {
  const { ticks, easing, delay } = moveOf(details.timing, way);
  const labels = LABELS[way];
  const set = (label: string, change: Partial<Move>, gesture?: object): void =>
    editDetails(label, (each) => withPlayedMove(each, way, change), gesture);
  const inTicks = (amount: number): string => `ticks, ${amount / TICKS_PER_SECOND} s`;
  return (
    <>
      <NumberField
        label={labels.ticks}
        unit={inTicks(ticks)}
        value={ticks}
        {...LIMITS}
        onChange={(value) => set('Set the duration', { ticks: value })}
      />
      {plays(details, 'easing') && (
        <SelectField
          label={labels.easing}
          value={typeof easing === 'string' ? easing : 'curve'}
          choices={EASING_CHOICES}
          onChange={(name) => set('Set the easing', { easing: name === 'curve' ? curveOf(easing) : name })}
        />
      )}
      {plays(details, 'easing') && typeof easing !== 'string' && (
        <Field label="">
          <CurveEditor
            label={labels.easing}
            curve={easing}
            onChange={(curve, gesture) => set('Shape the easing', { easing: curve }, gesture)}
          />
        </Field>
      )}
      {plays(details, 'delays') && (delay > 0 || details.place.structure !== '') && (
        <NumberField
          label={labels.delay}
          unit={inTicks(delay)}
          value={delay}
          {...LIMITS}
          min={0}
          onChange={(value) => set('Delay a gate', { delay: value })}
        />
      )}
    </>
  );
}
