import { FileDown, RefreshCw, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { isSuccess, OUTCOMES, type Outcome, type ReportRow } from '../../../core/servers/sync/plan.ts';
import { Split } from '../../panels/split.tsx';
import { showReport, type ShownReport } from '../../state/report.ts';
import { Button } from '../../ui/button.tsx';
import { choicesOf } from '../../ui/choices.tsx';
import { Badge, Section, ToneIcon } from '../../ui/layout.tsx';
import { LongTable, type Column } from '../../ui/long-table.tsx';
import type { Tone } from '../../ui/notices.ts';
import { GateName } from './plan-columns.tsx';
import { Notes, Remarks, type Remark } from './remarks.tsx';
import { saveReport, undoRun } from './upload-actions.ts';
import { dropPlan, rowKey } from './upload-state.ts';
import { useTally } from './use-tally.tsx';

const KINDS = choicesOf(OUTCOMES);
const outcomeOf = ({ outcome }: ReportRow): Outcome => outcome;

const COLUMNS: readonly Column<ReportRow>[] = [
  { title: 'Gate', width: '26%', cell: (row) => <GateName {...row} /> },
  {
    title: 'Result',
    width: 120,
    cell: (row) => (
      <Badge tone={toneOf(row)}>{KINDS.find(({ value }) => value === row.outcome)!.label}</Badge>
    ),
  },
  { title: 'Server id', width: 84, cell: ({ serverId }) => serverId },
  { title: 'Remarks', cell: ({ message, notes }) => <span className="muted">{message || notes[0]}</span> },
];

function toneOf(row: ReportRow): Tone | undefined {
  if (row.outcome === 'unchanged') return undefined;
  if (isSuccess(row)) return 'success';
  return row.outcome === 'failed' || row.outcome === 'blocked' ? 'error' : 'warning';
}

function remarksOf(row: ReportRow): Remark[] {
  const remarks: Remark[] = [
    { tone: isSuccess(row) ? 'info' : toneOf(row)!, text: row.message },
    ...row.notes.map((text) => ({ tone: 'info' as const, text })),
  ];
  return remarks.filter(({ text }) => text !== '');
}

function summaryOf({ title, report: { rows }, endsPlan }: ShownReport): string {
  const good = rows.filter(isSuccess).length;
  const share = good === rows.length ? count(good, 'gate') : `${good} of ${count(rows.length, 'gate')}`;
  return endsPlan ? `${share} read back from the server and verified.` : `${title}: ${share} done.`;
}

export function ReportView(shown: ShownReport): ReactNode {
  const { report, endsPlan, force } = shown;
  const { tally, rows, selection, targets } = useTally(report.rows, outcomeOf, KINDS);
  const { runId } = report;
  const remarks = (
    <div className="scroll" tabIndex={0}>
      <Section title="Remarks">
        <Remarks rows={targets} remarksOf={remarksOf} />
      </Section>
    </div>
  );
  return (
    <>
      <Split id="plan" sideLabel="Remarks" side={remarks} sideWidth={340}>
        <section className="column" aria-label="Report">
          <div className="row wrap strip">
            <ToneIcon tone={report.rows.every(isSuccess) ? 'success' : 'warning'} />
            <strong role="status">{summaryOf(shown)}</strong>
            <span className="grow" />
            {tally}
          </div>
          <Notes notes={report.notes} />
          <LongTable label="Report" rows={rows} columns={COLUMNS} keyOf={rowKey} selection={selection} />
        </section>
      </Split>
      <footer className="row strip">
        <Button icon={FileDown} onPress={() => saveReport(report, '.csv')}>
          Save as CSV…
        </Button>
        <Button icon={FileDown} onPress={() => saveReport(report, '.json')}>
          Save as JSON…
        </Button>
        <span className="grow" />
        {force && report.rows.some(({ outcome }) => outcome === 'conflict') && (
          <Button look="danger" onPress={force}>
            Overwrite the conflicts
          </Button>
        )}
        {runId !== null && (
          <Button icon={Undo2} onPress={() => undoRun(runId)}>
            Undo this run
          </Button>
        )}
        {endsPlan && (
          <Button icon={RefreshCw} onPress={() => showReport(null)}>
            Plan again
          </Button>
        )}
        <Button look="primary" onPress={endsPlan ? dropPlan : () => showReport(null)}>
          Done
        </Button>
      </footer>
    </>
  );
}
