// A siege's gates in their order, and those that could join, for a rehearsal and for a server.
import { ArrowDown, ArrowUp, GripVertical, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import type { GateType } from '../../../core/gate/gate.ts';
import { Button } from '../../ui/button.tsx';
import { attempt } from '../../ui/notices.ts';

interface ListedGate {
  readonly id: string | number;
  readonly name: string;
  readonly type: GateType;
}

export interface AssignedGate extends ListedGate {
  readonly health: number;
  /** By the heading of their column. */
  readonly ticks: Readonly<
    Record<string, readonly [checked: boolean, change: (checked: boolean) => unknown]>
  >;
  readonly remove: (() => unknown) | undefined;
}

interface AssignmentProps {
  readonly gates: readonly AssignedGate[];
  readonly onMove: (from: number, to: number) => unknown;
}

export function AssignmentTable({ gates, onMove }: AssignmentProps): ReactNode {
  const dragged = useRef<number | null>(null);
  const move = (from: number, to: number): void => void (from !== to && attempt(() => onMove(from, to)));
  if (!gates[0]) return null;
  return (
    <>
      <p className="muted">Attackers take them from the top down. Drag a row to change the order.</p>
      <table className="table assignment">
        <thead>
          <tr>
            {['Gate', 'Type', 'Health', ...Object.keys(gates[0].ticks), 'Order'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {gates.map(({ id, name, type, health, ticks, remove }, index) => (
            <tr
              key={id}
              draggable
              onDragStart={() => (dragged.current = index)}
              onDragEnd={() => (dragged.current = null)}
              onDragOver={(event) => dragged.current !== null && event.preventDefault()}
              onDrop={() => move(dragged.current ?? index, index)}
            >
              <td>
                <span className="row">
                  <GripVertical className="muted" />
                  {name}
                </span>
              </td>
              <td>{GATE_TYPE_LABELS[type]}</td>
              <td>{health}</td>
              {Object.entries(ticks).map(([label, [checked, change]]) => (
                <td key={label}>
                  <input
                    type="checkbox"
                    aria-label={`${label}: ${name}`}
                    checked={checked}
                    onChange={({ target }) => void attempt(() => change(target.checked))}
                  />
                </td>
              ))}
              <td>
                <Button
                  icon={ArrowUp}
                  label={`Move ${name} up`}
                  disabled={index === 0}
                  onPress={() => move(index, index - 1)}
                />
                <Button
                  icon={ArrowDown}
                  label={`Move ${name} down`}
                  disabled={index === gates.length - 1}
                  onPress={() => move(index, index + 1)}
                />
                <Button icon={Trash2} label={`Remove ${name}`} disabled={!remove} onPress={remove} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

interface JoinersProps<Gate> {
  readonly label: string;
  readonly gates: readonly Gate[];
  readonly onAdd: (gate: Gate) => unknown;
}

export function Joiners<Gate extends ListedGate>({ label, gates, onAdd }: JoinersProps<Gate>): ReactNode {
  return (
    <ul className="stack" aria-label={label}>
      {gates.map((gate) => (
        <li key={gate.id} className="row">
          <span className="grow clip">
            {gate.name} <span className="muted">· {GATE_TYPE_LABELS[gate.type]}</span>
          </span>
          <Button onPress={() => onAdd(gate)}>Add to siege</Button>
        </li>
      ))}
    </ul>
  );
}
