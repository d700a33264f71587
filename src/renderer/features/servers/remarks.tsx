// What there is to say about rows, with each sentence said once however many rows share it.
import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { NO_ORIGIN } from '../../../core/gate/gate.ts';
import type { MatchKind, PlanRow } from '../../../core/servers/sync/plan.ts';
import { ToneIcon } from '../../ui/layout.tsx';
import type { Tone } from '../../ui/notices.ts';

export interface Remark {
  readonly tone: Tone;
  readonly text: string;
}

const MOST_SHOWN = 30;
const TONES: readonly Tone[] = ['error', 'warning', 'info', 'success'];
const FOUND_BY: Record<MatchKind, string> = {
  id: 'id',
  record: 'upload record',
  cells: 'cells',
  name: 'name',
};

export function remarksOn({
  action,
  reason,
  match,
  serverChanges,
  activates,
  findings,
  notes,
  worldEdits,
}: PlanRow): Remark[] {
  const reasonTone = action === 'blocked' ? 'error' : action === 'conflict' ? 'warning' : 'info';
  const isGuessed = match && (action === 'link' || match.by === 'cells' || match.by === 'name');
  const remarks: (Remark | false | null)[] = [
    action === 'update' &&
      serverChanges.length > 0 && { tone: 'warning', text: 'It overwrites what was changed on the server.' },
    reason !== '' && { tone: reasonTone, text: reason },
    isGuessed && {
      tone: 'info',
      text: `It is the server’s “${match.name}” (id ${match.serverId}), found by its ${FOUND_BY[match.by]}.`,
    },
    ...findings.map(
      ({ severity, message }) => !reason.includes(message) && { tone: severity, text: message },
    ),
    worldEdits.length > 0 && { tone: 'warning', text: 'It relies on edits to the live world.' },
    ...notes.map((text): Remark => ({ tone: text === NO_ORIGIN ? 'warning' : 'info', text })),
    activates && { tone: 'info', text: 'It is activated once it is verified.' },
  ];
  return remarks.filter((remark) => remark !== false && remark !== null);
}

/** What holds for a whole plan or report. */
export function Notes({ notes }: { readonly notes: readonly string[] }): ReactNode {
  return notes.map((note) => (
    <div key={note} className="row strip" role="note">
      <ToneIcon tone="info" />
      <p className="grow">{note}</p>
    </div>
  ));
}

interface RemarksProps<Row> {
  readonly rows: readonly Row[];
  readonly remarksOf: (row: Row) => readonly Remark[];
}

export function Remarks<Row extends { readonly name: string }>({
  rows,
  remarksOf,
}: RemarksProps<Row>): ReactNode {
  const said = rows.flatMap((row) => remarksOf(row).map((remark) => ({ ...remark, name: row.name })));
  const groups = [...Map.groupBy(said, ({ text }) => text).values()].sort(
    ([a], [b]) => TONES.indexOf(a!.tone) - TONES.indexOf(b!.tone),
  );
  if (groups.length === 0) return <p className="muted">None.</p>;
  return (
    <ul className="stack remarks" aria-label="Remarks">
      {groups.slice(0, MOST_SHOWN).map((group) => {
        const { tone, text, name } = group[0]!;
        return (
          <li key={text}>
            <ToneIcon tone={tone} />
            <p className="grow">
              {text}
              {rows.length > 1 && (
                <span className="hint clip">{group.length > 1 ? count(group.length, 'gate') : name}</span>
              )}
            </p>
          </li>
        );
      })}
      {groups.length > MOST_SHOWN && (
        <li className="muted">{`And ${groups.length - MOST_SHOWN} more. Select a gate to see its own.`}</li>
      )}
    </ul>
  );
}
