// Brings a server's gates into the library.
import { pick } from 'es-toolkit';
import { equals } from '../../core/blocks/position.ts';
import { originOf, type Gate } from '../../core/gate/gate.ts';
import { timelineOf } from '../../core/gate/timeline.ts';
import { remoteKey, type RemoteGate } from '../../core/servers/dialect.ts';
import { changesSince, differences, fieldsToWrite, outdatedBy } from '../../core/servers/sync/compare.ts';
import type { Report } from '../../core/servers/sync/plan.ts';
import { runBatch, type Result } from './batch.ts';
import type { Endpoint, Task } from './connect.ts';
import { hashesOf, sideOf, versionOf } from './hashes.ts';
import { hasFile, withDownload } from './lineage.ts';
import { itemsFor } from './live.ts';
import { prepare } from './prepare.ts';
import { reportOf, survey, type Survey } from './survey.ts';

export interface DownloadOptions {
  /** The keys of live gates. Without them, every gate. */
  readonly keys?: readonly string[];
  /** Also over changes that have not been uploaded. They stay in the gate's earlier revisions. */
  readonly force?: boolean;
}

export async function downloadGates(
  endpoint: Endpoint,
  { keys, force = false }: DownloadOptions = {},
  task: Task = {},
): Promise<Report> {
  const server = await survey(endpoint, task);
  const { library } = server;
  const inLibrary = new Set(library.summaries().map(({ id }) => id));

  const download = (remote: RemoteGate, gateId: string): Result => {
    const own = inLibrary.has(gateId) ? library.gate(gateId) : undefined;
    const record = server.records.get(gateId);
    const standing = own && compare(server, own, remote);
    if (standing === 'same') return { outcome: 'unchanged', download: record?.download };
    if (standing === 'ahead' && !force) {
      return { outcome: 'conflict', message: "The library's gate has changes that are not on the server." };
    }
    const fetched = server.client.dialect.gateOf(remote.design, gateId, server.places);
    const hashes = hashesOf(remote.design);
    // If the server has changed, a new mark makes older copies of the gate count as outdated.
    const isNews = !record?.ref || differences(record.server, hashes).length > 0;
    const mark = isNews ? versionOf({ ...sideOf(remote), sharedFields: [] }) : record.download;
    const whole = own ? withWhatServersLack(fetched.gate, own) : fetched.gate;
    const gate = withDownload(whole, hasFile(server, whole) ? mark : undefined);
    server.ledger.atomically(() => {
      library.save(gate, { note: `Downloaded from ${server.profile.name}` });
      const local = hashesOf(prepare(server, gate, {}, remote).design);
      server.ledger.setRecord(gateId, {
        ref: remote.ref,
        local,
        server: hashes,
        download: mark,
        outdated: outdatedBy(local, record),
        awaitsActivation: !remote.live.isActive && (record?.awaitsActivation ?? false),
      });
    });
    return { outcome: 'downloaded', notes: fetched.notes, download: mark };
  };
  const wanted = keys ?? server.remotes.map(({ ref }) => remoteKey(ref));
  return reportOf(
    server,
    null,
    await runBatch(server, 'downloading', itemsFor(server, wanted, download), task),
  );
}

function compare(server: Survey, gate: Gate, remote: RemoteGate): 'same' | 'ahead' | 'behind' {
  const record = server.records.get(gate.id);
  const [local, side] = [hashesOf(prepare(server, gate, {}, remote).design), sideOf(remote)];
  const { dialect } = server.client;
  const { ours, theirs } = changesSince(dialect, record, local, side);
  if (fieldsToWrite(record ? ours : [...ours, ...theirs], local, side.hashes, dialect.isShape).length > 0)
    return 'ahead';
  const isSharedChanged = remote.sharedFields.some(
    (field) => record && field in local && record.server[field] !== side.hashes[field],
  );
  return theirs.length > 0 || isSharedChanged ? 'behind' : 'same';
}

/**
 * No server holds the surroundings, so they come from our own copy, provided that its coordinates are the same.
 * So does the timeline, where the server has none.
 */
export function withWhatServersLack(gate: Gate, own: Gate): Gate {
  if (!equals(originOf(gate), originOf(own))) return gate;
  const timeline = timelineOf(gate) ?? timelineOf(own);
  return {
    ...gate,
    ...pick(own, ['source', 'surroundings', 'worldEdits', 'acceptedFindings', 'target']),
    ...timeline?.gate,
    timing: { ...gate.timing, ...timeline?.timing },
  };
}
