// The gate, the world's edits, the scenario and the course are asked about alike before they are lost.
import { ask } from '../ui/dialog.tsx';
import { sharedState, type AppState } from './app-state.ts';
import type { DocumentKind, DocumentName } from './feature.ts';
import { installedFeatures } from './registry.ts';

export function documentKinds(): DocumentKind[] {
  return installedFeatures().flatMap(({ document }) => document ?? []);
}

export function hasUnsavedWork(state: AppState): boolean {
  return documentKinds().some((kind) => kind.describeUnsaved(state) !== null);
}

/** Asks about each document that would be lost, by default all. False if the user cancels. */
export async function mayDiscard(names?: readonly DocumentName[]): Promise<boolean> {
  const all = documentKinds();
  const named = names?.flatMap((name) => all.filter((kind) => kind.name === name)) ?? all;
  const along = all.filter(({ goesWith }) => named.some(({ name }) => name === goesWith));
  for (const kind of new Set([...named, ...along])) {
    if (
      !(await maySave(
        () => kind.describeUnsaved(sharedState()),
        () => kind.save(),
      ))
    )
      return false;
  }
  return true;
}

/** Offers to save what is about to be lost. False if the user cancels, or if it is still unsaved after Save. */
export async function maySave(describe: () => string | null, save: () => Promise<unknown>): Promise<boolean> {
  const unsaved = describe();
  if (!unsaved) return true;
  const answer = await ask(`Save ${unsaved}?`, 'What you do not save will be lost.', {
    Discard: 'danger',
    Save: 'primary',
  });
  if (answer === 'Save') await save();
  return answer === 'Discard' || (answer === 'Save' && !describe());
}
