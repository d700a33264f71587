import type { GateQuery } from '../../../core/library/listing.ts';
import { GATE_STATUSES, type GateStatus } from '../../../core/rehearsal/status.ts';
import { SYNC_LABELS, type LiveGate, type SyncState } from '../../../core/servers/live.ts';
import type { LiveFilter } from '../../state/library.ts';
import { choicesOf, type Choice } from '../../ui/choices.tsx';

export const ABSENT_LABEL = 'Not on the server';

export const LIVE_FILTERS: readonly Choice<LiveFilter>[] = [
  ...choicesOf([...GATE_STATUSES.toReversed(), 'active', 'inactive']),
  ...choicesOf(Object.keys(SYNC_LABELS) as SyncState[], SYNC_LABELS).filter(
    ({ value }) => value !== 'server-only',
  ),
  { value: 'absent', label: ABSENT_LABEL },
];

/** An invincible gate is open or closed as well. */
export function statusesOf({ status, position }: LiveGate): GateStatus[] {
  return status === 'invincible' ? [position, status] : [status];
}

export function liveQuery(
  filter: LiveFilter | undefined,
  byId: ReadonlyMap<string, LiveGate> | undefined,
): GateQuery {
  if (!filter || !byId) return {};
  if (filter === 'absent') return { exceptIds: [...byId.keys()] };
  const matches = (gate: LiveGate): boolean =>
    [...statusesOf(gate), gate.sync, gate.isActive ? 'active' : 'inactive'].includes(filter);
  return { ids: [...byId].filter(([, gate]) => matches(gate)).map(([id]) => id) };
}
