import { omit, upperFirst } from 'es-toolkit';
import {
  CircleDot,
  Footprints,
  MousePointerClick,
  Radar,
  ToggleRight,
  X,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Gate } from '../../../core/gate/gate.ts';
import { MAX_DURATION_TICKS, TICKS_PER_SECOND } from '../../../core/gate/timing.ts';
import { MAX_TRIGGER_RANGE, type Trigger } from '../../../core/gate/triggers.ts';
import { replaceGate } from '../../actions/timing-actions.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { changeGates } from '../../state/selected-gates.ts';
import { Button } from '../../ui/button.tsx';
import { Check, choicesOf, Select } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { NumberInput } from '../../ui/inputs.tsx';
import { Badge, Section } from '../../ui/layout.tsx';
import { addTrigger } from './picking.ts';

const ICONS: Record<Trigger['kind'], LucideIcon> = {
  lever: ToggleRight,
  button: CircleDot,
  plate: Footprints,
  redstone: Zap,
  click: MousePointerClick,
  nearby: Radar,
};
const WORKS = choicesOf(['structure', 'gate'] as const, {
  structure: 'Whole structure',
  gate: 'This gate only',
});
const USUAL_RANGE = 4;
const USUAL_STAY_TICKS = 5 * TICKS_PER_SECOND;

export function TriggersSection({ gate }: { readonly gate: Gate }): ReactNode {
  const { triggers = [], autoCloseTicks } = gate;
  const setAutoClose = (ticks: number | undefined): void =>
    changeGates('Set the automatic close', (each) =>
      ticks === undefined ? omit(each, ['autoCloseTicks']) : { ...each, autoCloseTicks: ticks },
    );
  return (
    <Section title="Triggers" aside={triggers.length > 0 && <Badge>{triggers.length}</Badge>} startsClosed>
      <ul className="parts" aria-label="Triggers" hidden={triggers.length === 0}>
        {triggers.map((_, index) => (
          <TriggerRow key={index} gate={gate} index={index} />
        ))}
      </ul>
      <div className="row wrap">
        <CommandButton command="pickSwitch">Pick a switch</CommandButton>
        <Button
          title="A click on the gate works it"
          onPress={() => addTrigger(gate, { kind: 'click', works: 'structure' })}
        >
          On a click
        </Button>
        <Button
          title="It opens for players nearby"
          onPress={() => addTrigger(gate, { kind: 'nearby', range: USUAL_RANGE, works: 'structure' })}
        >
          Nearby
        </Button>
      </div>
      <Check
        label="Closes by itself"
        hint="Once it is open, and no lever or player holds it"
        checked={autoCloseTicks !== undefined}
        onChange={(isOn) => setAutoClose(isOn ? USUAL_STAY_TICKS : undefined)}
      />
      {autoCloseTicks !== undefined && (
        <NumberField
          label="Stays open"
          unit="seconds"
          value={autoCloseTicks / TICKS_PER_SECOND}
          min={0}
          max={MAX_DURATION_TICKS / TICKS_PER_SECOND}
          step={1 / TICKS_PER_SECOND}
          onChange={(seconds) => setAutoClose(Math.round(seconds * TICKS_PER_SECOND))}
        />
      )}
    </Section>
  );
}

function TriggerRow({ gate, index }: { readonly gate: Gate; readonly index: number }): ReactNode {
  const triggers = gate.triggers!;
  const trigger = triggers[index]!;
  const Icon = ICONS[trigger.kind];
  const name =
    'pos' in trigger ? `${upperFirst(trigger.kind)} at ${trigger.pos.join(' ')}` : upperFirst(trigger.kind);
  const change = (changed: Trigger): void =>
    replaceGate('Change a trigger', { ...gate, triggers: triggers.with(index, changed) });
  return (
    <li className="row">
      <Icon />
      <span className="grow clip" title={name}>
        {name}
      </span>
      {trigger.kind === 'nearby' && (
        <NumberInput
          label="Range in blocks"
          value={trigger.range}
          min={1}
          max={MAX_TRIGGER_RANGE}
          onChange={(range) => change({ ...trigger, range })}
        />
      )}
      {gate.place.structure !== '' && (
        <Select
          label={`What it works: ${name}`}
          value={trigger.works}
          choices={WORKS}
          onChange={(works) => change({ ...trigger, works })}
        />
      )}
      <Button
        icon={X}
        label={`Remove the trigger: ${name}`}
        onPress={() => replaceGate('Remove a trigger', { ...gate, triggers: triggers.toSpliced(index, 1) })}
      />
    </li>
  );
}
