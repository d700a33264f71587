// Which gates a siege has, in which roles and in which order.
import { useCallback, type ReactNode } from 'react';
import type { Gate } from '../../../core/gate/gate.ts';
import type { GateSettings } from '../../../core/gate/settings.ts';
import { addGate, changeEntry, moveGate, removeGate } from '../../../core/rehearsal/edit-scenario.ts';
import { call } from '../../state/bridge.ts';
import { currentGate } from '../../state/work.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Callout } from '../../ui/layout.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { AssignmentTable, Joiners, type AssignedGate } from './assignment-table.tsx';
import { changeScenario, useOpenEntry, useScenario } from './scenario-state.ts';
import { changeSettings } from './setting-fields.tsx';

export function assignGates(): Promise<void> {
  return showDialog((close) => (
    <Dialog
      title="Gates in the siege"
      className="wide"
      onDismiss={close}
      buttons={
        <Button look="primary" onPress={() => close()}>
          Done
        </Button>
      }
    >
      <Assigned />
      <Available />
    </Dialog>
  ));
}

function reorder(from: number, to: number): void {
  changeScenario('Reorder the gates', (scenario) => moveGate(scenario, from, to));
}

/** Another gate than the open one is changed only in this rehearsal, which then holds a copy of it. */
function changeRole(gate: Gate, change: Partial<GateSettings>): void {
  const label = 'Set the role in a siege';
  if (gate === currentGate()) return changeSettings(label, change);
  const copy = { ...gate, settings: { ...gate.settings, ...change } };
  changeScenario(label, (scenario) => changeEntry(scenario, gate.id, { gate: copy, file: undefined }));
}

function Assigned(): ReactNode {
  const open = useOpenEntry();
  const gates = useScenario().gates.map((entry): AssignedGate => {
    const { gate } = entry;
    const { id, name, type, settings } = gate;
    return {
      id,
      name,
      type,
      health: settings.healthMax,
      ticks: {
        'In siege': [
          entry.joinsSiege,
          (joinsSiege) =>
            changeScenario('Assign a gate', (scenario) => changeEntry(scenario, id, { joinsSiege })),
        ],
        Objective: [settings.isSiegeObjective, (isSiegeObjective) => changeRole(gate, { isSiegeObjective })],
        Animate: [
          settings.animateDuringSiege,
          (animateDuringSiege) => changeRole(gate, { animateDuringSiege }),
        ],
      },
      remove:
        entry === open
          ? undefined
          : () => changeScenario('Remove a gate', (scenario) => removeGate(scenario, id)),
    };
  });
  return <AssignmentTable gates={gates} onMove={reorder} />;
}

/** The library's other gates of this world, and of this domain if the open gate has one. */
function Available(): ReactNode {
  const { gates } = useScenario();
  const { source, place } = useOpenEntry().gate;
  const { value, error } = useLoaded(
    useCallback(
      () =>
        call('gateSummaries', {
          world: source.world,
          worldId: source.worldId,
          domain: place.domain || undefined,
          order: 'name',
        }),
      [source.world, source.worldId, place.domain],
    ),
  );
  if (error) return <Callout tone="error">{error}</Callout>;
  const others = value?.filter(
    ({ id, dimension }) => dimension === source.dimension && !gates.some(({ gate }) => gate.id === id),
  );
  if (others?.length === 0)
    return <p className="hint">The library has no other gate of this {place.domain ? 'domain' : 'world'}.</p>;
  const add = async (id: string): Promise<void> => {
    const { gate } = await call('loadGate', { id });
    changeScenario('Add a gate', (scenario) => addGate(scenario, gate));
  };
  return <Joiners label="Other gates in the library" gates={others ?? []} onAdd={({ id }) => add(id)} />;
}
