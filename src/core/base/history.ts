// Undo as a list of whole states. They never change in place, so the steps share what they have in common.

export const MOST_STEPS = 200;

export interface Step<State> {
  /** Completes "Undo …". */
  readonly label: string;
  readonly state: State;
  readonly gesture?: object;
}

export interface History<State> {
  readonly steps: readonly Step<State>[];
  /** The step that is in effect. Those after it can be redone. */
  readonly index: number;
}

export function startHistory<State>(state: State): History<State> {
  return { steps: [{ label: 'Start', state }], index: 0 };
}

export function stateOf<State>({ steps, index }: History<State>): State {
  return steps[index]!.state;
}

/** Steps in a row that carry the same `gesture` become one, so that a drag is undone as a whole. */
export function record<State>({ steps, index }: History<State>, step: Step<State>): History<State> {
  const carriesOn = step.gesture !== undefined && steps[index]!.gesture === step.gesture;
  const kept = [...steps.slice(0, carriesOn ? index : index + 1), step].slice(-MOST_STEPS);
  return { steps: kept, index: kept.length - 1 };
}

export function jumpTo<State>({ steps }: History<State>, index: number): History<State> {
  return { steps, index: Math.min(steps.length - 1, Math.max(0, index)) };
}
