// The state of a server's gates, and the actions that an admin takes on them.
import { randomUUID } from 'node:crypto';
import { GatewrightError } from '../../core/base/errors.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { statusShown } from '../../core/rehearsal/status.ts';
import { remoteKey, type RemoteGate } from '../../core/servers/dialect.ts';
import {
  GATE_COMMANDS,
  type LiveAction,
  type LiveGate,
  type LiveState,
  type SyncState,
} from '../../core/servers/live.ts';
import { changesSince } from '../../core/servers/sync/compare.ts';
import type { Report } from '../../core/servers/sync/plan.ts';
import { runBatch, type Item, type Result } from './batch.ts';
import type { Endpoint, Task } from './connect.ts';
import { hashesOf, sideOf } from './hashes.ts';
import type { Change } from './ledger.ts';
import { missesDownload } from './lineage.ts';
import { prepare } from './prepare.ts';
import { reportOf, survey, type Survey } from './survey.ts';

const AIMS: Record<Exclude<LiveAction, 'delete'>, readonly [keyof LiveState, unknown]> = {
  open: ['position', 'open'],
  close: ['position', 'closed'],
  respawn: ['isDestroyed', false],
  activate: ['isActive', true],
  deactivate: ['isActive', false],
};

/** Every gate of a server. Blocks are not fetched, so only a plan notices that someone replaced those alone. */
export async function listLiveGates(endpoint: Endpoint, task: Task = {}): Promise<LiveGate[]> {
  const server = await survey(endpoint, task);
  const { library } = server;
  const owners = new Map(
    library
      .summaries()
      .reverse()
      .map(({ id }) => [server.remoteOf(id), id]),
  );
  return server.remotes.map((remote) => {
    const gateId = owners.get(remote) ?? null;
    const shown = { ...remote.live, ...remote.overrides };
    return {
      ...shown,
      key: remoteKey(remote.ref),
      serverId: remote.ref.id,
      gateId,
      name: remote.name,
      structure: remote.structure,
      world: remote.world,
      status: statusShown(shown),
      isOverridden: Object.keys(remote.overrides ?? {}).length > 0,
      sync: gateId === null ? 'server-only' : syncOf(server, library.gate(gateId), remote),
    };
  });
}

function syncOf(server: Survey, gate: Gate, remote: RemoteGate): SyncState {
  const record = server.records.get(gate.id);
  if (!record) return 'unlinked';
  if (record.pending) return 'unfinished';
  const [local, side] = [hashesOf(prepare(server, gate, {}, remote).design), sideOf(remote)];
  const { ours, theirs } = changesSince(
    server.client.dialect,
    record,
    local,
    side,
    missesDownload(server, gate),
  );
  const isChangedHere = ours.some((field) => local[field] !== side.hashes[field]);
  if (theirs.length > 0) return isChangedHere ? 'changed-both' : 'changed-there';
  return isChangedHere ? 'changed-here' : 'in-sync';
}

/** A deleted gate's copy is saved first, and the report's run can be undone. */
export async function actOnGates(
  endpoint: Endpoint,
  keys: readonly string[],
  action: LiveAction,
  task: Task = {},
): Promise<Report> {
  const server = await survey(endpoint, task);
  const { client, ledger, records } = server;
  const command = GATE_COMMANDS.find((each) => each === action);
  let runId: number | undefined;

  const act = async (remote: RemoteGate, gateId: string): Promise<Result> => {
    const record = records.get(gateId) ?? null;
    if (action === 'delete') {
      if (remote.live.isInSiege) return { outcome: 'skipped', message: 'It is in a siege.' };
      const change: Change = {
        gateId,
        name: remote.name,
        before: remote,
        recordBefore: record,
        after: null,
        underWay: { ref: null, hashes: hashesOf(remote.design) },
        activates: false,
      };
      ledger.note((runId ??= ledger.startRun()), change, record);
      await client.remove(remote);
      ledger.note(runId, { ...change, after: 'deleted' }, null);
      return { outcome: 'deleted' };
    }
    if (command) await client.command(remote, command);
    else {
      if (action === 'activate' && !remote.isWhole)
        throw new GatewrightError('It has no blocks. Upload it first.');
      await client.setActive(remote, action === 'activate');
      if (record) ledger.setRecord(gateId, { ...record, awaitsActivation: false });
    }
    const [field, aim] = AIMS[action];
    const isInVain = (remote.overrides?.[field] ?? aim) !== aim;
    return {
      outcome: 'updated',
      notes: isInVain
        ? ['Its structure overrides this, so players see no change until the override is cleared.']
        : [],
    };
  };
  const rows = await runBatch(server, 'sending', itemsFor(server, keys, act), task);
  // A command reaches the game by itself, so nothing is left to do.
  return { ...reportOf(server, runId ?? null, rows), ...(command && { notes: [] }) };
}

/** Work on the gates that some keys name. Each is read in full, and gets a new id unless it has one of ours. */
export function itemsFor(
  server: Survey,
  keys: readonly string[],
  work: (remote: RemoteGate, gateId: string) => Promise<Result> | Result,
): Item[] {
  const byKey = new Map(server.remotes.map((remote) => [remoteKey(remote.ref), remote]));
  const owners = new Map([...server.records.keys()].map((id) => [server.remoteOf(id), id]));
  return [...new Set(keys)].map((key) => {
    const listed = byKey.get(key);
    const ownTag = listed?.tag && server.remoteOf(listed.tag) === listed && listed.tag;
    const gateId = (listed && owners.get(listed)) || ownTag || randomUUID();
    return {
      gateId,
      name: listed?.name ?? key,
      path: null,
      serverId: listed?.ref.id ?? null,
      lane: listed?.ref.id ?? key,
      work: async () => {
        const remote = listed && (await server.client.read(listed));
        if (!remote) throw new GatewrightError('The server has no such gate.');
        return work(remote, gateId);
      },
    };
  });
}
