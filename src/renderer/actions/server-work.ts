// The long work with a server: each shows its progress, can be cancelled, and ends in a report.
import { count } from '../../core/base/text.ts';
import { isSuccess, type Report, type UploadProgress } from '../../core/servers/sync/plan.ts';
import { call, type CallOptions } from '../state/bridge.ts';
import { libraryChanged } from '../state/library.ts';
import { dropReport, showReport, type ShownReport } from '../state/report.ts';
import { chosenServer } from '../state/servers.ts';
import { notify } from '../ui/notices.ts';
import { withProgress } from '../ui/progress.tsx';

/** How much of an upload's progress bar is the last comparison before anything is sent. */
const COMPARING_SHARE = 0.25;

/** Gives nothing if it was cancelled before the first gate. */
export async function onServer(
  title: string,
  work: (serverId: string, options: CallOptions<UploadProgress>) => Promise<Report>,
): Promise<Report | undefined> {
  const serverId = chosenServer()!.id;
  let compared = 0;
  try {
    return await withProgress(title, ({ signal, report }) => {
      const onProgress = ({ phase, done, total }: UploadProgress): void => {
        if (phase === 'comparing') report((compared = (COMPARING_SHARE * done) / total));
        else report(compared + ((1 - compared) * done) / total);
      };
      return work(serverId, { signal, onProgress });
    });
  } finally {
    libraryChanged();
  }
}

export async function undo(runId: number, force: boolean): Promise<void> {
  const report = await onServer('Undoing', (serverId, task) =>
    call('undoUpload', { serverId, runId, force }, task),
  );
  if (report) showReport({ title: 'Undo', report, force: () => undo(runId, true) });
}

/** A notice is enough where every gate went well, and nothing was lost. */
export function conclude(shown: ShownReport, past: string): void {
  const { rows, runId, notes } = shown.report;
  if (!rows.every((row) => isSuccess(row) && row.notes.length === 0)) return showReport(shown);
  dropReport();
  const { id, name } = chosenServer()!;
  const undoIt = (): unknown =>
    chosenServer()?.id === id
      ? undo(runId!, false)
      : notify('warning', `Choose ${name} again, and undo it under Uploads.`);
  notify(
    'success',
    [`${past} ${rows.length === 1 ? `“${rows[0]!.name}”` : count(rows.length, 'gate')}.`, ...notes].join(' '),
    runId === null ? undefined : { label: 'Undo', run: undoIt },
  );
}
