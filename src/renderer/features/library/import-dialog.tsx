import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import type { ImportEntry } from '../../../core/library/listing.ts';
import { call } from '../../state/bridge.ts';
import { libraryChanged, revealGates } from '../../state/library.ts';
import { showPage } from '../../state/navigation.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Callout } from '../../ui/layout.tsx';
import { notify } from '../../ui/notices.ts';
import { Differences } from './differences.tsx';
import { inSlices } from './in-slices.ts';

const MOST_SHOWN = 100;

/** Asks first only where a file is bad, or would change a gate that the library has. */
export async function importPaths(paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  const found = await call('listGateFiles', [...paths]);
  if (found.length === 0) return notify('warning', 'There are no gate files there.');
  const entries = await inSlices('Reading gates', found, (slice) => call('planImport', slice));
  if (entries.length < found.length) return;
  const files = entries.filter(({ status }) => status !== 'failed').map(({ path }) => path);
  const notable = entries.filter(({ status }) => status === 'changed' || status === 'failed');
  if (
    notable.length > 0 &&
    !(await showDialog<true>((close) => (
      <ImportDialog entries={notable} good={files.length} onClose={close} />
    )))
  )
    return;

  const imported = await inSlices('Importing gates', files, (slice) => call('importGates', slice));
  const ids = imported.map(({ id }) => id);
  revealGates(ids);
  libraryChanged();
  showPage('library');
  notify('success', `Imported ${count(imported.length, 'gate')}.`);
}

interface ImportDialogProps {
  readonly entries: readonly ImportEntry[];
  /** How many files can be imported. */
  readonly good: number;
  readonly onClose: (imports?: true) => void;
}

function ImportDialog({ entries, good, onClose }: ImportDialogProps): ReactNode {
  const buttons = (
    <>
      <Button onPress={() => onClose()}>Cancel</Button>
      <Button
        look="primary"
        disabled={good === 0}
        onPress={() => onClose(true)}
      >{`Import ${count(good, 'gate')}`}</Button>
    </>
  );
  return (
    <Dialog title="Import gates" className="wide" onDismiss={onClose} buttons={buttons}>
      {entries.slice(0, MOST_SHOWN).map((entry) =>
        entry.status === 'failed' ? (
          <Callout key={entry.path} tone="error">
            {entry.message}
          </Callout>
        ) : (
          <section key={entry.path}>
            <p>
              <strong>{entry.name}</strong> is in the library already. The file becomes its newest revision.
            </p>
            {entry.status === 'changed' && (
              <Differences differences={entry.differences} headings={['In the library', 'In the file']} />
            )}
          </section>
        ),
      )}
      {entries.length > MOST_SHOWN && <p className="muted">and {entries.length - MOST_SHOWN} more</p>}
    </Dialog>
  );
}
