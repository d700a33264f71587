// The scenario's actions, which can be retimed or struck out.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { displayName } from '../../../core/blocks/block-state.ts';
import { cellKey } from '../../../core/blocks/position.ts';
import { TICKS_PER_SECOND } from '../../../core/gate/timing.ts';
import { addAction, removeAction } from '../../../core/rehearsal/edit-scenario.ts';
import { MAX_SECONDS, type Action, type Scenario } from '../../../core/rehearsal/scenario.ts';
import { WEAPONS } from '../../../core/rehearsal/weapons.ts';
import { Button } from '../../ui/button.tsx';
import { NumberInput } from '../../ui/inputs.tsx';
import { Badge, Section } from '../../ui/layout.tsx';
import { changeScenario, useScenario } from './scenario-state.ts';

const MOST_ROWS = 200;

export function Script(): ReactNode {
  const scenario = useScenario();
  const { actions } = scenario;
  return (
    <Section title="Script" aside={<Badge>{actions.length}</Badge>}>
      <ol className="stack script">
        {actions.slice(0, MOST_ROWS).map((action, index) => (
          <ScriptRow key={index} action={action} text={describe(action, scenario)} />
        ))}
      </ol>
      {actions.length > MOST_ROWS && (
        <p className="hint">The file has {count(actions.length - MOST_ROWS, 'more action')}.</p>
      )}
    </Section>
  );
}

function ScriptRow({ action, text }: { readonly action: Action; readonly text: string }): ReactNode {
  const retime = (seconds: number): void =>
    changeScenario('Retime an action', (scenario) =>
      addAction(removeAction(scenario, action), { ...action, tick: Math.round(seconds * TICKS_PER_SECOND) }),
    );
  return (
    <li className="row">
      <NumberInput
        label={`Second at which: ${text}`}
        value={action.tick / TICKS_PER_SECOND}
        min={0}
        max={MAX_SECONDS}
        step={1 / TICKS_PER_SECOND}
        onChange={retime}
      />
      <span className="grow">{text}</span>
      <Button
        icon={X}
        label={`Remove: ${text}`}
        onPress={() => changeScenario('Remove an action', (scenario) => removeAction(scenario, action))}
      />
    </li>
  );
}

function describe(action: Action, { gates }: Scenario): string {
  const named = gates.find(({ gate }) => 'gate' in action && gate.id === action.gate);
  const gate = (named ?? gates[0]!).gate.name;
  switch (action.do) {
    case 'walk':
      return `${action.player} walks to ${Math.floor(action.to[0])}, ${Math.floor(action.to[2])}`;
    case 'attack': {
      const times = action.hits ? ` ${action.hits === 1 ? 'once' : `${action.hits} times`}` : '';
      const target = named || gates.length === 1 ? gate : 'each gate';
      return `${action.player} attacks ${target}${times}${action.weapon ? `, with ${WEAPONS[action.weapon].label}` : ''}`;
    }
    case 'stop':
      return `${action.player} stops`;
    case 'open':
    case 'close':
      return `${action.player ?? 'The console'} ${action.do}s ${action.structure ? 'the structure of ' : ''}${gate}`;
    case 'use':
      return `${action.player ?? 'Somebody'} works the switch at ${cellKey(action.at)}`;
    case 'click':
      return `${action.player ?? 'Somebody'} clicks ${gate}`;
    case 'override':
      return `Override ${gate}: ${action.state}`;
    case 'repair':
      return `Repair ${gate}`;
    case 'extinguish':
      return `Put out ${gate}`;
    case 'guards':
      return `Spawn the guards of ${gate}`;
    case 'siege':
      return `Siege: ${action.phase}`;
    case 'setblock':
      return `Set ${displayName(action.block)} at ${cellKey(action.at)}`;
  }
}
