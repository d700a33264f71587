import type { ReactNode } from 'react';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import type { GatePage } from '../../../core/library/listing.ts';
import { openLibraryGate } from '../../actions/open-gates.ts';
import { selectGates, useLibrary } from '../../state/library.ts';
import { formatTime } from '../../ui/format-time.ts';
import { Names } from '../../ui/layout.tsx';
import { attempt } from '../../ui/notices.ts';
import { Thumbnail } from '../../ui/thumbnail.tsx';
import { useRowSelection } from '../../ui/use-row-selection.ts';
import { LIVE_HEADINGS, LiveCells } from './live-parts.tsx';
import { useLive } from './live-state.ts';
import { ProblemCounts, useCheckedGates } from './problems.tsx';
import { RowActions } from './row-actions.tsx';

export function GateTable({ gates }: Pick<GatePage, 'gates'>): ReactNode {
  const selected = useLibrary((state) => state.selected);
  const live = useLive(({ byId }) => byId);
  const ids = gates.map(({ id }) => id);
  useCheckedGates(ids);
  const setSelected = (some: readonly string[], isSelected: boolean): void =>
    selectGates(isSelected ? [...selected, ...some] : [...selected].filter((id) => !some.includes(id)));

  const handlersOf = useRowSelection(ids, { keys: selected, onChange: selectGates });
  const open = (id: string): void => void attempt(() => openLibraryGate(id));

  return (
    <table className="table gate-table" aria-label="Gates" data-live={live !== undefined}>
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
          <th className="structure">Structure</th>
          <th>Type</th>
          <th className="number spare">Blocks</th>
          <th>Problems</th>
          {live ? LIVE_HEADINGS : <th className="spare">Saved</th>}
          <th className="number">Actions</th>
        </tr>
      </thead>
      <tbody>
        {gates.map(
          ({ id, name, type, world, domain, district, structure, blockCount, blocks, updatedAt }, index) => (
            <tr
              key={id}
              data-selected={selected.has(id)}
              onClick={handlersOf(index).onClick}
              onDoubleClick={() => open(id)}
              onKeyDown={(event) => (event.key === 'Enter' ? open(id) : handlersOf(index).onKeyDown(event))}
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
              <td className="structure" title={structure}>
                {structure}
              </td>
              <td>{GATE_TYPE_LABELS[type]}</td>
              <td className="number spare">{blockCount}</td>
              <td>
                <ProblemCounts id={id} />
              </td>
              {live ? (
                <LiveCells gate={live.get(id)} />
              ) : (
                <td className="muted spare">{formatTime(updatedAt)}</td>
              )}
              <td>
                <RowActions id={id} name={name} />
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
