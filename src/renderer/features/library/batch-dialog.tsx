// Capturing a batch list into the library, and what came of each row.
import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import type { BatchReport } from '../../../core/library/listing.ts';
import { call } from '../../state/bridge.ts';
import { libraryChanged, revealGates } from '../../state/library.ts';
import { showPage } from '../../state/navigation.ts';
import { currentWork } from '../../state/work.ts';
import { currentWorld } from '../../state/world.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { fileName } from '../../ui/file-name.ts';
import { Callout, ToneIcon } from '../../ui/layout.tsx';
import { notify } from '../../ui/notices.ts';
import { withProgress } from '../../ui/progress.tsx';

const MOST_SHOWN = 200;

export async function captureList(list: string): Promise<void> {
  const open = currentWorld();
  const world = open
    ? { path: open.info.path, dimension: open.dimension, patches: currentWork().edits.patches }
    : undefined;
  const report = await withProgress(`Capturing ${fileName(list)}`, ({ signal, report: onProgress }) =>
    call('captureList', { list, world }, { signal, onProgress }),
  ).finally(libraryChanged);
  if (!report) return;

  const { rows, rowCount, warnings } = report;
  const ids = rows.flatMap(({ id }) => id ?? []);
  if (ids.length > 0) {
    revealGates(ids);
    // With no world open, there is nowhere else to see them.
    if (!open) showPage('library');
  }
  const title = `Captured ${ids.length < rowCount ? `${ids.length} of ` : ''}${count(rowCount, 'gate')}`;
  if (ids.length === rowCount && warnings.length === 0 && rows.every(({ remarks }) => remarks.length === 0))
    notify('success', `${title} into the library.`);
  else await showDialog((close) => <BatchDialog title={title} report={report} onClose={close} />);
}

interface BatchDialogProps {
  readonly title: string;
  readonly report: BatchReport;
  readonly onClose: () => void;
}

function BatchDialog({ title, report: { rows, rowCount, warnings }, onClose }: BatchDialogProps): ReactNode {
  const failed = rows.filter(({ id }) => !id);
  const notable = [...failed, ...rows.filter(({ id, remarks }) => id && remarks.length > 0)];
  const done = (
    <Button look="primary" onPress={() => onClose()}>
      Done
    </Button>
  );
  return (
    <Dialog title={title} className="wide" onDismiss={onClose} buttons={done}>
      {rows.length < rowCount && (
        <p>{`It was cancelled with ${count(rowCount - rows.length, 'row')} to go.`}</p>
      )}
      {failed.length > 0 && (
        <p className="muted">
          Correct the rows that failed and capture the list again. No gate is added twice.
        </p>
      )}
      {warnings.map((warning) => (
        <Callout key={warning} tone="warning">
          {warning}
        </Callout>
      ))}
      {notable.length > 0 && (
        <table className="table batch-rows" aria-label="Rows with problems">
          <thead>
            <tr>
              <th>Where</th>
              <th>Gate</th>
              <th>Problem</th>
            </tr>
          </thead>
          <tbody>
            {notable.slice(0, MOST_SHOWN).map(({ label, name, id, remarks }) => (
              <tr key={label}>
                <td>
                  <span className="row">
                    <ToneIcon tone={id ? 'warning' : 'error'} />
                    {label}
                  </span>
                </td>
                <td>{name}</td>
                <td>{remarks.join(' ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {notable.length > MOST_SHOWN && <p className="muted">and {notable.length - MOST_SHOWN} more</p>}
    </Dialog>
  );
}
