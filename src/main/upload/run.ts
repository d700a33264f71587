// Upload, download and undo, for any kind of server. Each operation starts from a survey (survey.ts) of the
// server and of the library's records (ledger.ts). plan.ts compares the gates and writes nothing. This file
// carries the plan out, and notes each change before it is sent, so that undo.ts can take back even a killed
// run.
import { omit, pick } from 'es-toolkit';
import type { Dialect, RemoteGate, RemoteRef } from '../../core/servers/dialect.ts';
import { listPlaces } from '../../core/servers/places.ts';
import { withWorlds, type WorldMapping } from '../../core/servers/profile.ts';
import { differences, type UploadRecord } from '../../core/servers/sync/compare.ts';
import type { ApprovedRow, Outcome, PlanRow, Report, UploadPlan } from '../../core/servers/sync/plan.ts';
import type { UploadOptions, UploadSource } from '../../core/servers/sync/request.ts';
import { Library } from '../library/library.ts';
import { isRefusal, TakenError } from '../servers/server-error.ts';
import { runBatch, type Result } from './batch.ts';
import { changedSince } from './changed-since.ts';
import { rememberingChecker } from './checker.ts';
import type { Endpoint, Task } from './connect.ts';
import { hashesOf, sideOf, versionOf } from './hashes.ts';
import type { Change, Ledger } from './ledger.ts';
import { createPlaces, neededPlaces } from './new-places.ts';
import { busyReason, listFields, type Job, type Step } from './plan-row.ts';
import { planSteps } from './plan.ts';
import { saveProfile } from './profiles.ts';
import { reportOf, survey, type Survey } from './survey.ts';
import { mismatch, readBack } from './verify.ts';

export interface UploadTask extends Task {
  /** The plan that the user saw. A row that would now do anything else is skipped. */
  readonly approved?: { readonly rows: readonly ApprovedRow[] };
  /** Called before anything is sent. */
  readonly onPlan?: (plan: UploadPlan) => void;
}

const UNSENT: Record<Exclude<PlanRow['action'], 'create' | 'update'>, Outcome> = {
  link: 'linked',
  unchanged: 'unchanged',
  conflict: 'conflict',
  blocked: 'blocked',
  skip: 'skipped',
};

const OVERTAKEN: Result = {
  outcome: 'conflict',
  message: 'The server changed after the plan was made. Plan again.',
};

/**
 * Plans afresh, then sends, reads back and compares each gate.
 * Edits made in the plan are saved, or the next upload would revert them: in the library's gates, and world names in the profile.
 */
export async function runUpload(
  endpoint: Endpoint,
  sources: readonly UploadSource[],
  options: UploadOptions = {},
  task: UploadTask = {},
): Promise<Report> {
  const server = await survey(endpoint, task);
  const planning = { ...task, check: task.check ?? rememberingChecker() };
  const { plan, steps: planned } = await planSteps(server, sources, options, planning);
  task.onPlan?.(plan);

  const approved = task.approved && Map.groupBy(task.approved.rows, ({ gateId }) => gateId);
  const isApproved = (row: PlanRow): boolean => !approved || isSamePlan(approved.get(row.gateId)?.[0], row);
  const needed = neededPlaces(plan.places, plan.rows.filter(isApproved));
  let steps = planned;
  if (needed.length > 0) {
    // A design holds the ids of its places, so it is made again once they have theirs.
    const places = await createPlaces(server, plan.places, needed);
    ({ steps } = await planSteps({ ...server, places }, sources, options, {
      ...planning,
      onProgress: undefined,
    }));
  }

  let runId: number | undefined;
  const carryOut = async ({ row, job }: Step): Promise<Result> => {
    if (row.action !== 'create' && row.action !== 'update') {
      if (job && (row.action === 'link' || row.action === 'unchanged')) agree(server, job);
      return { outcome: UNSENT[row.action], message: row.reason };
    }
    if (!isApproved(row)) return OVERTAKEN;
    return send(server, () => (runId ??= server.ledger.startRun()), row, job!);
  };
  const items = steps.map((step, index) => ({
    ...pick(step.row, ['gateId', 'name', 'path']),
    serverId: step.row.match?.serverId ?? null,
    lane: step.job ? server.client.dialect.laneOf(step.job.gate) : index,
    work: () => carryOut(step),
  }));
  keepEdits(endpoint, sources, steps, options);
  const rows = await runBatch(server, 'sending', items, task);
  const report = reportOf(server, server.ledger.runs().find(({ id }) => id === runId)?.id ?? null, rows);
  return needed.length > 0
    ? { ...report, notes: [`Created ${listPlaces(needed)}.`, ...report.notes] }
    : report;
}

function isSamePlan(seen: ApprovedRow | undefined, now: PlanRow): boolean {
  return seen?.action === now.action && seen.match?.version === now.match?.version;
}

function keepEdits(
  { db, profile }: Endpoint,
  sources: readonly UploadSource[],
  steps: readonly Step[],
  options: UploadOptions,
): void {
  const library = new Library(db);
  const worlds: WorldMapping[] = [];
  for (const [index, { row, job }] of steps.entries()) {
    if (!job || row.missing.length > 0) continue;
    const { gate } = job;
    if (row.path === null && gate !== sources[index]!.gate && library.summary(gate.id)) {
      library.save(gate, { note: 'Edited in an upload plan' });
    }
    const serverWorld = options.edits?.[gate.id]?.worldName ?? options.all?.worldName;
    if (serverWorld) worlds.push({ ...pick(gate.source, ['world', 'worldId', 'dimension']), serverWorld });
  }
  if (worlds.length > 0) saveProfile(db, withWorlds(profile, worlds));
}

