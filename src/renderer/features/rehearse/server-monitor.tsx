// The gates of a server's siege as they are now, and an admin's override.
import type { ReactNode } from 'react';
import { GatewrightError } from '../../../core/base/errors.ts';
import type { SiegeGate } from '../../../core/servers/community.ts';
import { isSuccess } from '../../../core/servers/sync/plan.ts';
import { call } from '../../state/bridge.ts';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { GateCard } from './gate-card.tsx';

const WISHES = { Repair: 'respawn', 'Force close': 'close', 'Force open': 'open' } as const;

interface ServerMonitorProps {
  readonly serverId: string;
  readonly gates: readonly SiegeGate[];
  readonly onChange: () => void;
}

export function ServerMonitor({ serverId, gates, onChange }: ServerMonitorProps): ReactNode {
  const override = async ({ id, name }: SiegeGate): Promise<void> => {
    const answers = { Repair: undefined, 'Force close': undefined, 'Force open': undefined };
    const answer = await ask(`Override “${name}”`, 'This changes the gate on the server.', answers);
    if (!answer) return;
    const { rows } = await call('actOnGates', { serverId, keys: [String(id)], action: WISHES[answer] });
    onChange();
    if (!rows.every(isSuccess)) throw new GatewrightError(rows[0]!.message);
  };
  return (
    <div className="gate-cards">
      {gates.map((gate) => (
        <GateCard
          key={gate.id}
          name={gate.name}
          status={gate.isDestroyed ? 'destroyed' : gate.isOpened ? 'open' : 'closed'}
          health={gate.healthCurrent}
          healthMax={gate.healthMax}
          facts={{
            Role: gate.isSiegeObjective ? 'Objective' : 'Obstacle',
            'Last change': gate.updatedAt && formatTime(gate.updatedAt),
          }}
        >
          <Button disabled={!gate.isOverridable} onPress={() => override(gate)}>
            {gate.isOverridable ? 'Override…' : 'Allows no override'}
          </Button>
        </GateCard>
      ))}
    </div>
  );
}
