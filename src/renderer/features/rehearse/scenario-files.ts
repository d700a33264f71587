// Opening and saving .scenario.json files.
import { create } from 'zustand';
import {
  SCENARIO_EXTENSION,
  selfContained,
  serializeScenario,
} from '../../../core/rehearsal/scenario-json.ts';
import type { Scenario } from '../../../core/rehearsal/scenario.ts';
import { openGate } from '../../actions/gate-actions.ts';
import { watched } from '../../state/app-state.ts';
import { call } from '../../state/bridge.ts';
import { mayDiscard, registerSavedPart } from '../../state/documents.ts';
import { showMode } from '../../state/navigation.ts';
import { currentWork, resetWork, useHistory, type Work } from '../../state/work.ts';
import { notify } from '../../ui/notices.ts';
import { currentScenario, ownScenario, useStage } from './scenario-state.ts';

interface ScenarioFile {
  readonly path: string;
  /** These two are as they were when it was opened or last saved. */
  readonly scenario: Scenario;
  readonly gate: Work['gate'];
  /** Whether the paths of its gates were written for this file's folder. */
  readonly keepsPaths: boolean;
}

const useFile = watched(create<{ readonly file: ScenarioFile | null }>(() => ({ file: null })));

/** Once the work has lost its scenario, the next one must not be saved over that one's file. */
useHistory.subscribe(() => {
  if (!ownScenario(currentWork()) && useFile.getState().file) useFile.setState({ file: null });
});

registerSavedPart('scenario', {
  goesWith: 'gate',
  describeUnsaved() {
    const own = ownScenario(currentWork());
    return own && isChanged(own) ? `the rehearsal “${own.name}”` : null;
  },
  save: saveScenario,
});

function isChanged(own: Scenario): boolean {
  const [{ file }, { gate }] = [useFile.getState(), currentWork()];
  if (file?.scenario !== own) return true;
  // A gate that the file holds is saved with it.
  const entry = own.gates.find((each) => each.gate.id === gate?.id)!;
  return !(file.keepsPaths && entry.file) && file.gate !== gate;
}

function markSaved(path: string, keepsPaths: boolean, work: Work = currentWork()): void {
  useFile.setState({ file: work.scenario && { path, scenario: work.scenario, gate: work.gate, keepsPaths } });
}

export async function openScenarioFile(path: string): Promise<void> {
  // A bad file is refused before anything is asked. It is read again, since the answer may save over it.
  await call('readScenario', path);
  if (!(await mayDiscard(['gate']))) return;
  const { scenario, gatePath } = await call('readScenario', path);
  const { gate } = scenario.gates[0]!;
  await openGate(gate, gatePath);
  if (currentWork().gate !== gate) return;
  resetWork({ ...currentWork(), scenario });
  markSaved(path, true);
  useStage.setState({ tick: 0, isPlaying: false, selected: scenario.players[0]?.name ?? null });
  showMode('rehearse');
}

export async function saveScenario(): Promise<void> {
  const [{ file }, work] = [useFile.getState(), currentWork()];
  if (!file) return saveScenarioAs();
  const scenario = file.keepsPaths ? currentScenario() : selfContained(currentScenario());
  await call('saveJson', { path: file.path, text: serializeScenario(scenario) });
  markSaved(file.path, file.keepsPaths, work);
  notify('success', `Saved the rehearsal to ${file.path}.`);
}

/** The new file holds its gates, since it may be far from theirs. */
export async function saveScenarioAs(): Promise<void> {
  const [scenario, work] = [selfContained(currentScenario()), currentWork()];
  const content = serializeScenario(scenario);
  const path = await call('saveAs', {
    title: 'Save the rehearsal',
    name: scenario.name,
    extension: SCENARIO_EXTENSION,
    content,
  });
  if (!path) return;
  markSaved(path, false, work);
  notify('success', `Saved the rehearsal to ${path}.`);
}
