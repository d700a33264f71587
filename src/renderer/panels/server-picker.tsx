import { Copy, Server } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { BUILT_IN_ID } from '../../core/servers/profile.ts';
import {
  chooseServer,
  loadServers,
  startBuiltInServer,
  useChosenServer,
  useServers,
} from '../state/servers.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/choices.tsx';
import { attempt, notify } from '../ui/notices.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { CommandButton } from './command-button.tsx';
import './server-picker.css';

export function ServerPicker(): ReactNode {
  const servers = useServers((state) => state.servers);
  const chosen = useChosenServer();
  // The command line adds profiles too.
  useEffect(() => void attempt(loadServers), []);
  return (
    <div className="row server-picker">
      <Server className="muted" />
      <Select
        label="Server"
        value={chosen?.id ?? ''}
        choices={[
          { value: '', label: 'No server' },
          ...servers.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChange={(id) => chooseServer(id || null)}
      />
      <CommandButton command="showServers" />
    </div>
  );
}

export function ServerAddress(): ReactNode {
  const server = useChosenServer();
  if (!server) return null;
  return server.id === BUILT_IN_ID ? <BuiltInAddress url={server.url} /> : <Address url={server.url} />;
}

const start = (): Promise<true> => startBuiltInServer().then(() => true);

/** Shown only once something answers there. */
function BuiltInAddress({ url }: { readonly url: string }): ReactNode {
  return useLoaded(start).value && <Address url={url} />;
}

function Address({ url }: { readonly url: string }): ReactNode {
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(url);
    notify('success', `Copied ${url}`);
  };
  return (
    <>
      <span className="clip muted server-address">{url}</span>
      <Button icon={Copy} label="Copy the address" onPress={copy} />
    </>
  );
}
