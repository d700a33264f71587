// A table that draws only the rows in view, so that thousands stay smooth.
import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useRef, type ReactNode } from 'react';
import './long-table.css';
import { useRowSelection, type RowSelection } from './use-row-selection.ts';

const ROW_HEIGHT = 36;

export interface Column<Row> {
  readonly title: string;
  /** Columns with none share what is left. */
  readonly width?: number | string;
  readonly cell: (row: Row) => ReactNode;
}

interface LongTableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  readonly keyOf: (row: Row) => string;
  readonly selection: RowSelection;
}

export function LongTable<Row extends { readonly name: string }>({
  label,
  rows,
  columns,
  keyOf,
  selection,
}: LongTableProps<Row>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const view = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const shown = view.getVirtualItems();
  const { keys, onChange } = selection;
  const handlersOf = useRowSelection(rows.map(keyOf), selection);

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
                {...handlersOf(index)}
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
