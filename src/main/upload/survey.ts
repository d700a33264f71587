// A server's gates and places beside the library's records: what every operation starts from.
import { isSameRemote, type RemoteGate } from '../../core/dialects/dialect.ts';
import type { UploadRecord } from '../../core/upload/compare.ts';
import type { Places } from '../../core/upload/places.ts';
import type { Report, ReportRow } from '../../core/upload/plan.ts';
import type { ServerProfile } from '../../core/upload/profile.ts';
import { Library } from '../library/library.ts';
import type { Client } from './client.ts';
import { connect, type Target, type Task } from './connect.ts';
import { knownGates, Ledger } from './ledger.ts';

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

export async function survey(target: Target, task: Task): Promise<Survey> {
  const client = await connect(target, task);
  const ledger = new Ledger(target);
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
    profile: target.profile,
    client,
    ledger,
    library: new Library(target.db),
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
  return { url: profile.url, dialect: client.dialect.name, runId, rows };
}
