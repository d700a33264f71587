// Each document as it was last opened or saved, so that unsaved changes can be told.
import { create } from 'zustand';
import type { Course } from '../../core/course/course.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { Scenario } from '../../core/rehearsal/scenario.ts';

interface Documents {
  readonly gate: Gate;
  readonly course: Course;
  readonly scenario: {
    readonly scenario: Scenario;
    readonly gate: Gate | null;
    /** Whether the paths of its gates were written for this file's folder. */
    readonly keepsPaths: boolean;
  };
}

interface SavedCopy<Document> {
  readonly value: Document | null;
  /** The file that Save writes. */
  readonly path: string | null;
}

/** There are many gates, so their keys hold their ids. */
type Key<Name extends keyof Documents> = Name | `${Name} ${string}`;

export type SavedCopies = Readonly<Record<string, SavedCopy<unknown>>>;

export const NEVER_SAVED = { value: null, path: null };

export const useSaved = create<SavedCopies>(() => ({}));

export function savedCopy<Name extends keyof Documents>(
  key: Key<Name>,
  saved: SavedCopies = useSaved.getState(),
): SavedCopy<Documents[Name]> {
  return (saved[key] ?? NEVER_SAVED) as SavedCopy<Documents[Name]>;
}

export function setSavedCopy<Name extends keyof Documents>(
  key: Key<Name>,
  copy: SavedCopy<Documents[Name]>,
): void {
  useSaved.setState({ [key]: copy });
}

export function markSaved(gate: Gate, path: string | null): void {
  markAllSaved([{ gate, path }]);
}

/** In one change, since each makes the window look at every gate. */
export function markAllSaved(
  entries: readonly { readonly gate: Gate; readonly path: string | null }[],
): void {
  useSaved.setState(
    Object.fromEntries(entries.map(({ gate, path }) => [`gate ${gate.id}`, { value: gate, path }])),
  );
}

export function markUnsaved({ id }: Gate, path: string | null): void {
  setSavedCopy<'gate'>(`gate ${id}`, { value: null, path });
}

export function lastSaved({ id }: Gate, saved?: SavedCopies): Gate | null {
  return savedCopy<'gate'>(`gate ${id}`, saved).value;
}

export function isSaved(gate: Gate, saved?: SavedCopies): boolean {
  return lastSaved(gate, saved) === gate;
}

export function filePathOf({ id }: Gate): string | null {
  return savedCopy<'gate'>(`gate ${id}`).path;
}
