// Rows narrowed to one action or outcome, and those of them that are selected.
import { useMemo, useState, type ReactNode } from 'react';
import { compareNames } from '../../core/text.ts';
import type { PlanRow } from '../../core/upload/plan.ts';
import { Segmented, type Choice } from '../ui/choices.tsx';
import type { RowSelection } from '../ui/use-row-selection.ts';
import { rowKey } from './upload-state.ts';

const ALL = 'all';

interface Tallied<Row> {
  /** The control that counts each kind, and shows only one. */
  readonly tally: ReactNode;
  readonly rows: readonly Row[];
  readonly selection: RowSelection;
  /** The selected rows, or with none selected, all that are shown. */
  readonly targets: readonly Row[];
}

export function useTally<Row extends Pick<PlanRow, 'gateId' | 'name' | 'path'>, Kind extends string>(
  unsorted: readonly Row[],
  kindOf: (row: Row) => Kind,
  kinds: readonly Choice<Kind>[],
): Tallied<Row> {
  const [wanted, setWanted] = useState<Kind | typeof ALL>(ALL);
  const [keys, onChange] = useState<ReadonlySet<string>>(new Set());
  const all = useMemo(() => unsorted.toSorted((a, b) => compareNames(a.name, b.name)), [unsorted]);
  const groups = useMemo(() => Map.groupBy(all, kindOf), [all, kindOf]);
  const group = wanted === ALL ? undefined : groups.get(wanted);
  const rows = group ?? all;
  const targets = useMemo(() => {
    const selected = rows.filter((row) => keys.has(rowKey(row)));
    return selected.length > 0 ? selected : rows;
  }, [rows, keys]);

  const choices = kinds
    .filter(({ value }) => groups.has(value))
    .map(({ value, label }) => ({ value, label: `${label} ${groups.get(value)!.length}` }));
  const tally = (
    <Segmented<Kind | typeof ALL>
      label="Show"
      value={group ? wanted : ALL}
      choices={[{ value: ALL, label: `All ${all.length}` }, ...choices]}
      onChange={setWanted}
    />
  );
  return { tally, rows, selection: { keys, onChange }, targets };
}
