import { useCallback, useState, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { call } from '../../state/bridge.ts';
import { showMode } from '../../state/navigation.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Callout, Names } from '../../ui/layout.tsx';
import { Thumbnail } from '../../ui/thumbnail.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { preferGate, useEdit } from './edit-state.ts';

const MOST_LISTED = 30;

export async function chooseStamp(): Promise<void> {
  const id = await showDialog<string>((close) => (
    <Dialog title="Stamp a gate" onDismiss={close} buttons={<Button onPress={() => close()}>Cancel</Button>}>
      <LibraryGates onChoose={close} />
    </Dialog>
  ));
  if (!id) return;
  const { gate } = await call('loadGate', { id });
  preferGate(false);
  useEdit.setState({ carried: { gate, quarters: 0 } });
  showMode('edit');
}

function LibraryGates({ onChoose }: { readonly onChoose: (id: string) => void }): ReactNode {
  const [search, setSearch] = useState('');
  const { value: page, error } = useLoaded(
    useCallback(() => call('gatePage', { search, limit: MOST_LISTED }), [search]),
  );
  return (
    <>
      <div>
        <input
          className="input"
          aria-label="Search the library"
          placeholder="Search the library"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      {error && <Callout tone="error">{error}</Callout>}
      {page?.total === 0 && (
        <p className="muted">{search ? 'No gate matches.' : 'Capture or import a gate first.'}</p>
      )}
      <ul>
        {page?.gates.map(({ id, name, type, world, blocks, blockCount }) => (
          <li key={id}>
            <button type="button" className="list-button" onClick={() => onChoose(id)}>
              <Thumbnail blocks={blocks} size={36} />
              <Names name={name} detail={[GATE_TYPE_LABELS[type], count(blockCount, 'block'), world]} />
            </button>
          </li>
        ))}
      </ul>
      {page && page.total > MOST_LISTED && (
        <p className="hint">Search to find the other {page.total - MOST_LISTED}.</p>
      )}
    </>
  );
}
