import type { ReactNode } from 'react';
import type { GateStatus } from '../../../core/rehearsal/status.ts';
import { SYNC_LABELS, type LiveGate, type SyncState } from '../../../core/servers/live.ts';
import { choicesOf } from '../../ui/choices.tsx';
import { Badge } from '../../ui/layout.tsx';
import type { Tone } from '../../ui/notices.ts';
import { statusesOf } from './live-filters.ts';

const STATUS_TONES: Partial<Record<GateStatus, Tone>> = {
  destroyed: 'error',
  jammed: 'warning',
  opening: 'warning',
  closing: 'warning',
  open: 'success',
  invincible: 'info',
};

export const SYNC_TONES: Partial<Record<SyncState, Tone>> = {
  'in-sync': 'success',
  'changed-here': 'info',
  'changed-there': 'warning',
  'changed-both': 'error',
  unfinished: 'error',
};

export function Status({ gate }: { readonly gate: LiveGate }): ReactNode {
  return (
    <span className="row">
      {choicesOf(statusesOf(gate)).map(({ value, label }) => (
        <Badge key={value} tone={STATUS_TONES[value]}>
          {label}
        </Badge>
      ))}
    </span>
  );
}

export function Sync({ gate: { sync } }: { readonly gate: LiveGate }): ReactNode {
  return <Badge tone={SYNC_TONES[sync]}>{SYNC_LABELS[sync]}</Badge>;
}

export function healthText({ healthCurrent, healthMax }: LiveGate): string {
  return `${Number(healthCurrent.toFixed(1))} / ${healthMax}`;
}
