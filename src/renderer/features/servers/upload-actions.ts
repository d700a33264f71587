// What the buttons of a plan and of a report do.
import type { Gate } from '../../../core/gate/gate.ts';
import type { Places } from '../../../core/servers/places.ts';
import type { PlanRow, Report, UploadPlan } from '../../../core/servers/sync/plan.ts';
import { applyEdit, type RowEdit } from '../../../core/servers/sync/request.ts';
import { onServer, undo } from '../../actions/server-work.ts';
import { call } from '../../state/bridge.ts';
import { libraryChanged } from '../../state/library.ts';
import { showReport } from '../../state/report.ts';
import { filePathOf, isSaved, markSaved } from '../../state/saved.ts';
import { chosenServer } from '../../state/servers.ts';
import { changeWork, currentGate } from '../../state/work.ts';
import { ask } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.ts';
import { editOf, planGates, useUpload, withdrawForce } from './upload-state.ts';

/** What is sent is what is on screen, so that becomes the library's newest revision. Its file is left alone. */
export async function saveForUpload(gate: Gate): Promise<void> {
  const filePath = filePathOf(gate);
  await call('saveGate', { gate, filePath: filePath ?? undefined, note: 'Saved for an upload' });
  if (!filePath) markSaved(gate, null);
  libraryChanged();
}

export async function planOpenGate(): Promise<void> {
  const gate = currentGate()!;
  await saveForUpload(gate);
  planGates({ ids: [gate.id] });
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
  const gate = currentGate();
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
