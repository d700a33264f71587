// Changing all the selected gates in one step, and the gates that play with them.
import { union, uniqBy } from 'es-toolkit';
import { useShallow } from 'zustand/react/shallow';
import { remember } from '../../core/base/remember.ts';
import { compareNames, count } from '../../core/base/text.ts';
import { grow, overlaps } from '../../core/blocks/box.ts';
import { rangeOf, structureOf } from '../../core/findings/neighbours.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { isSaved, useSaved, type SavedCopies } from './saved.ts';
import {
  changeWork,
  currentWork,
  selectedGate,
  selectedGates,
  useWork,
  withGates,
  type Work,
} from './work.ts';

/** @param gesture Any object that stays the same throughout one drag. */
export function changeGates(
  label: string,
  change: (gate: Gate, index: number) => Gate,
  gesture?: object,
): void {
  const work = currentWork();
  const changed = withGates(work, selectedGates(work).map(change));
  if (changed !== work) changeWork(label, changed, gesture);
}

/** The structure of the gate that the panels show, which the timeline has a row for each of. */
export const shownStructure = remember((work: Work): Gate[] => {
  const gate = selectedGate(work);
  return gate ? structureOf(gate, work.gates.values()).sort((a, b) => compareNames(a.name, b.name)) : [];
});

export const playedGates = remember((work: Work): Gate[] => union(shownStructure(work), selectedGates(work)));

export function useGates(select: (work: Work) => Gate[]): Gate[] {
  return useWork(useShallow(select));
}

export function unsavedGates({ gates }: Work, saved: SavedCopies = useSaved.getState()): readonly Gate[] {
  return unsavedAmong(gates)(saved);
}

/** The top bar asks on every change of any state. */
const unsavedAmong = remember((gates: Work['gates']) =>
  remember((saved: SavedCopies) => [...gates.values()].filter((gate) => !isSaved(gate, saved))),
);

/** "the gate “Postern”", or "3 gates". */
export function describeGates(gates: readonly Gate[]): string {
  return gates.length === 1 ? `the gate “${gates[0]!.name}”` : count(gates.length, 'gate');
}

/** In blocks. */
const SHOWN_WITHIN = 48;
const MOST_SHOWN = 24;

/** With no world open, the view has these gates and their stored surroundings. */
export function gatesAroundSelected(work: Work): Gate[] {
  const gate = selectedGate(work);
  if (!gate) return [];
  const near = grow(rangeOf(gate), SHOWN_WITHIN);
  const others = [...work.gates.values()].filter((other) => overlaps(near, rangeOf(other)));
  const rehearsed = work.scenario?.gates.map((entry) => entry.gate) ?? [];
  return uniqBy([gate, ...shownStructure(work), ...rehearsed, ...others], ({ id }) => id).slice(
    0,
    MOST_SHOWN,
  );
}
