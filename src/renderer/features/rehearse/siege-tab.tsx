// The siege monitor, which shows the tick under the playhead.
import { ListOrdered, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { secondsOf } from '../../../core/rehearsal/events.ts';
import type { GateState, Siege } from '../../../core/rehearsal/state.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { Badge, Facts, Section } from '../../ui/layout.tsx';
import { GateCard } from './gate-card.tsx';
import { CaptureBar } from './health-label.tsx';
import { REHEARSAL_COMMANDS } from './rehearsal-commands.ts';
import { direct, useMoment } from './scenario-state.ts';
import { showServerSieges } from './server-sieges.tsx';
import { assignGates } from './siege-assignment.tsx';
import { useCommunityServer } from './use-community.ts';

const PHASE_LABELS: Record<Siege['phase'], string> = {
  preparing: 'Preparing',
  active: 'Active',
  victory: 'Victory',
};

export function SiegeTab(): ReactNode {
  const { siege, points, gates } = useMoment();
  const { prepareSiege, startSiege, declareVictory, endSiege } = REHEARSAL_COMMANDS;
  const server = useCommunityServer();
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
        {gates.map((state) => state.entry.joinsSiege && <RehearsedGate key={state.gate.id} state={state} />)}
        <Button icon={ListOrdered} onPress={assignGates}>
          Assign and order gates…
        </Button>
      </Section>
      {server && (
        <Section title={`On ${server.name}`}>
          <Button icon={Swords} onPress={() => showServerSieges(server)}>
            The server’s sieges…
          </Button>
        </Section>
      )}
    </>
  );
}

function RehearsedGate({ state }: { readonly state: GateState }): ReactNode {
  const { gate, health, isDestroyed, position, damagedAt, holder } = state;
  const { healthMax, isSiegeObjective } = gate.settings;
  return (
    <GateCard
      name={gate.name}
      status={isDestroyed ? 'destroyed' : position}
      health={health}
      healthMax={healthMax}
      isOverridden={state.isOverridden}
      facts={{
        'Last damage': damagedAt === null ? 'None' : `At ${secondsOf(damagedAt)}`,
        Role: isSiegeObjective ? 'Objective' : 'Obstacle',
        'Held by': isSiegeObjective && `The ${holder}s`,
        Capture: isSiegeObjective && <CaptureBar state={state} />,
        Region: state.region,
        Guards: state.guardsSpawned > 0 && state.guardsSpawned,
      }}
    >
      <Button onPress={() => overrideGate(state)}>Override…</Button>
    </GateCard>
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
