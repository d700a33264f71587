import { CloudUpload, Server, Undo2 } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { ServerAddress, ServerPicker } from '../../panels/server-picker.tsx';
import { Split } from '../../panels/split.tsx';
import { call } from '../../state/bridge.ts';
import { useLibraryVersion } from '../../state/library.ts';
import { useReport } from '../../state/report.ts';
import { useChosenServer } from '../../state/servers.ts';
import { Button } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Callout, EmptyState, Names, Section } from '../../ui/layout.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { PlanView } from './plan-view.tsx';
import { ReportView } from './report-view.tsx';
import { SERVER_COMMANDS } from './server-commands.ts';
import { undoRun } from './upload-actions.ts';
import { UPLOAD_COMMANDS } from './upload-commands.ts';
import { useUpload } from './upload-state.ts';
import './upload.css';

const MOST_RUNS_SHOWN = 100;

export function UploadsPage(): ReactNode {
  return (
    <div className="column uploads">
      <div className="row strip">
        <ServerPicker />
        <ServerAddress />
      </div>
      <Stage />
    </div>
  );
}

function Stage(): ReactNode {
  const serverId = useChosenServer()?.id;
  const gates = useUpload((state) => state.gates);
  const shown = useReport((state) => state.shown);
  if (!serverId) return <NoServer />;
  if (shown) return <ReportView key={shown.title} {...shown} />;
  if (gates) return <PlanView key={JSON.stringify([serverId, gates])} serverId={serverId} gates={gates} />;
  return (
    <Split id="uploads" sideLabel="Earlier runs" side={<Runs serverId={serverId} />} sideWidth={340}>
      <div className="column">
        <EmptyState
          icon={CloudUpload}
          title="Choose gates to upload"
          text="You see a plan first, and nothing is sent until you say so."
        >
          <CommandButton command={UPLOAD_COMMANDS.uploadLibrary} look="primary">
            The whole library
          </CommandButton>
          <CommandButton command={UPLOAD_COMMANDS.uploadFiles}>Files…</CommandButton>
          <CommandButton command={UPLOAD_COMMANDS.uploadFolder}>A folder…</CommandButton>
        </EmptyState>
      </div>
    </Split>
  );
}

function NoServer(): ReactNode {
  return (
    <EmptyState
      icon={Server}
      title="Where should gates go?"
      text="The built-in server runs on this computer while Gatewright is open, and needs no set-up."
    >
      <CommandButton command={SERVER_COMMANDS.chooseBuiltInServer} look="primary">
        Use the built-in server
      </CommandButton>
      <CommandButton command={SERVER_COMMANDS.addServer}>Add a server…</CommandButton>
    </EmptyState>
  );
}

function Runs({ serverId }: { readonly serverId: string }): ReactNode {
  const { value: runs, error } = useLoaded(
    useCallback(() => call('uploadRuns', { serverId }), [serverId]),
    useLibraryVersion(),
  );
  return (
    <div className="scroll">
      <Section title="Earlier runs">
        {error && <Callout tone="error">{error}</Callout>}
        {runs?.length === 0 && <p className="muted">A run that changes this server can be undone here.</p>}
        <ul className="stack" aria-label="Earlier runs">
          {runs?.slice(0, MOST_RUNS_SHOWN).map(({ id, startedAt, gateNames }) => (
            <li key={id} className="row">
              <Names
                name={gateNames.slice(0, 8).join(', ')}
                detail={[formatTime(startedAt), count(gateNames.length, 'gate')]}
              />
              <Button icon={Undo2} aria-label={`Undo run ${id}`} onPress={() => undoRun(id)}>
                Undo
              </Button>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
