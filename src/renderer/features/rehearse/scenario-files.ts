// Opening and saving .scenario.json files.
import { z } from 'zod';
import { stateOf, type History } from '../../../core/base/history.ts';
import {
  parseScenario,
  SCENARIO_EXTENSION,
  selfContained,
  serializeScenario,
} from '../../../core/rehearsal/scenario-json.ts';
import type { Scenario } from '../../../core/rehearsal/scenario.ts';
import { mayOpen, showGate } from '../../actions/open-gates.ts';
import type { AppState } from '../../state/app-state.ts';
import { call } from '../../state/bridge.ts';
import type { DocumentKind } from '../../state/feature.ts';
import { showMode } from '../../state/navigation.ts';
import { NEVER_SAVED, savedCopy, setSavedCopy } from '../../state/saved.ts';
import { currentWork, resetWork, selectedGate, type Work } from '../../state/work.ts';
import { notify } from '../../ui/notices.ts';
import { currentScenario, ownScenario, useStage } from './scenario-state.ts';

export const SCENARIO_DOCUMENT: DocumentKind = {
  name: 'scenario',
  goesWith: 'gate',
  describeUnsaved(state) {
    const own = ownScenario(state.work);
    return own && isChanged(own, state) ? `the rehearsal “${own.name}”` : null;
  },
  save: saveScenario,
  toDraft({ work }) {
    const own = ownScenario(work);
    return { fields: { scenario: own && serializeScenario(selfContained(own)) } };
  },
  fromDraft(fields) {
    const { scenario } = z.object({ scenario: z.string().nullish() }).parse(fields);
    if (scenario) resetWork({ ...currentWork(), scenario: parseScenario(scenario, 'The unsaved rehearsal') });
  },
};

/** Once the work has lost its scenario, the next one must not be saved over that one's file. */
export function forgetLostFile(history: History<Work>): void {
  if (!ownScenario(stateOf(history)) && savedCopy('scenario').path) setSavedCopy('scenario', NEVER_SAVED);
}

function isChanged(own: Scenario, { gate, saved }: AppState): boolean {
  const { value: file } = savedCopy('scenario', saved);
  if (file?.scenario !== own) return true;
  // A gate that the file holds is saved with it.
  const entry = own.gates.find((each) => each.gate.id === gate?.id)!;
  return !(file.keepsPaths && entry.file) && file.gate !== gate;
}

function markWritten(path: string, keepsPaths: boolean, work: Work = currentWork()): void {
  const { scenario } = work;
  setSavedCopy(
    'scenario',
    scenario ? { value: { scenario, gate: selectedGate(work), keepsPaths }, path } : NEVER_SAVED,
  );
}

export async function openScenarioFile(path: string): Promise<void> {
  // A bad file is refused before anything is asked. It is read again, since the answer may save over it.
  if (!(await mayOpen((await call('readScenario', path)).scenario.gates[0]!.gate))) return;
  const { scenario, gatePath } = await call('readScenario', path);
  showGate(scenario.gates[0]!.gate, gatePath);
  resetWork({ ...currentWork(), scenario });
  markWritten(path, true);
  useStage.setState({ tick: 0, isPlaying: false, selected: scenario.players[0]?.name ?? null });
  showMode('rehearse');
}

export async function saveScenario(): Promise<void> {
  const [{ value: file, path }, work] = [savedCopy('scenario'), currentWork()];
  if (!file || !path) return saveScenarioAs();
  const scenario = file.keepsPaths ? currentScenario() : selfContained(currentScenario());
  await call('saveJson', { path, text: serializeScenario(scenario) });
  markWritten(path, file.keepsPaths, work);
  notify('success', `Saved the rehearsal to ${path}.`);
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
  markWritten(path, false, work);
  notify('success', `Saved the rehearsal to ${path}.`);
}
