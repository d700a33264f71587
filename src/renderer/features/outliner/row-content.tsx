import { sumBy } from 'es-toolkit';
import {
  ArrowDownToLine,
  ChevronRight,
  Columns2,
  Grid3x3,
  TriangleRight,
  type LucideIcon,
} from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { count } from '../../../core/base/text.ts';
import type { Gate, GateType } from '../../../core/gate/gate.ts';
import { Slot } from '../../panels/slot.tsx';
import { isSaved, useSaved } from '../../state/saved.ts';
import { TextInput } from '../../ui/inputs.tsx';
import { ToneIcon } from '../../ui/layout.tsx';
import { rename, useRenaming } from './outliner-actions.ts';
import type { Row } from './rows.ts';
import { useVerdicts } from './verdicts.ts';

const TYPE_ICONS: Record<GateType, LucideIcon> = {
  SLIDING: Grid3x3,
  TRAP: ArrowDownToLine,
  DRAWBRIDGE: TriangleRight,
  DOUBLE_DOORS: Columns2,
};

export function RowContent({ row, onFold }: { readonly row: Row; readonly onFold: () => void }): ReactNode {
  const isRenaming = useRenaming() === row.key;
  const isUnsaved = useSaved((saved) => row.gates.some((gate) => !isSaved(gate, saved)));
  const Icon = row.kind === 'gate' ? TYPE_ICONS[row.gates[0].type] : ChevronRight;
  const fold = (event: MouseEvent): void => {
    event.stopPropagation();
    onFold();
  };
  return (
    <>
      <Icon className="kind" onClick={row.kind === 'structure' ? fold : undefined} />
      {isRenaming ? (
        <NameInput row={row} />
      ) : (
        <span className="grow clip" title={row.name} onDoubleClick={() => useRenaming.setState(row.key)}>
          {row.name}
        </span>
      )}
      {isUnsaved && row.kind === 'gate' && (
        <span className="unsaved" role="img" aria-label="Not saved" title="Not saved" />
      )}
      <ProblemCounts gates={row.gates} />
      {row.kind === 'gate' && <Slot name="gateRow" gateId={row.key} />}
    </>
  );
}

function selectAll(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

function NameInput({ row }: { readonly row: Row }): ReactNode {
  const end = (): void => useRenaming.setState(null);
  return (
    <span
      className="grow"
      onBlur={end}
      onClick={(event) => event.stopPropagation()}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key !== 'Enter' && event.key !== 'Escape') return;
        const list = event.currentTarget.closest<HTMLElement>('[role=tree]')!;
        end();
        // Once the input has gone, or leaving it would take what was typed a second time.
        requestAnimationFrame(
          () => document.activeElement === document.body && list.focus({ focusVisible: false }),
        );
      }}
    >
      <TextInput
        ref={selectAll}
        aria-label={`New name of ${row.name}`}
        value={row.name}
        onCommit={(name) => rename(row, name.trim())}
      />
    </span>
  );
}

/** Errors hide warnings, for room. */
function ProblemCounts({ gates }: { readonly gates: readonly Gate[] }): ReactNode {
  const [errors, warnings] = useVerdicts(
    useShallow(({ byId }) =>
      (['errors', 'warnings'] as const).map((kind) => sumBy(gates, ({ id }) => byId.get(id)?.[kind] ?? 0)),
    ),
  ) as [number, number];
  return (
    errors + warnings > 0 && (
      <span
        className="problem-count"
        data-tone={errors > 0 ? 'error' : 'warning'}
        title={`${count(errors, 'error')}, ${count(warnings, 'warning')}`}
      >
        <ToneIcon tone={errors > 0 ? 'error' : 'warning'} />
        {errors || warnings}
      </span>
    )
  );
}
