// The editor and monitor of a server's own sieges. Each change is made on the server at once.
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { foldName } from '../../../core/base/text.ts';
import {
  SIEGE_STATES,
  type ServerSiege,
  type SiegeChange,
  type SiegeGate,
} from '../../../core/servers/community.ts';
import type { ListedServer } from '../../../preload/contract/server-calls.ts';
import { askName } from '../../panels/ask-name.tsx';
import { call } from '../../state/bridge.ts';
import { Button } from '../../ui/button.tsx';
import { choicesOf, Segmented, Select } from '../../ui/choices.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Callout } from '../../ui/layout.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { AssignmentTable, Joiners, type AssignedGate } from './assignment-table.tsx';
import { ServerMonitor } from './server-monitor.tsx';

const REFRESH_MS = 3000;
const VIEWS = choicesOf(['gates', 'monitor']);

export async function showServerSieges({ id, name }: ListedServer): Promise<void> {
  await showDialog((close) => (
    <Dialog
      title={`Sieges on ${name}`}
      className="wide server-sieges"
      onDismiss={close}
      buttons={
        <Button look="primary" onPress={() => close()}>
          Done
        </Button>
      }
    >
      <ServerSieges serverId={id} />
    </Dialog>
  ));
}

function ServerSieges({ serverId }: { readonly serverId: string }): ReactNode {
  const [version, setVersion] = useState(0);
  const [chosenId, setChosenId] = useState('');
  const [view, setView] = useState<'gates' | 'monitor'>('gates');
  const refresh = useCallback(() => setVersion((before) => before + 1), []);
  const { value, error } = useLoaded(
    useCallback((signal: AbortSignal) => call('sieges', serverId, { signal }), [serverId]),
    version,
  );
  useEffect(() => {
    const timer = value && setTimeout(refresh, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [value, refresh]);

  if (error) {
    return (
      <Callout tone="error">
        <div className="row">
          <p className="grow">{error}</p>
          <Button onPress={refresh}>Try again</Button>
        </div>
      </Callout>
    );
  }
  if (!value) return <progress aria-label="Asking the server" />;
  const change = (wish: SiegeChange): Promise<void> =>
    call('changeSiege', { serverId, change: wish }).finally(refresh);
  const create = async (): Promise<void> => {
    const name = await askName('New siege');
    if (!name) return;
    await change({ do: 'create', name });
    const { sieges } = await call('sieges', serverId);
    setChosenId(String(sieges.find((each) => foldName(each.name) === foldName(name))?.id));
  };
  const siege = value.sieges.find(({ id }) => String(id) === chosenId) ?? value.sieges[0];
  if (!siege) {
    return (
      <div className="row">
        <p className="grow muted">This server has no siege yet.</p>
        <Button onPress={create}>New siege…</Button>
      </div>
    );
  }
  const own = value.gates.filter(({ currentSiegeId }) => currentSiegeId === siege.id);
  return (
    <>
      <div className="row">
        <Select
          label="Siege"
          value={String(siege.id)}
          choices={value.sieges.map(({ id, name }) => ({ value: String(id), label: name }))}
          onChange={setChosenId}
        />
        <Select
          label="Phase"
          value={siege.state}
          choices={choicesOf(SIEGE_STATES)}
          onChange={(state) => change({ do: 'phase', siegeId: siege.id, state })}
        />
        <Button onPress={create}>New siege…</Button>
        <Segmented label="View" value={view} choices={VIEWS} onChange={setView} />
      </div>
      <p className="hint">Changes are made on the server at once.</p>
      {own.length === 0 && <p className="muted">No gate is in this siege.</p>}
      {view === 'gates' ? (
        <Editor siege={siege} own={own} all={value.gates} onChange={change} />
      ) : (
        <ServerMonitor serverId={serverId} gates={own} onChange={refresh} />
      )}
    </>
  );
}

interface EditorProps {
  readonly siege: ServerSiege;
  readonly own: readonly SiegeGate[];
  readonly all: readonly SiegeGate[];
  readonly onChange: (change: SiegeChange) => Promise<void>;
}

function Editor({ siege, own, all, onChange }: EditorProps): ReactNode {
  const assign = (
    gateId: number,
    fields: Partial<Pick<SiegeGate, 'currentSiegeId' | 'isSiegeObjective' | 'animateDuringSiege'>>,
  ): Promise<void> => onChange({ do: 'assign', gateId, currentSiegeId: siege.id, ...fields });
  const assigned = own.map(({ id, name, gateType, healthMax, ...role }): AssignedGate => ({
    id,
    name,
    type: gateType,
    health: healthMax,
    ticks: {
      Objective: [role.isSiegeObjective, (isSiegeObjective) => assign(id, { isSiegeObjective })],
      Animate: [role.animateDuringSiege, (animateDuringSiege) => assign(id, { animateDuringSiege })],
    },
    remove: () => assign(id, { currentSiegeId: null }),
  }));
  const ids = own.map(({ id }) => id);
  const move = (from: number, to: number): Promise<void> =>
    onChange({
      do: 'order',
      siegeId: siege.id,
      gateIds: ids.toSpliced(from, 1).toSpliced(to, 0, ids[from]!),
    });
  const free = all
    .filter(
      ({ currentSiegeId, domainId }) => currentSiegeId === null && (siege.domainId ?? domainId) === domainId,
    )
    .map(({ id, name, gateType }) => ({ id, name, type: gateType }));
  return (
    <>
      <AssignmentTable gates={assigned} onMove={move} />
      <Joiners label="Other gates on the server" gates={free} onAdd={({ id }) => assign(id, {})} />
    </>
  );
}
