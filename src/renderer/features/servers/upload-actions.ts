// The long work with a server: each shows its progress, can be cancelled, and ends in a report.
import { count } from '../../../core/base/text.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import type { Places } from '../../../core/servers/places.ts';
import {
  isSuccess,
  type PlanRow,
  type Report,
  type UploadPlan,
  type UploadProgress,
} from '../../../core/servers/sync/plan.ts';
import { applyEdit, type RowEdit } from '../../../core/servers/sync/request.ts';
import { call, type CallOptions } from '../../state/bridge.ts';
import { filePathOf, isSaved, libraryChanged, markSaved } from '../../state/saved.ts';
import { chosenServer } from '../../state/servers.ts';
import {
  editOf,
  planGates,
  showReport,
  useUpload,
  withdrawForce,
  type ShownReport,
} from '../../state/upload.ts';
import { changeWork, currentWork } from '../../state/work.ts';
import { ask } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.ts';
import { withProgress } from '../../ui/progress.tsx';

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

/** What is sent is what is on screen, so that becomes the library's newest revision. Its file is left alone. */
export async function planOpenGate(): Promise<void> {
  const gate = currentWork().gate!;
  const filePath = filePathOf(gate);
  await call('saveGate', { gate, filePath: filePath ?? undefined, note: 'Saved for an upload' });
  if (!filePath) markSaved(gate, null);
  libraryChanged();
  planGates({ ids: [gate.id] });
}

export function isSent({ action }: PlanRow): boolean {
  return action === 'create' || action === 'update';
}

export async function runPlan({ rows, places }: UploadPlan): Promise<void> {
  const { gates, options } = useUpload.getState();
  const approved = rows.map(({ gateId, action, match }) => ({ gateId, action, match }));
  const report = await onServer('Uploading and verifying', (serverId, task) =>
    call('runUpload', { serverId, gates: gates!, options, approved }, task),
  );
  if (!report) return;
  withdrawForce();
  showReport({ title: 'Upload', report, endsPlan: true });
  const { gate } = currentWork();
  const row = rows.find(({ gateId, path }) => gateId === gate?.id && path === null);
  if (gate && row?.missing.length === 0) keepPlanEdits(gate, editOf(options, row), places);
}

/** The library's copy now has the plan's edits, and saving the open gate without them would take them back. */
function keepPlanEdits(open: Gate, edit: RowEdit, places: Places): void {
  const gate = applyEdit(open, edit, places);
  if (gate === open) return;
  if (isSaved(open) && !filePathOf(open)) markSaved(gate, null);
  changeWork('Edit in the upload plan', { gate });
}

export async function undoRun(runId: number): Promise<void> {
  const text = `Gates that it created are deleted from ${chosenServer()!.name}, and those that it changed or deleted are put back.`;
  if (await ask('Undo this run?', text, { 'Undo the run': 'primary' })) await undo(runId, false);
}

async function undo(runId: number, force: boolean): Promise<void> {
  const report = await onServer('Undoing', (serverId, task) =>
    call('undoUpload', { serverId, runId, force }, task),
  );
  if (report) showReport({ title: 'Undo', report, force: () => undo(runId, true) });
}

/** A notice is enough where every gate went well, and nothing was lost. */
export function conclude(shown: ShownReport, past: string): void {
  const { rows, runId } = shown.report;
  if (!rows.every((row) => isSuccess(row) && row.notes.length === 0)) return showReport(shown);
  useUpload.setState({ shown: null });
  const { id, name } = chosenServer()!;
  const undoIt = (): unknown =>
    chosenServer()?.id === id
      ? undo(runId!, false)
      : notify('warning', `Choose ${name} again, and undo it under Uploads.`);
  notify(
    'success',
    `${past} ${rows.length === 1 ? `“${rows[0]!.name}”` : count(rows.length, 'gate')}.`,
    runId === null ? undefined : { label: 'Undo', run: undoIt },
  );
}

export async function saveReport(report: Report, extension: '.json' | '.csv'): Promise<void> {
  const path = await call('saveReport', { report, extension });
  if (path) notify('success', `Saved ${path}`);
}

export async function exportWorldEdits(
  rows: readonly PlanRow[],
  extension: '.mcfunction' | '.schem',
): Promise<void> {
  const gates = {
    ids: rows.filter(({ path }) => path === null).map(({ gateId }) => gateId),
    paths: rows.flatMap(({ path }) => path ?? []),
  };
  const path = await call('exportWorldEdits', { gates, name: 'world_edits', extension });
  if (path) notify('success', `Saved ${path}`);
}
