import type { ReactNode } from 'react';
import { labelOf, type Displayed } from '../../../core/rehearsal/health-display.ts';
import type { GateState } from '../../../core/rehearsal/state.ts';

/** The status's emoji, which not every system has a font for. */
const SYMBOL = /^\S+ /;

export function HealthLabel({ state }: { readonly state: Displayed }): ReactNode {
  const [health, status] = labelOf(state);
  return (
    <p className="game-label">
      <span data-code={health.colour}>{health.text}</span>
      <span data-code={status.colour}>{status.text.replace(SYMBOL, '● ')}</span>
    </p>
  );
}

export function CaptureBar({ state: { capture, holder, gate } }: { readonly state: GateState }): ReactNode {
  return (
    <progress
      className="bar"
      data-team={holder === 'defender' ? 'attacker' : 'defender'}
      aria-label={`Capture of ${gate.name}`}
      value={capture}
    />
  );
}
