// Naming the game version and the dimension of the server that commands are for.
import { useState, type ReactNode } from 'react';
import type { Server } from '../../core/datapack/server.ts';
import { DATA_PACK_VERSIONS } from '../../core/datapack/writing/version.ts';
import { FormDialog, showDialog } from '../ui/dialog.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';

const VERSIONS = DATA_PACK_VERSIONS.map(({ name }) => ({ value: name, label: name })).reverse();

export function ServerFields({
  server,
  usualVersion,
  onChange,
}: {
  readonly server: Server;
  /** What is written if none is chosen, where that is known. */
  readonly usualVersion?: string | undefined;
  readonly onChange: (server: Server) => void;
}): ReactNode {
  return (
    <>
      <SelectField
        label="Game version"
        value={server.gameVersion ?? ''}
        choices={[
          { value: '', label: usualVersion ? `Automatic: ${usualVersion}` : 'The same as the world' },
          ...VERSIONS,
        ]}
        onChange={(name) => onChange({ ...server, gameVersion: name || undefined })}
      />
      <TextField
        label="Dimension"
        placeholder="The same as in the world"
        hint="For a Multiverse world, the name of its folder."
        value={server.dimension ?? ''}
        onChange={(name) => onChange({ ...server, dimension: name || undefined })}
      />
    </>
  );
}

function ServerDialog({ close }: { readonly close: (server?: Server) => void }): ReactNode {
  const [server, setServer] = useState<Server>({});
  return (
    <FormDialog
      title="World edits as commands"
      onDismiss={close}
      verb="Continue"
      onConfirm={() => close(server)}
    >
      <ServerFields server={server} onChange={setServer} />
    </FormDialog>
  );
}

/** Which server some world edits are to be made on, or nothing for Cancel. */
export function askServer(): Promise<Server | undefined> {
  return showDialog<Server>((close) => <ServerDialog close={close} />);
}
