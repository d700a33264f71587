import { TICKS_PER_SECOND } from '../gate/timing.ts';

export type EventKind =
  | 'opening'
  | 'open'
  | 'closing'
  | 'closed'
  | 'jammed'
  | 'region'
  | 'admitted'
  | 'refused'
  | 'triggered'
  | 'timer'
  | 'passed'
  | 'blocked'
  | 'arrived'
  | 'fell'
  | 'pushed'
  | 'moved-out'
  | 'hit'
  | 'ignited'
  | 'burned'
  | 'crackled'
  | 'extinguished'
  | 'destroyed'
  | 'repaired'
  | 'respawned'
  | 'siege'
  | 'capturing'
  | 'captured'
  | 'points'
  | 'override'
  | 'guard'
  | 'setblock'
  | 'note';

export interface RehearsalEvent {
  readonly tick: number;
  readonly kind: EventKind;
  /** The id of the gate that it is about. */
  readonly gate: string | null;
  readonly text: string;
}

/** "7.5", "12": at most two decimals. */
export function figure(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** "3.25 s" */
export function secondsOf(ticks: number): string {
  return `${figure(ticks / TICKS_PER_SECOND)} s`;
}
