// Puts back what a run changed on a server.
import { omit } from 'es-toolkit';
import { GatewrightError } from '../../core/base/errors.ts';
import { isSameRemote, type RemoteGate, type RemoteRef } from '../../core/servers/dialect.ts';
import { differences, type Hashes } from '../../core/servers/sync/compare.ts';
import type { Report, UploadRun } from '../../core/servers/sync/plan.ts';
import { runBatch, type Result } from './batch.ts';
import { changedSince, isAnothers, writtenRef } from './changed-since.ts';
import type { Endpoint, Task } from './connect.ts';
import { hashesOf } from './hashes.ts';
import { Ledger, type Change } from './ledger.ts';
import { busyReason } from './plan-row.ts';
import { reportOf, survey, type Survey } from './survey.ts';
import { mismatch, readBack } from './verify.ts';

export interface UndoOptions {
  /** The newest by default. */
  readonly runId?: number;
  /** Also where someone has changed the gate since. */
  readonly force?: boolean;
}

/** The runs that can still be undone, newest first. It asks nothing of the server. */
export function listRuns(endpoint: Pick<Endpoint, 'db' | 'profile'>): UploadRun[] {
  return new Ledger(endpoint).runs();
}

export async function undoUpload(
  endpoint: Endpoint,
  { runId, force = false }: UndoOptions = {},
  task: Task = {},
): Promise<Report> {
  const run = listRuns(endpoint).find(({ id }) => runId === undefined || id === runId);
  if (!run)
    throw new GatewrightError(
      `There is no ${runId === undefined ? 'upload' : `run ${runId}`} to undo on ${endpoint.profile.url}.`,
    );
  const server = await survey(endpoint, task);
  const items = server.ledger.changes(run.id).map((change) => {
    const listed = currentOf(server, change);
    return {
      gateId: change.gateId,
      name: change.name,
      path: null,
      serverId: listed?.ref.id ?? null,
      lane: (change.before ?? listed)?.ref.id ?? change.gateId,
      work: () => undoChange(server, run.id, change, listed, force),
    };
  });
  return reportOf(server, null, await runBatch(server, 'sending', items, task));
}

function currentOf({ remotes, remoteOf }: Survey, change: Change): RemoteGate | undefined {
  const ref = writtenRef(change);
  return (ref && remotes.find((remote) => isSameRemote(remote.ref, ref))) ?? remoteOf(change.gateId);
}

async function undoChange(
  server: Survey,
  runId: number,
  change: Change,
  listed: RemoteGate | undefined,
  force: boolean,
): Promise<Result> {
  const { client, ledger, records } = server;
  const { before, after, gateId, recordBefore } = change;
  const current = listed && (await client.read(listed));
  const present = records.get(gateId) ?? null;
  if (isAnothers(change, current)) {
    ledger.note(runId, change, present?.pending?.runId === runId ? null : present, true);
    return { outcome: 'unchanged', message: 'Someone else created it, so it stays.' };
  }
  const busy = busyReason(current);
  if (busy) return { outcome: 'skipped', message: busy };
  const objection = force ? undefined : changedSince(change, current);
  if (objection) return { outcome: 'conflict', message: objection };

  // Noted first: if this undo is killed, the next one must not take what it wrote for someone else's change.
  const hashes = hashesOf({ ...before?.design, ...current?.design });
  const begin = (ref: RemoteRef | null): void =>
    ledger.note(runId, { ...change, after: null, underWay: { ref, hashes } }, present);
  begin(current?.ref ?? null);
  if (!before) {
    if (current) await client.remove(current);
    ledger.note(runId, change, null, true);
    return { outcome: 'deleted' };
  }

  // A gate that is made again gets a tag, whether or not it had one.
  const wanted = hashesToRestore(before, after, current ? undefined : client.dialect.tagField);

  const ref = current
    ? await client.update(current, before.design, differences(wanted, hashesOf(current.design)))
    : await client.create(before.design, gateId, before.sharedFields.length > 0, begin);
  const result = await readBack(
    client,
    { ref, tag: current ? before.tag : gateId },
    before.design,
    wanted,
    !current,
  );
  if (result.wrong.length > 0) throw mismatch(result);

  // Whatever had to be made again starts inactive. Otherwise an admin's later choice stands.
  const isRemade = !current || ref.doors.some((door) => !current.ref.doors.includes(door));
  if (
    (change.activates || isRemade || after === null) &&
    result.remote.live.isActive !== before.live.isActive
  ) {
    await client.setActive(result.remote, before.live.isActive);
  }
  const record = recordBefore && { ...recordBefore, ref, ...(!current && { server: result.hashes }) };
  ledger.atomically(() => {
    ledger.note(runId, change, record, true);
    if (!isSameRemote(before.ref, ref)) ledger.repoint(gateId, before.ref, ref);
  });
  return { outcome: 'restored', serverId: ref.id };
}

/** Of a structure that other gates share, only what this run changed goes back. */
function hashesToRestore(before: RemoteGate, after: Change['after'], except: string | undefined): Hashes {
  const saved = hashesOf(before.design);
  const left = after === 'deleted' || after === null ? saved : after.hashes;
  const isOthers = (field: string): boolean =>
    before.sharedFields.includes(field) && left[field] === saved[field];
  return omit(
    saved,
    Object.keys(saved).filter((field) => isOthers(field) || field === except),
  );
}
