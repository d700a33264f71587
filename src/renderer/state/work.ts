// Everything that the user is making, under one undo history. Scrubbing and the camera are no part of it.
import { create } from 'zustand';
import { jumpTo, record, startHistory, stateOf, type History } from '../../core/base/history.ts';
import type { Course } from '../../core/course/course.ts';
import { Overlay } from '../../core/edit/overlay.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { Capture } from '../../core/gate/scan.ts';
import type { Scenario } from '../../core/rehearsal/scenario.ts';
import { lastSaved } from './saved.ts';

/** All of a gate that can be filled in before it has blocks. */
export type GateDetails = Omit<Gate, 'leaves' | 'surroundings'>;

/** A capture in progress. */
interface Wizard {
  readonly capture: Capture | null;
  /** Stands in for the gate while the selection makes none. */
  readonly details: GateDetails;
}

export interface Work {
  /** Those that have been opened in this world, by id. */
  readonly gates: ReadonlyMap<string, Gate>;
  /** Ids. The panels show the last, and only a selected gate has unsaved changes. */
  readonly selected: readonly string[];
  readonly wizard: Wizard | null;
  /** What the gate is rehearsed in, once anything has been set up. */
  readonly scenario: Scenario | null;
  readonly course: Course | null;
  /** World edits that are not saved yet. */
  readonly edits: Overlay;
}

/** `gate` is short for `withGate`. */
type WorkChange = Partial<Work> & { readonly gate?: Gate | null };

export const NO_WORK: Work = {
  gates: new Map(),
  selected: [],
  wizard: null,
  scenario: null,
  course: null,
  edits: Overlay.EMPTY,
};

export const useHistory = create<History<Work>>(() => startHistory(NO_WORK));

export function useWork<T>(select: (work: Work) => T): T {
  return useHistory((history) => select(stateOf(history)));
}

export function currentWork(): Work {
  return stateOf(useHistory.getState());
}

export function selectedGate({ gates, selected }: Work): Gate | null {
  return gates.get(selected.at(-1) ?? '') ?? null;
}

export function currentGate(): Gate | null {
  return selectedGate(currentWork());
}

export function useGate(): Gate | null {
  return useWork(selectedGate);
}

/** Replaces a selected gate, or else selects only this one. A gate that is deselected goes back to how it was saved. */
export function withGate(work: Work, gate: Gate | null): Work {
  const gates = new Map(work.gates);
  if (gate && work.selected.includes(gate.id)) return { ...work, gates: gates.set(gate.id, gate) };
  for (const id of work.selected) {
    const saved = lastSaved(gates.get(id)!);
    if (saved) gates.set(id, saved);
    else gates.delete(id);
  }
  return { ...work, gates: gate ? gates.set(gate.id, gate) : gates, selected: gate ? [gate.id] : [] };
}

function changed(work: Work, { gate, ...change }: WorkChange): Work {
  return gate === undefined ? { ...work, ...change } : withGate({ ...work, ...change }, gate);
}

/**
 * @param label Names the step in the history.
 * @param gesture Any object that stays the same throughout one drag.
 */
export function changeWork(label: string, change: WorkChange, gesture?: object): void {
  useHistory.setState((history) =>
    record(history, { label, state: changed(stateOf(history), change), gesture }),
  );
}

/** Starts a new history, for when the old steps no longer make sense. It holds what is given, and the course. */
export function resetWork(kept: WorkChange): void {
  useHistory.setState(startHistory(changed({ ...NO_WORK, course: currentWork().course }, kept)));
}

export function goToStep(index: number): void {
  useHistory.setState((history) => jumpTo(history, index));
}
