// What the library shows of the chosen server.
import type { ReactNode } from 'react';
import type { LiveGate } from '../../../core/servers/live.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { ServerPicker } from '../../panels/server-picker.tsx';
import { isEnabled } from '../../state/command.ts';
import { useAppState } from '../../state/registry.ts';
import { useChosenServer } from '../../state/servers.ts';
import { Callout, Facts, Section } from '../../ui/layout.tsx';
import { LIVE_COMMANDS } from './live-commands.ts';
import { ABSENT_LABEL } from './live-filters.ts';
import { healthText, Status, Sync } from './live-labels.tsx';
import { useLive } from './live-state.ts';

export const LIVE_HEADINGS = (
  <>
    <th>Status</th>
    <th className="number">Health</th>
    <th>Sync</th>
  </>
);

export function LiveCells({ gate }: { readonly gate: LiveGate | undefined }): ReactNode {
  if (!gate)
    return (
      <td colSpan={3} className="muted">
        {ABSENT_LABEL}
      </td>
    );
  return (
    <>
      <td>
        <Status gate={gate} />
      </td>
      <td className="number">
        {healthText(gate)}
        {!gate.isActive && <p className="hint">Inactive</p>}
      </td>
      <td>
        <Sync gate={gate} />
      </td>
    </>
  );
}

export function LiveTools(): ReactNode {
  return (
    <>
      <ServerPicker />
      <CommandButton command={LIVE_COMMANDS.refreshLive} />
      <CommandButton command={LIVE_COMMANDS.downloadGates}>Download</CommandButton>
    </>
  );
}

export function LiveError(): ReactNode {
  const error = useLive((state) => state.error);
  if (!error) return null;
  return (
    <div className="live-error">
      <Callout tone="warning">{`No live status. ${error}`}</Callout>
    </div>
  );
}

export function LiveSection({ id }: { readonly id: string }): ReactNode {
  const server = useChosenServer();
  const byId = useLive((state) => state.byId);
  if (!server || !byId) return null;
  const gate = byId.get(id);
  return (
    <Section title={`On ${server.name}`} aside={gate && <Sync gate={gate} />}>
      {gate ? (
        <>
          <Facts
            facts={{
              Status: <Status gate={gate} />,
              Health: healthText(gate),
              Active: gate.isActive ? 'Yes' : 'No',
              Overridden: gate.isOverridden && 'By its structure',
              Siege: gate.isInSiege && 'Under way',
              World: gate.world,
              Structure: gate.structure,
              'Server id': gate.serverId,
            }}
          />
          <div className="row wrap">
            <LiveActions />
          </div>
        </>
      ) : (
        <p className="muted">{`${ABSENT_LABEL}. Upload sends it there.`}</p>
      )}
    </Section>
  );
}

/** For the selected gates that the server has. */
export function LiveActions(): ReactNode {
  const {
    openOnServer,
    closeOnServer,
    respawnOnServer,
    activateOnServer,
    deactivateOnServer,
    deleteOnServer,
  } = LIVE_COMMANDS;
  if (!useAppState((state) => isEnabled(deleteOnServer, state))) return null;
  return (
    <>
      <CommandButton command={openOnServer}>Open</CommandButton>
      <CommandButton command={closeOnServer}>Close</CommandButton>
      <CommandButton command={respawnOnServer}>Respawn</CommandButton>
      <CommandButton command={activateOnServer}>Activate</CommandButton>
      <CommandButton command={deactivateOnServer}>Deactivate</CommandButton>
      <CommandButton command={deleteOnServer} look="danger">
        Delete on server
      </CommandButton>
    </>
  );
}
