// Decides what an upload does with one gate.
import { pick } from 'es-toolkit';
import { foldName } from '../../core/base/text.ts';
import { add } from '../../core/blocks/position.ts';
import { blockCount, originOf, type Gate } from '../../core/gate/gate.ts';
import { forTarget } from '../../core/gate/targets.ts';
import { isMoving } from '../../core/rehearsal/status.ts';
import type { Design, RemoteGate } from '../../core/servers/dialect.ts';
import type { PlaceKind } from '../../core/servers/places.ts';
import {
  changesSince,
  fieldsToWrite,
  type Hashes,
  type UploadRecord,
} from '../../core/servers/sync/compare.ts';
import type { MatchKind, PlanAction, PlanRow, RowValues } from '../../core/servers/sync/plan.ts';
import type { RowEdit } from '../../core/servers/sync/request.ts';
import type { Checker } from './checker.ts';
import { hashesOf, sideOf, versionOf } from './hashes.ts';
import { missesDownload } from './lineage.ts';
import { gateOrNothing, playsTheSame } from './match.ts';
import { prepare, type Prepared } from './prepare.ts';
import type { Survey } from './survey.ts';

export interface Candidate {
  /** With the edit applied. */
  readonly gate: Gate;
  readonly path: string | null;
  readonly edit: RowEdit;
  /** The other gates, of the upload and of the server, that it is checked against. */
  readonly neighbours?: readonly Gate[];
  readonly match?: { readonly remote: RemoteGate; readonly by: MatchKind };
}

export interface Rules {
  readonly activate: boolean;
  readonly force: boolean;
  readonly ignoreChecks: boolean;
}

/** What the run needs to carry out a row. */
export interface Job {
  readonly gate: Gate;
  readonly design: Design;
  readonly local: Hashes;
  readonly remote: RemoteGate | undefined;
  readonly server: Hashes;
  readonly record: UploadRecord | undefined;
  /** The record's `download`, once the server agrees with this copy. */
  readonly download: string | undefined;
  readonly awaitsActivation: boolean;
}

export interface Step {
  readonly row: PlanRow;
  readonly job?: Job;
}

const FIELDS_SHOWN = 6;

export const EMPTY_ROW = {
  values: null,
  missing: [],
  match: null,
  changes: [],
  serverChanges: [],
  activates: false,
  findings: [],
  notes: [],
  worldEdits: [],
} as const satisfies Partial<PlanRow>;

