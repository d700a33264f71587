// Everything that the user is making, under one undo history. Scrubbing and the camera are no part of it.
import { create } from 'zustand';
import { jumpTo, record, startHistory, stateOf, type History } from '../../core/base/history.ts';
import type { Course } from '../../core/course/course.ts';
import { Overlay } from '../../core/edit/overlay.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { Capture } from '../../core/gate/scan.ts';
import type { Scenario } from '../../core/rehearsal/scenario.ts';
import { watched } from './app-state.ts';

/** All of a gate that can be filled in before it has blocks. */
export type GateDetails = Omit<Gate, 'leaves' | 'surroundings'>;

/** A capture in progress. */
interface Wizard {
  readonly capture: Capture | null;
  /** Stands in for the gate while the selection makes none. */
  readonly details: GateDetails;
}

export interface Work {
  readonly gate: Gate | null;
  readonly wizard: Wizard | null;
  /** What the gate is rehearsed in, once anything has been set up. */
  readonly scenario: Scenario | null;
  readonly course: Course | null;
  /** World edits that are not saved yet. */
  readonly edits: Overlay;
}

export const NO_WORK: Work = { gate: null, wizard: null, scenario: null, course: null, edits: Overlay.EMPTY };

export const useHistory = watched(create<History<Work>>(() => startHistory(NO_WORK)));

export function useWork<T>(select: (work: Work) => T): T {
  return useHistory((history) => select(stateOf(history)));
}

export function currentWork(): Work {
  return stateOf(useHistory.getState());
}

/**
 * @param label Names the step in the history.
 * @param gesture Any object that stays the same throughout one drag.
 */
export function changeWork(label: string, change: Partial<Work>, gesture?: object): void {
  useHistory.setState((history) =>
    record(history, { label, state: { ...stateOf(history), ...change }, gesture }),
  );
}

/** Starts a new history, for when the old steps no longer make sense. The course stays, unless another is given. */
export function resetWork(work: Omit<Work, 'course'>, course: Course | null = currentWork().course): void {
  useHistory.setState(startHistory({ ...work, course }));
}

export function goToStep(index: number): void {
  useHistory.setState((history) => jumpTo(history, index));
}
