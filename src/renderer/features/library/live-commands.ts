import {
  CloudDownload,
  CloudOff,
  DoorClosed,
  DoorOpen,
  HeartPulse,
  Power,
  PowerOff,
  RefreshCw,
} from 'lucide-react';
import { count } from '../../../core/base/text.ts';
import type { LiveAction, LiveGate } from '../../../core/servers/live.ts';
import { conclude, onServer } from '../../actions/server-work.ts';
import type { AppState } from '../../state/app-state.ts';
import { call } from '../../state/bridge.ts';
import type { Command, Commands } from '../../state/command.ts';
import { ask } from '../../ui/dialog.tsx';
import { chooseDownloads } from './download-dialog.tsx';
import { refreshLive, type LiveGates } from './live-state.ts';

interface Wording {
  readonly verb: string;
  readonly past: string;
  /** It is asked about first. */
  readonly warning?: string;
}

function liveCommand(
  action: LiveAction,
  icon: Command['icon'],
  { verb, past, warning }: Wording,
  applies: (gate: LiveGate) => boolean = () => true,
): Command<{ live: LiveGates }> {
  const targets = ({ libraryIds, live }: AppState & { live: LiveGates }): LiveGate[] =>
    [...libraryIds].flatMap((id) => live.byId?.get(id) ?? []).filter(applies);
  return {
    label: `${verb} on the server`,
    icon,
    menu: ['Server', 'live'],
    isEnabled: (state) => targets(state).length > 0,
    async run(state) {
      const gates = targets(state);
      const what = gates.length === 1 ? `“${gates[0]!.name}”` : count(gates.length, 'gate');
      const title = `${verb} ${what} on ${state.server!.name}`;
      if (
        warning &&
        !(await ask(`${title}?`, warning, { [verb]: action === 'delete' ? 'danger' : 'primary' }))
      )
        return;
      const keys = gates.map(({ key }) => key);
      const report = await onServer(title, (serverId, task) =>
        call('actOnGates', { serverId, keys, action }, task),
      );
      if (report) conclude({ title: verb, report }, past);
    },
  };
}

export const LIVE_COMMANDS = {
  // Open and Close are always on offer, since the game may report a gate's position minutes late.
  openOnServer: liveCommand('open', DoorOpen, { verb: 'Open', past: 'Opened' }),
  closeOnServer: liveCommand('close', DoorClosed, { verb: 'Close', past: 'Closed' }),
  respawnOnServer: liveCommand(
    'respawn',
    HeartPulse,
    { verb: 'Respawn', past: 'Respawned' },
    ({ isDestroyed, healthCurrent, healthMax }) => isDestroyed || healthCurrent < healthMax,
  ),
  activateOnServer: liveCommand(
    'activate',
    Power,
    { verb: 'Activate', past: 'Activated', warning: 'Players can use an active gate at once.' },
    ({ isActive, isOverridden }) => !isActive || isOverridden,
  ),
  deactivateOnServer: liveCommand(
    'deactivate',
    PowerOff,
    { verb: 'Deactivate', past: 'Deactivated' },
    ({ isActive, isOverridden }) => isActive || isOverridden,
  ),
  deleteOnServer: liveCommand('delete', CloudOff, {
    verb: 'Delete',
    past: 'Deleted from the server:',
    warning: 'The library keeps its gates. The server’s copy is saved first, so this can be undone.',
  }),
  downloadGates: {
    label: 'Download gates from the server…',
    icon: CloudDownload,
    menu: ['Server', 'download'],
    isEnabled: ({ server }) => server !== undefined,
    run: chooseDownloads,
  },
  refreshLive: {
    label: 'Refresh the live status',
    icon: RefreshCw,
    menu: ['Server', 'download'],
    keys: ['F5'],
    isEnabled: ({ server }) => server !== undefined,
    run: refreshLive,
  },
} satisfies Commands<{ live: LiveGates }>;
