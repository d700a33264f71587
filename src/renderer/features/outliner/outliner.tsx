// The list beside the view. It selects as a file manager does, and a drag moves gates between structures.
import { useVirtualizer } from '@tanstack/react-virtual';
import { xor } from 'es-toolkit';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { Slot } from '../../panels/slot.tsx';
import { useAppState } from '../../state/registry.ts';
import { useGates } from '../../state/selected-gates.ts';
import { useWork, withoutCapture } from '../../state/work.ts';
import { attempt } from '../../ui/notices.ts';
import { useRenaming } from './outliner-actions.ts';
import { RowContent } from './row-content.tsx';
import { isListed, rowsOf } from './rows.ts';
import { useRowCursor } from './use-row-cursor.ts';
import { useRowDrag } from './use-row-drag.ts';
import { checkInBackground, useVerdicts } from './verdicts.ts';
import './outliner.css';

const ROW_HEIGHT = 28;

export function Outliner(): ReactNode {
  const isShown = useAppState(({ work, mode }) => isListed(work) && mode !== 'course');
  return isShown && <GateList />;
}

function GateList(): ReactNode {
  const gates = useGates((work) => [...withoutCapture(work).gates.values()]);
  const selected = new Set(useWork((work) => work.selected));
  const [search, setSearch] = useState('');
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => rowsOf(gates, search, folded), [gates, search, folded]);
  const scroller = useRef<HTMLDivElement>(null);
  const view = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  const { cursor, choose, onKeyDown } = useRowCursor(rows);
  const { over, handlersOf } = useRowDrag();
  const wanted = useRenaming() ?? cursor?.key;
  const wantedIndex = rows.findIndex(({ key }) => key === wanted);
  useEffect(() => {
    if (wantedIndex >= 0) view.scrollToIndex(wantedIndex);
  }, [view, wantedIndex]);
  useEffect(checkInBackground, []);

  return (
    <aside className="outliner" aria-label="Gates of this world">
      <header className="row">
        <input
          className="input"
          type="search"
          aria-label="Filter the gates"
          placeholder={count(gates.length, 'gate')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <CommandButton command="groupGates" />
        <CommandButton command="fixAll" />
      </header>
      <div
        ref={scroller}
        className="scroll"
        role="tree"
        aria-label="Gates"
        aria-multiselectable
        aria-activedescendant={
          view.getVirtualIndexes().includes(wantedIndex) ? `gate-row-${wantedIndex}` : undefined
        }
        aria-busy={useVerdicts(({ isChecking }) => isChecking)}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div role="presentation" style={{ height: view.getTotalSize() }}>
          {view.getVirtualItems().map(({ index, start }) => {
            const row = rows[index]!;
            const isStructure = row.kind === 'structure';
            return (
              <div
                key={row.key}
                id={`gate-row-${index}`}
                className="row"
                role="treeitem"
                aria-label={row.name}
                aria-level={!isStructure && row.gates[0].place.structure ? 2 : 1}
                aria-expanded={isStructure ? !folded.has(row.key) : undefined}
                aria-selected={row.gates.every(({ id }) => selected.has(id))}
                data-over={over === row || undefined}
                style={{ top: start, height: ROW_HEIGHT }}
                onClick={(event) => void attempt(() => choose(row, event))}
                {...handlersOf(row)}
              >
                <RowContent row={row} onFold={() => setFolded(new Set(xor([...folded], [row.key])))} />
              </div>
            );
          })}
        </div>
        <div
          className="below"
          role="presentation"
          data-over={over === null || undefined}
          {...handlersOf(null)}
        />
      </div>
      <Slot name="gateList" />
    </aside>
  );
}
