// How each gate stands on the chosen server, in the list beside the view.
import { Cloud, CloudAlert, CloudCheck, CloudDownload, CloudUpload, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { SYNC_LABELS, type SyncState } from '../../../core/servers/live.ts';
import type { SlotProps } from '../../state/feature.ts';
import { useChosenServer } from '../../state/servers.ts';
import { useWork } from '../../state/work.ts';
import { statusesOf } from './live-filters.ts';
import { SYNC_TONES } from './live-labels.tsx';
import { useLive, useLiveUpdates } from './live-state.ts';

const ICONS: Partial<Record<SyncState, LucideIcon>> = {
  'in-sync': CloudCheck,
  'changed-here': CloudUpload,
  'changed-there': CloudDownload,
};

/** Under the list. It keeps the marks fresh, and says which server they are of. */
export function LiveFooter(): ReactNode {
  useLiveUpdates();
  const [server, { byId, error }] = [useChosenServer(), useLive()];
  const present = useWork(({ gates }) => [...gates.keys()].filter((id) => byId?.has(id)).length);
  if (!server) return null;
  const text = error
    ? `${server.name} cannot be reached`
    : byId
      ? `${present} on ${server.name}`
      : `Asking ${server.name}…`;
  return (
    <footer className="hint clip" title={error ?? text}>
      {text}
    </footer>
  );
}

export function LiveMark({ gateId }: SlotProps): ReactNode {
  const byId = useLive((state) => state.byId);
  if (!byId) return null;
  const live = byId.get(gateId!);
  const Icon = live ? (ICONS[live.sync] ?? CloudAlert) : Cloud;
  const words = live
    ? [SYNC_LABELS[live.sync], ...statusesOf(live), ...(live.isActive ? [] : ['inactive'])].join(', ')
    : 'Not on the server';
  return (
    <span
      className="live-mark"
      role="img"
      aria-label={words}
      title={words}
      data-tone={live && SYNC_TONES[live.sync]}
    >
      <Icon />
    </span>
  );
}
