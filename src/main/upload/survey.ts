// A server's gates and places beside the library's records: what every operation starts from.
import { isSameRemote, type RemoteGate } from '../../core/servers/dialect.ts';
import type { Places } from '../../core/servers/places.ts';
import type { ServerProfile } from '../../core/servers/profile.ts';
import type { UploadRecord } from '../../core/servers/sync/compare.ts';
import type { Outcome, Report, ReportRow } from '../../core/servers/sync/plan.ts';
import { Library } from '../library/library.ts';
import type { Client } from '../servers/client.ts';
import { connect, type Endpoint, type Task } from './connect.ts';
import { knownGates, Ledger } from './ledger.ts';

const WRITTEN: readonly Outcome[] = ['created', 'updated', 'restored', 'deleted'];

export interface Survey {
  readonly profile: ServerProfile;
  readonly client: Client;
  readonly ledger: Ledger;
  readonly library: Library;
  readonly places: Places;
  readonly records: ReadonlyMap<string, UploadRecord>;
  readonly remotes: readonly RemoteGate[];
  /** The server's gate for one of our ids: the one that bears it, or the one that its record points to. */
  readonly remoteOf: (gateId: string) => RemoteGate | undefined;
}

export async function survey(endpoint: Endpoint, task: Task): Promise<Survey> {
  const client = await connect(endpoint, task);
  const ledger = new Ledger(endpoint);
  const records = ledger.records();
  const places = await client.places();
  const remotes = await client.list(knownGates(records));
  const byTag = Map.groupBy(remotes, ({ tag }) => tag);
  const byId = Map.groupBy(remotes, ({ ref }) => ref.id);
  const remoteOf = (gateId: string): RemoteGate | undefined => {
    const ref = records.get(gateId)?.ref;
    const recorded = ref ? byId.get(ref.id)?.find((remote) => isSameRemote(remote.ref, ref)) : undefined;
    const tagged = byTag.get(gateId) ?? [];
    return recorded ?? tagged.find(({ isWhole }) => isWhole) ?? tagged[0];
  };
  return {
    profile: endpoint.profile,
    client,
    ledger,
    library: new Library(endpoint.db),
    places,
    records,
    remotes,
    remoteOf,
  };
}

export function reportOf(
  { profile, client }: Survey,
  runId: number | null,
  rows: readonly ReportRow[],
): Report {
  const { name, advice } = client.dialect;
  const notes = advice && rows.some(({ outcome }) => WRITTEN.includes(outcome)) ? [advice] : [];
  return { url: profile.url, dialect: name, runId, notes, rows };
}
