// The siege monitor, which shows the tick under the playhead.
import { ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { figure, secondsOf } from '../../../core/rehearsal/events.ts';
import { healthColour } from '../../../core/rehearsal/health-display.ts';
import type { GateState, Siege } from '../../../core/rehearsal/state.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { Badge, Facts, Section } from '../../ui/layout.tsx';
import { CaptureBar } from './health-label.tsx';
import { REHEARSAL_COMMANDS } from './rehearsal-commands.ts';
import { direct, useMoment } from './scenario-state.ts';
import { assignGates } from './siege-assignment.tsx';

const PHASE_LABELS: Record<Siege['phase'], string> = {
  preparing: 'Preparing',
  active: 'Active',
  victory: 'Victory',
};

export function SiegeTab(): ReactNode {
  const { siege, points, gates } = useMoment();
  const { prepareSiege, startSiege, declareVictory, endSiege } = REHEARSAL_COMMANDS;
  return (
    <>
      <Section
        title="Phase"
        aside={
          <Badge tone={siege ? 'info' : undefined}>{siege ? PHASE_LABELS[siege.phase] : 'No siege'}</Badge>
        }
      >
        <div className="row phases">
          <CommandButton command={prepareSiege} icon={undefined} disabled={siege !== null}>
            Prepare
          </CommandButton>
          <CommandButton
            command={startSiege}
            icon={undefined}
            disabled={siege !== null && siege.phase !== 'preparing'}
          >
            Start
          </CommandButton>
          <CommandButton command={declareVictory} icon={undefined} disabled={siege?.phase !== 'active'}>
            Victory
          </CommandButton>
          <CommandButton command={endSiege} icon={undefined} disabled={siege === null}>
            End
          </CommandButton>
        </div>
        <Facts
          facts={{
            Attackers: `${points.attacker} points`,
            Defenders: `${points.defender} points`,
            Winner: siege?.winner && `The ${siege.winner}s`,
          }}
        />
      </Section>
      <Section title="Gates">
        {gates.map((state) => state.entry.joinsSiege && <GateCard key={state.gate.id} state={state} />)}
        <Button icon={ListOrdered} onPress={assignGates}>
          Assign and order gates…
        </Button>
      </Section>
    </>
  );
}

function GateCard({ state }: { readonly state: GateState }): ReactNode {
  const { gate, health, isDestroyed, position, damagedAt, holder } = state;
  const { healthMax, isSiegeObjective } = gate.settings;
  return (
    <article className="gate-card stack" aria-label={gate.name}>
      <div className="row">
        <strong className="grow clip">{gate.name}</strong>
        {state.isOverridden && <Badge tone="warning">Overridden</Badge>}
        <Badge tone={isDestroyed ? 'error' : undefined}>
          {(isDestroyed ? 'destroyed' : position).toUpperCase()}
        </Badge>
      </div>
      <progress
        className="bar"
        data-code={healthColour(health / healthMax)}
        aria-label={`Health of ${gate.name}`}
        value={health}
        max={healthMax}
      />
      <Facts
        facts={{
          Health: `${figure(health)} of ${healthMax}`,
          'Last damage': damagedAt === null ? 'None' : `At ${secondsOf(damagedAt)}`,
          Role: isSiegeObjective ? 'Objective' : 'Obstacle',
          'Held by': isSiegeObjective && `The ${holder}s`,
          Capture: isSiegeObjective && <CaptureBar state={state} />,
          Region: state.region,
          Guards: state.guardsSpawned > 0 && state.guardsSpawned,
        }}
      />
      <Button onPress={() => overrideGate(state)}>Override…</Button>
    </article>
  );
}

async function overrideGate({ gate: { id: gate, name }, isOverridden }: GateState): Promise<void> {
  const wishes = { Release: 'off', 'Force open': 'open', 'Force close': 'close' } as const;
  const answers = {
    ...(isOverridden && { Release: undefined }),
    Repair: undefined,
    'Force close': undefined,
    'Force open': undefined,
  };
  const answer = await ask(
    `Override “${name}”`,
    'A forced gate stays so until it is released or destroyed, or the siege ends.',
    answers as Record<keyof typeof answers, undefined>,
  );
  if (answer === 'Repair') direct('Repair', { do: 'repair', gate });
  else if (answer) direct('Override', { do: 'override', gate, state: wishes[answer] });
}
