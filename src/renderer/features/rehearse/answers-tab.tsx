import { useMemo, type ReactNode } from 'react';
import { dashThrough, describeDash, describeHold, howLongItHolds } from '../../../core/rehearsal/answers.ts';
import { assumptionsSchema, type Assumptions } from '../../../core/rehearsal/scenario.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Callout, Section } from '../../ui/layout.tsx';
import { LiveDifference } from './live-difference.tsx';
import { changeScenario, useOpenEntry, useScenario } from './scenario-state.ts';

const FIELDS: Record<keyof Assumptions, readonly [label: string, unit: string, step: number]> = {
  hitDamage: ['Hit damage', 'points', 0.1],
  hitIntervalTicks: ['A hit every', 'ticks', 1],
  captureSeconds: ['Capture takes', 'seconds', 0.05],
  ruinedCapturePercent: ['At no health', '% of that', 1],
  walkSpeed: ['Walking speed', 'blocks a second', 0.001],
  runUp: ['Starts from', 'blocks away', 0.5],
  reach: ['Reach', 'blocks', 0.5],
  captureRange: ['Capture range', 'blocks', 0.5],
  capturePoints: ['A capture', 'points', 1],
  destructionPoints: ['A destruction', 'points', 1],
  guardEveryPercent: ['A guard every', '% of health', 1],
  pushSpeed: ['Push', 'blocks a tick', 0.05],
};

export function AnswersTab(): ReactNode {
  const [scenario, entry] = [useScenario(), useOpenEntry()];
  const hold = useMemo(() => howLongItHolds(scenario, entry), [scenario, entry]);
  const dash = useMemo(() => dashThrough(scenario, entry), [scenario, entry]);
  const burns = scenario.players.some(({ team, weapon }) => team === 'attacker' && weapon !== 'sword');
  return (
    <>
      <Section title="How long does it hold?">
        <Callout tone="info">{describeHold(hold)}</Callout>
        <Assumed names={['hitDamage', 'hitIntervalTicks']} />
        {entry.gate.settings.isSiegeObjective && (
          <Assumed names={['captureSeconds', 'ruinedCapturePercent']} />
        )}
        <p className="hint">
          In a siege, with every attacker striking without a pause. These figures are assumptions.
        </p>
        {burns && <LiveDifference topic="fire" />}
      </Section>
      <Section title="Can a walker get through?">
        <Callout tone="info">{describeDash(dash)}</Callout>
        <Assumed names={['walkSpeed', 'runUp']} />
      </Section>
      <Section title="Other assumptions" startsClosed>
        {!entry.gate.settings.isSiegeObjective && (
          <Assumed names={['captureSeconds', 'ruinedCapturePercent']} />
        )}
        <Assumed
          names={[
            'captureRange',
            'capturePoints',
            'destructionPoints',
            'guardEveryPercent',
            'reach',
            'pushSpeed',
          ]}
        />
      </Section>
    </>
  );
}

function Assumed({ names }: { readonly names: readonly (keyof Assumptions)[] }): ReactNode {
  const { assumptions } = useScenario();
  return names.map((name) => {
    const [label, unit, step] = FIELDS[name];
    const { minValue, maxValue } = assumptionsSchema.shape[name].unwrap();
    const assume = (value: number): void =>
      changeScenario('Change an assumption', (scenario) => ({
        ...scenario,
        assumptions: { ...scenario.assumptions, [name]: value },
      }));
    return (
      <NumberField
        key={name}
        label={label}
        unit={unit}
        step={step}
        min={minValue ?? 0}
        max={maxValue ?? Infinity}
        value={assumptions[name]}
        onChange={assume}
      />
    );
  });
}
