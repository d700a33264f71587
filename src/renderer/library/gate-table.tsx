import { useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { GATE_TYPE_LABELS } from '../../core/gate/gate-types.ts';
import type { GatePage } from '../../core/library/listing.ts';
import { openLibraryGate } from '../gate/gate-actions.ts';
import { attempt } from '../state/notices.ts';
import { Names } from '../ui/layout.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';
import { formatTime } from './format-time.ts';
import { selectGates, useLibrary } from './library-state.ts';
import { LIVE_HEADINGS, LiveCells } from './live-parts.tsx';
import { useLive } from './live-state.ts';

export function GateTable({ gates }: Pick<GatePage, 'gates'>): ReactNode {
  const selected = useLibrary((state) => state.selected);
  const live = useLive(({ byId }) => byId);
  /** The row from which Shift extends the selection. */
  const anchor = useRef(0);
  const ids = gates.map(({ id }) => id);
  const setSelected = (some: readonly string[], isSelected: boolean): void =>
    selectGates(isSelected ? [...selected, ...some] : [...selected].filter((id) => !some.includes(id)));

  const click = (index: number, { shiftKey, ctrlKey, metaKey, target }: MouseEvent): void => {
    const id = ids[index]!;
    if (shiftKey)
      return setSelected(
        ids.slice(Math.min(index, anchor.current), Math.max(index, anchor.current) + 1),
        true,
      );
    anchor.current = index;
    if (ctrlKey || metaKey || target instanceof HTMLInputElement) setSelected([id], !selected.has(id));
    else selectGates([id]);
  };
  const press = (index: number, event: KeyboardEvent): void => {
    if (event.key === 'Enter') void attempt(() => openLibraryGate(ids[index]!));
    const next = index + Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
    if (next === index || !ids[next]) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll('input')[next]?.focus();
    selectGates(event.shiftKey ? [...selected, ids[next]] : [ids[next]]);
  };

  return (
    <table className="table gate-table" aria-label="Gates">
      <thead>
        <tr>
          <th>
            <input
              type="checkbox"
              aria-label="Select this page"
              checked={ids.every((id) => selected.has(id))}
              onChange={({ target }) => setSelected(ids, target.checked)}
            />
          </th>
          <th>Gate</th>
          <th>Type</th>
          <th className="number">Blocks</th>
          {live ? LIVE_HEADINGS : <th>Saved</th>}
        </tr>
      </thead>
      <tbody>
        {gates.map(({ id, name, type, world, domain, district, blockCount, blocks, updatedAt }, index) => (
          <tr
            key={id}
            data-selected={selected.has(id)}
            onClick={(event) => click(index, event)}
            onDoubleClick={() => void attempt(() => openLibraryGate(id))}
            onKeyDown={(event) => press(index, event)}
          >
            <td>
              <input type="checkbox" aria-label={`Select ${name}`} checked={selected.has(id)} readOnly />
            </td>
            <td className="name">
              <div className="row">
                <Thumbnail blocks={blocks} size={40} />
                <Names name={name} detail={[district, domain, world]} />
              </div>
            </td>
            <td>{GATE_TYPE_LABELS[type]}</td>
            <td className="number">{blockCount}</td>
            {live ? <LiveCells gate={live.get(id)} /> : <td className="muted">{formatTime(updatedAt)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
