// Unsaved work is kept on disk as it changes, and comes back after a crash.
import { debounce } from 'es-toolkit';
import type { Draft } from '../../preload/contract/app-calls.ts';
import { sharedState, type AppState } from '../state/app-state.ts';
import { call } from '../state/bridge.ts';
import { documentKinds, hasUnsavedWork } from '../state/documents.ts';
import { useSaved } from '../state/saved.ts';
import { useHistory } from '../state/work.ts';
import { attempt, notify } from '../ui/notices.ts';

const DELAY_MS = 400;

function draftOf(state: AppState): Draft | null {
  if (!hasUnsavedWork(state)) return null;
  const parts = documentKinds().map((kind) => kind.toDraft(state));
  return {
    work: JSON.stringify(Object.assign({}, ...parts.map(({ fields }) => fields))),
    paths: parts.flatMap(({ path }) => path ?? []),
  };
}

export function keepDrafts(): void {
  const schedule = debounce(() => void attempt(() => call('keepDraft', draftOf(sharedState()))), DELAY_MS);
  useHistory.subscribe(schedule);
  useSaved.subscribe(schedule);
}

/** Each document comes back even if another cannot, as a gate does whose world has gone. */
export async function restoreDraft(draft: Draft): Promise<void> {
  const fields: unknown = JSON.parse(draft.work);
  for (const kind of documentKinds()) await attempt(() => kind.fromDraft(fields));
  notify('info', 'Gatewright did not close properly. Your unsaved work is back.');
}
