// A table that draws only the rows in view, so that thousands stay smooth.
import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import './long-table.css';

const ROW_HEIGHT = 36;

export interface Column<Row> {
  readonly title: string;
  /** Columns with none share what is left. */
  readonly width?: number | string;
  readonly cell: (row: Row) => ReactNode;
}

export interface Selection {
  readonly keys: ReadonlySet<string>;
  readonly onChange: (keys: ReadonlySet<string>) => void;
}

interface LongTableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  readonly keyOf: (row: Row) => string;
  readonly selection: Selection;
}

export function LongTable<Row extends { readonly name: string }>({
  label,
  rows,
  columns,
  keyOf,
  selection,
}: LongTableProps<Row>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  /** The row from which Shift extends the selection. */
  const anchor = useRef(0);
  const view = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const shown = view.getVirtualItems();
  const { keys, onChange } = selection;
  const keysBetween = (a: number, b: number): string[] =>
    rows.slice(Math.min(a, b), Math.max(a, b) + 1).map(keyOf);

  const click = (index: number, { shiftKey, ctrlKey, metaKey, target }: MouseEvent): void => {
    if ((target as Element).closest('.input')) return;
    if (shiftKey) return onChange(new Set([...keys, ...keysBetween(index, anchor.current)]));
    anchor.current = index;
    const key = keyOf(rows[index]!);
    if (!ctrlKey && !metaKey && !(target instanceof HTMLInputElement)) return onChange(new Set([key]));
    const toggled = new Set(keys);
    if (!toggled.delete(key)) toggled.add(key);
    onChange(toggled);
  };
  const press = (index: number, event: KeyboardEvent): void => {
    const next = index + Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
    if (next === index || !rows[next] || (event.target as Element).closest('.input')) return;
    event.preventDefault();
    const neighbour = event.currentTarget[next > index ? 'nextElementSibling' : 'previousElementSibling'];
    neighbour?.querySelector('input')?.focus({ preventScroll: true });
    neighbour?.scrollIntoView({ block: 'nearest' });
    anchor.current = next;
    onChange(new Set(event.shiftKey ? [...keys, ...keysBetween(index, next)] : [keyOf(rows[next])]));
  };

  return (
    <div ref={scroller} className="scroll long-table">
      <table className="table" aria-label={label} aria-rowcount={rows.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            <th>
              <input
                type="checkbox"
                aria-label="Select all"
                checked={rows.length > 0 && rows.every((row) => keys.has(keyOf(row)))}
                onChange={({ target }) => onChange(new Set(target.checked ? rows.map(keyOf) : []))}
              />
            </th>
            {columns.map(({ title, width }) => (
              <th key={title} style={{ width }}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: shown[0]?.start ?? 0 }} />
          {shown.map(({ index }) => {
            const row = rows[index]!;
            const key = keyOf(row);
            return (
              <tr
                key={key}
                aria-rowindex={index + 2}
                data-selected={keys.has(key)}
                style={{ height: ROW_HEIGHT }}
                onClick={(event) => click(index, event)}
                onKeyDown={(event) => press(index, event)}
              >
                <td>
                  <input type="checkbox" aria-label={`Select ${row.name}`} checked={keys.has(key)} readOnly />
                </td>
                <Cells row={row} columns={columns} />
              </tr>
            );
          })}
          <tr aria-hidden style={{ height: view.getTotalSize() - (shown.at(-1)?.end ?? 0) }} />
        </tbody>
      </table>
    </div>
  );
}

function RowCells<Row>({
  row,
  columns,
}: { readonly row: Row } & Pick<LongTableProps<Row>, 'columns'>): ReactNode {
  return columns.map(({ title, cell }) => (
    <td key={title} className="clip">
      {cell(row)}
    </td>
  ));
}

/** Scrolling draws only the rows that come into view. */
const Cells = memo(RowCells) as typeof RowCells;