/** What an earlier run left unfinished, provided that nobody else has touched the gate since. */
function unfinishedOf(
  ledger: Ledger,
  { gate, record }: Job,
  current: RemoteGate | undefined,
): { readonly runId: number; readonly change: Change } | undefined {
  const runId = record?.pending?.runId;
  const change = runId === undefined ? undefined : ledger.change(runId, gate.id);
  return change && !changedSince(change, current) ? { runId: runId!, change } : undefined;
}

/** Records that both sides agree, which also settles a run that was killed after its last write. */
function agree({ ledger }: Survey, job: Job): void {
  const { gate, local, remote, server, record, download, awaitsActivation } = job;
  const agreed: UploadRecord = {
    ref: remote!.ref,
    local,
    server,
    outdated: record?.outdated,
    download,
    awaitsActivation,
  };
  if (JSON.stringify(agreed) === JSON.stringify(record)) return;
  ledger.withoutWaiting(() => {
    const unfinished = unfinishedOf(ledger, job, remote);
    const after = { ref: remote!.ref, hashes: server };
    if (unfinished) ledger.note(unfinished.runId, { ...unfinished.change, after }, agreed);
    else ledger.setRecord(gate.id, agreed);
  });
}

async function send(
  { client, ledger }: Survey,
  runIdOf: () => number,
  row: PlanRow,
  job: Job,
): Promise<Result> {
  const { gate, design, local, record, download, awaitsActivation } = job;
  // A long run gives others time to change the gate, or to start a siege.
  const before = job.remote && (await client.read(job.remote));
  const side = before && sideOf(before);
  if (job.remote && (!side || versionOf(side) !== row.match!.version)) return OVERTAKEN;
  const busy = busyReason(before);
  if (busy) return { outcome: 'skipped', message: busy };

  const runId = runIdOf();
  const server = side?.hashes ?? {};
  const written = pick(
    local,
    Object.keys(local).filter((field) => row.changes.includes(field) || !(field in server)),
  );
  const outdated = record?.outdated && omit(record.outdated, Object.keys(written));
  const started: UploadRecord = {
    ref: before?.ref ?? null,
    local: (before && record?.local) ?? {},
    server,
    pending: { runId, hashes: written },
    outdated,
    download,
    awaitsActivation,
  };
  const unfinished = unfinishedOf(ledger, job, before);
  const change: Change = {
    ...(unfinished?.change ?? { gateId: gate.id, before: before ?? null, recordBefore: record ?? null }),
    name: gate.name,
    after: null,
    activates: row.activates,
  };
  const begin = (ref: RemoteRef | null): void => {
    if (unfinished) ledger.forget(unfinished.runId, gate.id);
    const hashes = { ...unfinished?.change.underWay?.hashes, ...written };
    ledger.note(runId, { ...change, underWay: { ref, hashes } }, { ...started, ref });
  };
  // A saved copy must be on disk before the server's is overwritten.
  if (before) ledger.atomically(() => begin(before.ref));
  else ledger.withoutWaiting(() => begin(null));

  let ref: RemoteRef;
  try {
    ref = before
      ? await client.update(before, design, row.changes)
      : await client.create(design, gate.id, gate.place.structure.trim() !== '', (made) =>
          ledger.withoutWaiting(() => begin(made)),
        );
  } catch (error) {
    const isTaken = error instanceof TakenError;
    const now = before && isRefusal(error) ? await client.read(before).catch(() => undefined) : undefined;
    // Where nothing was written, there is nothing to undo.
    if (isTaken || (now && differences(server, hashesOf(now.design)).length === 0)) {
      ledger.atomically(() => {
        ledger.forget(runId, gate.id);
        if (unfinished && !isTaken) ledger.note(unfinished.runId, unfinished.change, record!);
        else ledger.setRecord(gate.id, record ?? null);
      });
    }
    if (isTaken) return { outcome: 'conflict', message: error.message };
    throw error;
  }
  const result = await readBack(client, { ref, tag: gate.id }, design, written, !before);
  const { remote, hashes } = result;
  const done: Change = { ...change, after: { ref: remote.ref, hashes } };
  if (result.wrong.length > 0) {
    ledger.note(runId, done, { ...started, ref: remote.ref, server: hashes });
    throw mismatch(result);
  }
  // A door that was added to an active gate starts inactive.
  const activates = row.activates || (before?.live.isActive === true && !remote.live.isActive);
  if (activates) await client.setActive(remote, true);
  const agreed = {
    ref: remote.ref,
    local,
    server: hashes,
    outdated,
    download,
    awaitsActivation: awaitsActivation && !activates,
  };
  ledger.withoutWaiting(() => ledger.note(runId, done, agreed));

  const dropped = Object.keys(local).filter((field) => !(field in hashes));
  return {
    outcome: before ? 'updated' : 'created',
    serverId: remote.ref.id,
    message: row.reason,
    notes: [...row.notes, ...droppedNotes(client.dialect, dropped)],
  };
}

function droppedNotes(dialect: Dialect, fields: readonly string[]): string[] {
  const notes = fields.flatMap((field) => dialect.droppedNotes[field] ?? []);
  const others = fields.filter((field) => !dialect.droppedNotes[field]);
  if (others.length > 0)
    notes.push(`The server does not return ${listFields(others)}, so these were not verified.`);
  return notes;
}
