// Rows narrowed to one action or outcome, and those of them that are selected.
import { useMemo, useState, type ReactNode } from 'react';
import { compareNames } from '../../../core/base/text.ts';
import type { PlanRow } from '../../../core/servers/sync/plan.ts';
import { Segmented, type Choice } from '../../ui/choices.tsx';
import type { RowSelection } from '../../ui/use-row-selection.ts';
import { rowKey } from './upload-state.ts';

const ALL = 'all';

interface Tallied<Row> {
  /** The control that counts each kind, and shows only one. */
  readonly tally: ReactNode;
  readonly rows: readonly Row[];
  readonly selection: RowSelection;
  /** The selected rows, or with none selected, all that are shown. Empty if a new plan has lost them. */
  readonly targets: readonly Row[];
}

export function useTally<Row extends Pick<PlanRow, 'gateId' | 'name' | 'path'>, Kind extends string>(
  unsorted: readonly Row[],
  kindOf: (row: Row) => Kind,
  kinds: readonly Choice<Kind>[],
): Tallied<Row> {
  // A filter keeps the rows that it had when it was chosen. Edits change a row's kind, and must not change their own target.
  const [filter, setFilter] = useState<{ readonly kind: Kind; readonly keys: ReadonlySet<string> }>();
  const [ticked, onChange] = useState<ReadonlySet<string>>(new Set());
  const all = useMemo(() => unsorted.toSorted((a, b) => compareNames(a.name, b.name)), [unsorted]);
  const groups = useMemo(() => Map.groupBy(all, kindOf), [all, kindOf]);
  const rows = useMemo(
    () => (filter ? all.filter((row) => filter.keys.has(rowKey(row))) : all),
    [all, filter],
  );
  const selected = useMemo(() => rows.filter((row) => ticked.has(rowKey(row))), [rows, ticked]);
  const keys = new Set(selected.map(rowKey));

  const show = (kind: Kind | typeof ALL): void => {
    const next = kind === ALL ? undefined : { kind, keys: new Set(groups.get(kind)?.map(rowKey)) };
    setFilter(next);
    onChange(next ? new Set([...keys].filter((key) => next.keys.has(key))) : keys);
  };
  const choices = kinds
    .filter(({ value }) => groups.has(value) || value === filter?.kind)
    .map(({ value, label }) => ({ value, label: `${label} ${groups.get(value)?.length ?? 0}` }));
  const tally = (
    <Segmented<Kind | typeof ALL>
      label="Show"
      value={filter?.kind ?? ALL}
      choices={[{ value: ALL, label: `All ${all.length}` }, ...choices]}
      onChange={show}
    />
  );
  return { tally, rows, selection: { keys, onChange }, targets: ticked.size > 0 ? selected : rows };
}
