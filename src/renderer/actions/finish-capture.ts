// Ending a capture, which whatever saves or uploads the gate must do first.
import type { History } from '../../core/base/history.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { AppState } from '../state/app-state.ts';
import { showMode } from '../state/navigation.ts';
import { changeWork, currentGate, currentWork, selectedGate, useHistory, type Work } from '../state/work.ts';
import { loadReach, saveGate, withOpenWorld } from './gate-actions.ts';

function gateBeforeCapture({ steps, index }: History<Work>): Gate | null {
  const before = steps.slice(0, index).findLast(({ state }) => !state.wizard);
  return before ? selectedGate(before.state) : null;
}

/** The open gate, or the one whose selection is being edited and for now makes none. */
export function gateAtStake({ gate, work: { wizard }, history }: AppState): Gate | null {
  if (gate || !wizard) return gate;
  const before = gateBeforeCapture(history);
  return before?.id === wizard.details.id ? before : null;
}

export function cancelCapture(): void {
  changeWork('Cancel the capture', { gate: gateBeforeCapture(useHistory.getState()), wizard: null });
}

/** Every save ends the wizard, or its next selection would take the saved gate's place. */
export async function finishCapture(save: () => Promise<void> = saveGate): Promise<void> {
  const [gate, { wizard }] = [currentGate(), currentWork()];
  if (gate && wizard) {
    if (!(await loadReach()) || !currentWork().wizard) return;
    changeWork('Create the gate', { gate: withOpenWorld(currentGate()!), wizard: null });
    showMode('animate');
  }
  await save();
}