/** @param candidate Its match has been read in full. */
export function planRow(
  survey: Survey,
  { gate, path, edit, match, neighbours }: Candidate,
  rules: Rules,
  check: Checker,
): Step {
  const { dialect } = survey.client;
  const remote = match?.remote;
  const prepared = prepare(survey, gate, edit, remote);
  const local = hashesOf(prepared.design);
  const side = remote && sideOf(remote);

  const stored = survey.records.get(gate.id);
  // A creation that was never confirmed sent no blocks, so its record says nothing of a gate that has some.
  const isKnown = stored?.ref === null ? !remote?.isWhole : match?.by === 'id' || match?.by === 'record';
  const record = isKnown || !remote ? stored : undefined;
  const isBehind = record !== undefined && missesDownload(survey, gate, path);
  const { ours, theirs } = side
    ? changesSince(dialect, record, local, side, isBehind)
    : { ours: [], theirs: [] };
  const isLookalike =
    remote !== undefined && !record && theirs.length > 0 && isSameGate(survey, prepared.gate, remote, theirs);
  const serverChanges = isLookalike ? [] : theirs;
  const changes = fieldsToWrite([...ours, ...serverChanges], local, side?.hashes ?? {}, dialect.isShape);
  const awaitsActivation =
    !remote || (!remote.live.isActive && (record?.awaitsActivation ?? !remote.isWhole));
  const notes = dialect.notes(gate);
  const untold = check(gate, dialect.name, neighbours).filter(({ message }) => !notes.includes(message));
  const findings = [...prepared.findings, ...untold];

  const decide = (): [PlanAction, string] => {
    if (edit.skip) return ['skip', 'Left out.'];
    if (prepared.missing.size > 0) return ['blocked', [...prepared.missing.values()].join(' ')];
    const activates = rules.activate && awaitsActivation;
    if (remote && changes.length === 0 && !activates) return [record ? 'unchanged' : 'link', ''];
    const errors = rules.ignoreChecks ? [] : findings.filter(({ severity }) => severity === 'error');
    if (errors.length > 0) return ['blocked', errors.map(({ message }) => message).join(' ')];
    const busy = busyReason(remote ?? structureJoined(survey, gate), remote !== undefined);
    if (busy) return ['skip', busy];
    if (!match) return ['create', stored?.ref ? 'It is no longer on the server.' : ''];
    if (serverChanges.length > 0 && !(edit.force ?? rules.force))
      return ['conflict', conflictReason(match, record, serverChanges, isBehind)];
    if (
      changes.some((field) => field === dialect.structureField) &&
      (match.remote.sharedFields.length > 0 || structureJoined(survey, gate))
    ) {
      return [
        'blocked',
        'A door cannot move to another structure. Delete it on the server, then upload it again.',
      ];
    }
    return ['update', changes.length > 0 ? `Changes ${listFields(changes)}.` : 'Activates it.'];
  };
  const [action, reason] = decide();

  const joined = !remote && structureJoined(survey, gate);
  const row: PlanRow = {
    gateId: gate.id,
    name: gate.name,
    path,
    action,
    reason,
    values: valuesOf(prepared, remote),
    missing: [...prepared.missing.keys()],
    match:
      match && side
        ? { serverId: match.remote.ref.id, name: match.remote.name, by: match.by, version: versionOf(side) }
        : null,
    changes,
    serverChanges,
    activates: rules.activate && awaitsActivation && (action === 'create' || action === 'update'),
    findings,
    notes: [
      ...notes,
      ...(joined ? [`It joins the structure "${joined.structure}", which keeps its own settings.`] : []),
    ],
    worldEdits: gate.worldEdits.map((each) => ({ ...each, pos: add(each.pos, originOf(gate)) })),
  };
  return {
    row,
    job: {
      gate,
      design: prepared.design,
      local,
      remote,
      server: side?.hashes ?? {},
      record,
      download: isBehind ? undefined : record?.download,
      awaitsActivation,
    },
  };
}

/** @param isOwn Whether this is the gate itself, and not another door of its structure. */
export function busyReason(remote: RemoteGate | undefined, isOwn: boolean = true): string | undefined {
  if (remote?.live.isInSiege) return 'It is in a siege.';
  return remote && isOwn && isMoving(remote.live.position) ? `It is ${remote.live.position}.` : undefined;
}

export function listFields(fields: readonly string[]): string {
  const more = fields.length - FIELDS_SHOWN;
  return fields.slice(0, FIELDS_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Another tool or another capture may describe the same gate from another anchor. */
function isSameGate(survey: Survey, gate: Gate, remote: RemoteGate, different: readonly string[]): boolean {
  const { isShape, tagField, name } = survey.client.dialect;
  if (remote.tag === gate.id || !different.every((field) => field === tagField || isShape(field)))
    return false;
  const other = gateOrNothing(survey, remote);
  return other !== undefined && playsTheSame(forTarget(gate, name), forTarget(other, name));
}

function structureJoined({ client, remotes }: Survey, { place }: Gate): RemoteGate | undefined {
  const name = foldName(place.structure);
  return name && client.dialect.structureField
    ? remotes.find(({ structure }) => foldName(structure) === name)
    : undefined;
}

function conflictReason(
  { remote, by }: NonNullable<Candidate['match']>,
  record: UploadRecord | undefined,
  fields: readonly string[],
  isBehind: boolean,
): string {
  if (isBehind)
    return `This copy is not from the latest download, and differs from the server in ${listFields(fields)}.`;
  if (record) return `Someone changed ${listFields(fields)} on the server.`;
  const relation = {
    id: 'has this id',
    record: 'is this gate',
    cells: 'stands in the same cells',
    name: 'has this name',
  }[by];
  return `The server's "${remote.name}" ${relation}, but differs in ${listFields(fields)}.`;
}

function valuesOf({ gate, destination }: Prepared, remote: RemoteGate | undefined): RowValues {
  const idOf = (kind: PlaceKind): number | null => destination[kind] ?? remote?.design[`${kind}Id`] ?? null;
  return {
    ...pick(gate, ['type', 'timing', 'settings']),
    blockCount: blockCount(gate),
    domain: idOf('domain'),
    district: idOf('district'),
    street: idOf('street'),
    structure: gate.place.structure,
    source: gate.source.world,
    worldName: destination.world ?? null,
  };
}
