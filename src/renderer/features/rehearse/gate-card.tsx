// One gate in a siege monitor.
import type { ReactNode } from 'react';
import { figure } from '../../../core/rehearsal/events.ts';
import { healthColour } from '../../../core/rehearsal/health-display.ts';
import { Badge, Facts } from '../../ui/layout.tsx';

interface GateCardProps {
  readonly name: string;
  readonly status: string;
  readonly health: number;
  readonly healthMax: number;
  readonly isOverridden?: boolean;
  readonly facts: Record<string, ReactNode>;
  readonly children: ReactNode;
}

export function GateCard({
  name,
  status,
  health,
  healthMax,
  isOverridden,
  facts,
  children,
}: GateCardProps): ReactNode {
  return (
    <article className="gate-card stack" aria-label={name}>
      <div className="row">
        <strong className="grow clip">{name}</strong>
        {isOverridden && <Badge tone="warning">Overridden</Badge>}
        <Badge tone={status === 'destroyed' ? 'error' : undefined}>{status.toUpperCase()}</Badge>
      </div>
      <progress
        className="bar"
        data-code={healthColour(health / healthMax)}
        aria-label={`Health of ${name}`}
        value={health}
        max={healthMax}
      />
      <Facts facts={{ Health: `${figure(health)} of ${healthMax}`, ...facts }} />
      {children}
    </article>
  );
}
