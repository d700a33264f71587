import { useCallback, useState, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import type { LiveGate } from '../../../core/servers/live.ts';
import type { ListedServer } from '../../../preload/contract/server-calls.ts';
import { conclude, onServer } from '../../actions/server-work.ts';
import { call } from '../../state/bridge.ts';
import { revealGates } from '../../state/library.ts';
import { showPage } from '../../state/navigation.ts';
import { chosenServer } from '../../state/servers.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Callout } from '../../ui/layout.tsx';
import { LongTable, type Column } from '../../ui/long-table.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Status, Sync } from './live-labels.tsx';

const COLUMNS: readonly Column<LiveGate>[] = [
  { title: 'Gate', cell: ({ name }) => name },
  { title: 'Structure', cell: ({ structure }) => structure },
  { title: 'World', width: 100, cell: ({ world }) => world },
  { title: 'Status', width: 170, cell: (gate) => <Status gate={gate} /> },
  { title: 'Sync', width: 176, cell: (gate) => <Sync gate={gate} /> },
];

export async function chooseDownloads(): Promise<void> {
  const keys = await showDialog<string[]>((close) => (
    <DownloadDialog server={chosenServer()!} onClose={close} />
  ));
  if (keys) await download(keys, false);
}

async function download(keys: readonly string[], force: boolean): Promise<void> {
  const report = await onServer('Downloading', (serverId, task) =>
    call('downloadGates', { serverId, keys, force }, task),
  );
  if (!report) return;
  const ids = report.rows.filter(({ outcome }) => outcome === 'downloaded').map(({ gateId }) => gateId);
  revealGates(ids);
  showPage('library');
  conclude({ title: 'Download', report, force: () => download(keys, true) }, 'Downloaded');
}

interface DownloadDialogProps {
  readonly server: ListedServer;
  readonly onClose: (keys?: string[]) => void;
}

function DownloadDialog({ server: { id, name }, onClose }: DownloadDialogProps): ReactNode {
  const { value: gates, error } = useLoaded(
    useCallback((signal) => call('liveGates', { serverId: id }, { signal }), [id]),
  );
  const [chosen, onChange] = useState<ReadonlySet<string>>();
  const news = gates?.filter(({ sync }) => sync === 'server-only' || sync === 'changed-there');
  const keys = chosen ?? new Set(news?.map(({ key }) => key));
  const buttons = (
    <>
      <Button onPress={() => onClose()}>Cancel</Button>
      <Button
        look="primary"
        disabled={keys.size === 0}
        onPress={() => onClose([...keys])}
      >{`Download ${count(keys.size, 'gate')}`}</Button>
    </>
  );
  return (
    <Dialog title={`Download from ${name}`} className="wide download" onDismiss={onClose} buttons={buttons}>
      {error && <Callout tone="error">{error}</Callout>}
      {!gates && !error && <progress aria-label="Listing the gates" />}
      {gates?.length === 0 && <p className="muted">The server has no gates.</p>}
      {gates && gates.length > 0 && (
        <LongTable
          label="The server’s gates"
          rows={gates}
          columns={COLUMNS}
          keyOf={({ key }) => key}
          selection={{ keys, onChange }}
        />
      )}
    </Dialog>
  );
}
