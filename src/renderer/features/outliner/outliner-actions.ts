// What the list does to gates.
import { create } from 'zustand';
import { GatewrightError } from '../../../core/base/errors.ts';
import { unusedName } from '../../../core/capture/names.ts';
import { structureOf } from '../../../core/findings/neighbours.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { changeWork, currentWork, withGates } from '../../state/work.ts';
import { structureKey, type Row } from './rows.ts';

/** The key of the row whose name is being typed. */
export const useRenaming = create<string | null>(() => null);

function setStructure(label: string, gates: readonly Gate[], structure: string): void {
  const moved = gates
    .filter(({ place }) => place.structure !== structure)
    .map((gate) => ({ ...gate, place: { ...gate.place, structure } }));
  if (moved.length > 0) changeWork(label, withGates(currentWork(), moved));
}

/** Into a new structure, whose name is then asked for. */
export function group(gates: readonly Gate[]): void {
  const name = unusedName(
    'Gatehouse',
    new Set([...currentWork().gates.values()].map(({ place }) => place.structure)),
  );
  setStructure('Group gates', gates, name);
  useRenaming.setState(structureKey(name));
}

/** @param row Without one, the gates leave their structures. */
export function dropOn(row: Row | null, gates: readonly Gate[]): void {
  if (!row) return setStructure('Ungroup gates', gates, '');
  const [target] = row.gates as [Gate];
  if (target.place.structure !== '') setStructure('Group gates', gates, target.place.structure);
  else if (!gates.includes(target)) group([target, ...gates]);
}

export function rename(row: Row, name: string): void {
  if (name === '') throw new GatewrightError(`A ${row.kind} needs a name.`);
  const work = currentWork();
  // A search may be hiding some of its gates.
  if (row.kind === 'structure')
    setStructure('Rename a structure', structureOf(row.gates[0]!, work.gates.values()), name);
  else changeWork('Rename', withGates(work, [{ ...row.gates[0], name }]));
}
