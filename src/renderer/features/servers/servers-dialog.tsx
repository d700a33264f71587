import { HardDrive, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BUILT_IN_ID } from '../../../core/servers/profile.ts';
import { DIALECTS } from '../../../core/servers/sync/dialects.ts';
import type { ListedServer } from '../../../preload/contract/server-calls.ts';
import { call } from '../../state/bridge.ts';
import {
  chooseBuiltInServer,
  chooseServer,
  chosenServer,
  loadServers,
  useChosenServer,
  useServers,
} from '../../state/servers.ts';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Badge, Names } from '../../ui/layout.tsx';
import { editServer } from './server-dialog.tsx';

export async function showServers(): Promise<void> {
  await loadServers();
  await showDialog((close) => <ServersDialog onClose={close} />);
}

async function remove({ id, name }: ListedServer): Promise<void> {
  const warning =
    'Its gates stay on the server. Its sign-in is forgotten, and its uploads can no longer be undone.';
  if (!(await ask(`Remove ${name}?`, warning, { Remove: 'danger' }))) return;
  await call('removeServer', id);
  if (chosenServer()?.id === id) chooseServer(null);
  await loadServers();
}

function ServersDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const servers = useServers((state) => state.servers);
  const chosen = useChosenServer();
  const buttons = (
    <>
      <Button icon={Plus} onPress={() => editServer()}>
        Add a server…
      </Button>
      {!servers.some(({ id }) => id === BUILT_IN_ID) && (
        <Button icon={HardDrive} onPress={chooseBuiltInServer}>
          Use the built-in server
        </Button>
      )}
      <span className="grow" />
      <Button look="primary" onPress={() => onClose()}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Servers" className="server-dialog" onDismiss={onClose} buttons={buttons}>
      <p className="muted">Uploads go to the chosen server, and the library shows its gates’ live state.</p>
      <ul className="stack" aria-label="Servers">
        {servers.map((server) => (
          <li key={server.id} className="row">
            <label className="check grow">
              <input
                type="radio"
                name="server"
                checked={server === chosen}
                onChange={() => chooseServer(server.id)}
              />
              <Names
                name={server.name}
                detail={[server.id === BUILT_IN_ID ? 'On this computer' : server.url, server.login]}
              />
            </label>
            {server.dialect && <Badge>{DIALECTS[server.dialect].label}</Badge>}
            <Button icon={Pencil} label={`Edit ${server.name}`} onPress={() => editServer(server)} />
            <Button icon={Trash2} label={`Remove ${server.name}`} onPress={() => remove(server)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
