// The parts of the work that can hold unsaved changes. Each feature registers its own.
import { ask } from '../ui/dialog.tsx';
import type { Work } from './work.ts';

export interface SavedPart {
  /** Completes "Save …?", or is null when there is nothing to save. */
  readonly describeUnsaved: () => string | null;
  readonly save: () => Promise<unknown>;
  /** It is lost whenever this other part is. */
  readonly goesWith?: keyof Work;
}

const parts = new Map<keyof Work, SavedPart>();

export function registerSavedPart(key: keyof Work, part: SavedPart): void {
  parts.set(key, part);
}

export function hasUnsavedWork(): boolean {
  return [...parts.values()].some((part) => part.describeUnsaved() !== null);
}

/** Asks about each part that would be lost. False if the user cancels. */
export async function mayDiscard(keys: readonly (keyof Work)[] = [...parts.keys()]): Promise<boolean> {
  const along = [...parts].filter(([, { goesWith }]) => goesWith && keys.includes(goesWith));
  for (const key of new Set([...keys, ...along.map(([key]) => key)])) {
    const part = parts.get(key);
    const unsaved = part?.describeUnsaved();
    if (!part || !unsaved) continue;
    const answer = await ask(`Save ${unsaved}?`, 'What you do not save will be lost.', {
      Discard: 'danger',
      Save: 'primary',
    });
    if (answer === 'Save') await part.save();
    if (!answer || (answer === 'Save' && part.describeUnsaved())) return false;
  }
  return true;
}
