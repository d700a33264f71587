// Which gates a siege has, in which roles and in which order.
import { ArrowDown, ArrowUp, GripVertical, Trash2 } from 'lucide-react';
import { useCallback, useRef, type ReactNode } from 'react';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import type { GateSettings } from '../../../core/gate/settings.ts';
import { addGate, changeEntry, moveGate, removeGate } from '../../../core/rehearsal/edit-scenario.ts';
import type { GateEntry } from '../../../core/rehearsal/scenario.ts';
import { call } from '../../state/bridge.ts';
import { currentGate } from '../../state/work.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Callout } from '../../ui/layout.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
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
      <p className="muted">Attackers take them from the top down. Drag a row to change the order.</p>
      <Assigned />
      <Available />
    </Dialog>
  ));
}

function reorder(from: number, to: number): void {
  if (from !== to) changeScenario('Reorder the gates', (scenario) => moveGate(scenario, from, to));
}

/** Another gate than the open one is changed only in this rehearsal, which then holds a copy of it. */
function changeRole(gate: Gate, change: Partial<GateSettings>): void {
  const label = 'Set the role in a siege';
  if (gate === currentGate()) return changeSettings(label, change);
  const copy = { ...gate, settings: { ...gate.settings, ...change } };
  changeScenario(label, (scenario) => changeEntry(scenario, gate.id, { gate: copy, file: undefined }));
}

function Assigned(): ReactNode {
  const { gates } = useScenario();
  const dragged = useRef<number | null>(null);
  return (
    <table className="table assignment">
      <thead>
        <tr>
          {['Gate', 'Type', 'Health', 'In siege', 'Objective', 'Animate', 'Order'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {gates.map((entry, index) => (
          <tr
            key={entry.gate.id}
            draggable
            onDragStart={() => (dragged.current = index)}
            onDragEnd={() => (dragged.current = null)}
            onDragOver={(event) => dragged.current !== null && event.preventDefault()}
            onDrop={() => reorder(dragged.current ?? index, index)}
          >
            <Cells entry={entry} index={index} isLast={index === gates.length - 1} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cells({
  entry,
  index,
  isLast,
}: {
  readonly entry: GateEntry;
  readonly index: number;
  readonly isLast: boolean;
}): ReactNode {
  const { gate } = entry;
  const { id, name, settings } = gate;
  const isOpen = useOpenEntry() === entry;
  const tick = (label: string, checked: boolean, onChange: (checked: boolean) => void): ReactNode => (
    <td>
      <input
        type="checkbox"
        aria-label={`${label}: ${name}`}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
    </td>
  );
  return (
    <>
      <td>
        <span className="row">
          <GripVertical className="muted" />
          {name}
        </span>
      </td>
      <td>{GATE_TYPE_LABELS[gate.type]}</td>
      <td>{settings.healthMax}</td>
      {tick('In siege', entry.joinsSiege, (joinsSiege) =>
        changeScenario('Assign a gate', (scenario) => changeEntry(scenario, id, { joinsSiege })),
      )}
      {tick('Objective', settings.isSiegeObjective, (isSiegeObjective) =>
        changeRole(gate, { isSiegeObjective }),
      )}
      {tick('Animate', settings.animateDuringSiege, (animateDuringSiege) =>
        changeRole(gate, { animateDuringSiege }),
      )}
      <td>
        <Button
          icon={ArrowUp}
          label={`Move ${name} up`}
          disabled={index === 0}
          onPress={() => reorder(index, index - 1)}
        />
        <Button
          icon={ArrowDown}
          label={`Move ${name} down`}
          disabled={isLast}
          onPress={() => reorder(index, index + 1)}
        />
        <Button
          icon={Trash2}
          label={`Remove ${name}`}
          disabled={isOpen}
          onPress={() => changeScenario('Remove a gate', (scenario) => removeGate(scenario, id))}
        />
      </td>
    </>
  );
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
  return (
    <ul className="stack" aria-label="Other gates in the library">
      {others?.map(({ id, name, type }) => (
        <li key={id} className="row">
          <span className="grow clip">
            {name} <span className="muted">· {GATE_TYPE_LABELS[type]}</span>
          </span>
          <Button onPress={() => add(id)}>Add to siege</Button>
        </li>
      ))}
    </ul>
  );
}
