// A gate's name, timing and settings, which the wizard lets the user fill in before there are any blocks.
import { useMemo } from 'react';
import { GATE_FORMAT, GATE_VERSION, gateSchema, type TargetName } from '../../core/gate/gate.ts';
import { forTarget } from '../../core/gate/targets.ts';
import { changeGates } from './selected-gates.ts';
import { chosenServer, useChosenServer } from './servers.ts';
import { changeWork, currentGate, currentWork, selectedGate, useWork, type GateDetails } from './work.ts';

/** A new gate is meant for the chosen server, or else for a data pack. */
export function newDetails(
  id: string = crypto.randomUUID(),
  target: TargetName = chosenServer()?.dialect ?? 'datapack',
): GateDetails {
  const draft = {
    format: GATE_FORMAT,
    version: GATE_VERSION,
    id,
    name: 'New gate',
    type: 'SLIDING',
    facing: 'south',
  };
  return forTarget(gateSchema.omit({ leaves: true, surroundings: true }).parse(draft), target);
}

export const DEFAULT_DETAILS = newDetails('new', 'datapack');

export function useDetails(): GateDetails {
  const target = useChosenServer()?.dialect ?? 'datapack';
  const details = useWork((work) => selectedGate(work) ?? work.wizard?.details);
  return useMemo(() => details ?? forTarget(DEFAULT_DETAILS, target), [details, target]);
}

/** Of every selected gate, or of the one that the wizard is about to make. */
export function editDetails(
  label: string,
  edit: <T extends GateDetails>(details: T) => T,
  gesture?: object,
): void {
  if (currentGate()) return changeGates(label, edit, gesture);
  const { wizard } = currentWork();
  changeWork(
    label,
    { wizard: { capture: null, ...wizard, details: edit(wizard?.details ?? newDetails()) } },
    gesture,
  );
}

export function changeDetails(label: string, change: Partial<GateDetails>): void {
  editDetails(label, (details) => ({ ...details, ...change }));
}

/** Changes some fields of one of the gate's groups of fields. */
export function changeGroup<Group extends 'place' | 'timing' | 'settings' | 'source'>(
  group: Group,
  label: string,
  change: Partial<GateDetails[Group]>,
  gesture?: object,
): void {
  editDetails(label, (details) => ({ ...details, [group]: { ...details[group], ...change } }), gesture);
}
