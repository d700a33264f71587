import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  PLAN_ACTION_LABELS,
  type MissingValue,
  type PlanAction,
  type PlanRow,
  type UploadPlan,
} from '../../../core/servers/sync/plan.ts';
import { Button } from '../../ui/button.tsx';
import { fileName } from '../../ui/file-name.ts';
import { Badge, ToneIcon } from '../../ui/layout.tsx';
import type { Column } from '../../ui/long-table.tsx';
import type { Tone } from '../../ui/notices.ts';
import { openRow } from './mending.ts';
import { remarksOn } from './remarks.tsx';
import { placeField, settingField, type RowField } from './row-fields.ts';
import { RowInput } from './row-input.tsx';

const ACTION_TONES: Partial<Record<PlanAction, Tone>> = {
  create: 'success',
  update: 'info',
  link: 'info',
  conflict: 'warning',
  blocked: 'error',
};

export function planColumns(plan: UploadPlan): Column<PlanRow>[] {
  const hasSources = new Set(plan.rows.flatMap(({ values }) => values?.source ?? [])).size > 1;
  return [
    {
      title: 'Gate',
      width: hasSources ? '25%' : '17%',
      cell: (row) => <GateName {...row} source={hasSources ? row.values?.source : undefined} />,
    },
    { title: 'Action', width: 100, cell: (row) => <ActionBadge row={row} /> },
    fieldColumn(placeField('district', plan), 'district'),
    fieldColumn(placeField('street', plan), 'street'),
    { ...fieldColumn(settingField('regionClosedId')), width: '10%' },
    { title: 'Remarks', cell: (row) => <FirstRemark row={row} /> },
  ];
}

/** A file that could not be read goes by its path. */
export function shortName(name: string, path: string | null): string {
  return name === path ? fileName(name) : name;
}

interface GateNameProps extends Pick<PlanRow, 'name' | 'path'> {
  readonly source?: string | undefined;
}

/** With its world or its file, since many gates are called Portcullis. */
export function GateName({ name, path, source }: GateNameProps): ReactNode {
  const from = source || (path !== name && path && fileName(path));
  return (
    <span title={path ?? name}>
      <span>{shortName(name, path)}</span>
      {from && <span className="hint"> {from}</span>}
    </span>
  );
}

function fieldColumn(field: RowField, required?: MissingValue): Column<PlanRow> {
  return {
    title: field.label,
    width: '14%',
    cell: (row) =>
      row.values && (
        <RowInput
          field={field}
          rows={[row]}
          label={`${field.label} of ${row.name}`}
          isMissing={required && row.missing.includes(required)}
          isLazy
        />
      ),
  };
}

function ActionBadge({ row: { action } }: { readonly row: PlanRow }): ReactNode {
  return (
    <Badge tone={ACTION_TONES[action]}>
      {action === 'conflict' ? 'Conflict' : PLAN_ACTION_LABELS[action]}
    </Badge>
  );
}

function FirstRemark({ row }: { readonly row: PlanRow }): ReactNode {
  const [first, ...others] = remarksOn(row);
  if (!first) return null;
  return (
    <span className="row" title={first.text}>
      <ToneIcon tone={first.tone} />
      <span className="grow clip muted">{first.text}</span>
      {others.length > 0 && <Badge>{`+${others.length}`}</Badge>}
      {row.action === 'blocked' && row.gateId !== '' && (
        <Button
          icon={Wrench}
          aria-label={`Open ${row.name} in the workspace`}
          label="Open it in the workspace"
          onPress={() => openRow(row)}
        >
          Open
        </Button>
      )}
    </span>
  );
}
