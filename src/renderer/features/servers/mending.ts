// From a row of the plan to its gate in the workspace, and back. The plan keeps its choices meanwhile.
import type { PlanRow } from '../../../core/servers/sync/plan.ts';
import { finishCapture } from '../../actions/finish-capture.ts';
import { openGateFile, openLibraryGate } from '../../actions/open-gates.ts';
import { saveGates } from '../../actions/save-gates.ts';
import { showMode } from '../../state/navigation.ts';
import { showReport } from '../../state/report.ts';
import { filePathOf, isSaved } from '../../state/saved.ts';
import { unsavedGates } from '../../state/selected-gates.ts';
import { currentGate, currentWork } from '../../state/work.ts';
import { saveForUpload } from './upload-actions.ts';
import { useUpload } from './upload-state.ts';

export async function openRow({ gateId, path }: Pick<PlanRow, 'gateId' | 'path'>): Promise<void> {
  const open = currentGate();
  // Opening it again would only ask whether to discard its changes.
  if (open?.id === gateId && !isSaved(open) && (path === null || filePathOf(open) === path))
    showMode('animate');
  else await (path ? openGateFile(path) : openLibraryGate(gateId));
  if (currentGate()?.id === gateId) useUpload.setState({ mending: { gateId, path } });
}

/** A plan is made of what is saved, so each mended gate goes to where the plan reads it: its file, or the library. */
export function backToPlan(): Promise<void> {
  return finishCapture(async () => {
    const { gates, mending } = useUpload.getState();
    const open = currentGate();
    if (open && !isSaved(open) && mending?.path && filePathOf(open) === mending.path) await saveGates();
    await saveForUpload(unsavedGates(currentWork()).filter(({ id }) => gates?.ids.includes(id)));
    useUpload.setState({ mending: null });
    showReport(null);
  });
}
