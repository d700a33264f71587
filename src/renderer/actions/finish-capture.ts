// Ending a capture, which whatever saves, uploads or selects a gate must do first.
import { maySave } from '../state/documents.ts';
import { showMode } from '../state/navigation.ts';
import { describeGates } from '../state/selected-gates.ts';
import { changeWork, currentGate, currentWork, withoutCapture } from '../state/work.ts';
import { loadReach, withOpenWorld } from './gate-actions.ts';
import { saveGates } from './save-gates.ts';

export function cancelCapture(): void {
  const work = currentWork();
  changeWork('Cancel the capture', { ...withoutCapture(work), gate: work.wizard?.before ?? null });
}

/** Every save ends the wizard, or its next selection would take the saved gate's place. */
export async function finishCapture(save: () => Promise<void> = saveGates): Promise<void> {
  const [gate, { wizard }] = [currentGate(), currentWork()];
  if (gate && wizard) {
    if (!(await loadReach()) || !currentWork().wizard) return;
    changeWork('Create the gate', { gate: withOpenWorld(currentGate()!), wizard: null });
    showMode('animate');
  }
  await save();
}

/** Offers to keep a capture in progress, and otherwise drops it. False if the user cancels. */
export async function mayEndCapture(): Promise<boolean> {
  const unfinished = (): string | null => {
    const [gate, { wizard }] = [currentGate(), currentWork()];
    return gate && wizard && gate !== wizard.before ? describeGates([gate]) : null;
  };
  if (!(await maySave(unfinished, finishCapture))) return false;
  if (currentWork().wizard) cancelCapture();
  return true;
}
