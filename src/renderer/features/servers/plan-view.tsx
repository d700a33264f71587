import { CloudOff, CloudUpload, Pencil, RefreshCw } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import {
  isSent,
  PLAN_ACTION_LABELS,
  type PlanAction,
  type PlanRow,
  type UploadPlan,
} from '../../../core/servers/sync/plan.ts';
import type { GateChoice } from '../../../preload/contract/upload-calls.ts';
import { Split } from '../../panels/split.tsx';
import { chosenServer } from '../../state/servers.ts';
import { Button } from '../../ui/button.tsx';
import { Check, choicesOf } from '../../ui/choices.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { LongTable } from '../../ui/long-table.tsx';
import { MissingValues } from './missing-values.tsx';
import { planColumns } from './plan-columns.tsx';
import { PlanPanel } from './plan-panel.tsx';
import { Notes } from './remarks.tsx';
import { editServer } from './server-dialog.tsx';
import { runPlan } from './upload-actions.ts';
import { dropPlan, rowKey, setOptions, useUpload } from './upload-state.ts';
import { usePlan, type Planning } from './use-plan.ts';
import { useTally } from './use-tally.tsx';

const ACTIONS = choicesOf(Object.keys(PLAN_ACTION_LABELS) as PlanAction[], PLAN_ACTION_LABELS);
const actionOf = ({ action }: PlanRow): PlanAction => action;

export function PlanView({
  serverId,
  gates,
}: {
  readonly serverId: string;
  readonly gates: GateChoice;
}): ReactNode {
  const planning = usePlan(serverId, gates);
  const { plan, error, progress, planAgain } = planning;
  if (plan) return <Plan {...planning} plan={plan} />;
  if (error) {
    return (
      <div className="column" role="alert">
        <EmptyState icon={CloudOff} title="No plan could be made" text={error}>
          <Button icon={RefreshCw} look="primary" onPress={planAgain}>
            Try again
          </Button>
          <Button icon={Pencil} onPress={() => editServer(chosenServer())}>
            Edit the server…
          </Button>
          <Button onPress={dropPlan}>Cancel</Button>
        </EmptyState>
      </div>
    );
  }
  return (
    <EmptyState
      icon={CloudUpload}
      title="Making the plan"
      text="Each gate is checked, and compared with the server."
    >
      <progress aria-label="Making the plan" value={progress} />
      <Button onPress={dropPlan}>Cancel</Button>
    </EmptyState>
  );
}

function Plan({ plan, isCurrent, progress, planAgain }: Planning & { readonly plan: UploadPlan }): ReactNode {
  const options = useUpload((state) => state.options);
  const { tally, rows, selection, targets } = useTally(plan.rows, actionOf, ACTIONS);
  const columns = useMemo(() => planColumns(plan), [plan]);
  const sent = plan.rows.filter(isSent).length;
  const agreeing = plan.rows.filter(({ action }) => action === 'link' || action === 'unchanged').length;
  const waiting = plan.rows.length - sent - agreeing;
  return (
    <>
      <Split
        id="plan"
        sideLabel="Chosen gates"
        side={<PlanPanel plan={plan} rows={targets} />}
        sideWidth={340}
      >
        <section className="column" aria-label="Plan" aria-busy={!isCurrent}>
          <div className="row strip">
            {tally}
            <span className="grow" />
            {!isCurrent && <progress aria-label="Planning again" value={progress} />}
            <Button icon={RefreshCw} label="Compare with the server again" onPress={planAgain} />
          </div>
          <MissingValues plan={plan} />
          <Notes notes={plan.notes} />
          <LongTable label="Plan" rows={rows} columns={columns} keyOf={rowKey} selection={selection} />
        </section>
      </Split>
      <footer className="row strip">
        <Check
          label="Activate new gates"
          hint="Players can use a gate only once it is active."
          checked={options.activate}
          onChange={(activate) => setOptions({ activate })}
        />
        <Check
          label="Overwrite changes on the server"
          hint="The server’s copy is saved first, so this can be undone."
          checked={options.force}
          onChange={(force) => setOptions({ force })}
        />
        <Check
          label="Ignore failed checks"
          checked={options.ignoreChecks}
          onChange={(ignoreChecks) => setOptions({ ignoreChecks })}
        />
        <span className="grow" />
        <span className="muted clip">{waiting > 0 && `${count(waiting, 'gate')} will not be sent`}</span>
        <Button onPress={dropPlan}>Cancel</Button>
        <Button
          icon={CloudUpload}
          look="primary"
          disabled={!isCurrent || sent + agreeing === 0}
          onPress={() => runPlan(plan)}
        >
          {sent === 0 && agreeing > 0 ? `Verify ${count(agreeing, 'gate')}` : `Upload ${count(sent, 'gate')}`}
        </Button>
      </footer>
    </>
  );
}
