import { GatewrightError } from '../../core/base/errors.ts';
import type { Design, KnownGate, RemoteGate } from '../../core/servers/dialect.ts';
import { differences, type Hashes } from '../../core/servers/sync/compare.ts';
import type { Client } from '../servers/client.ts';
import { hashesOf } from './hashes.ts';
import { listFields } from './plan-row.ts';

export interface ReadBack {
  readonly remote: RemoteGate;
  readonly hashes: Hashes;
  /** The written fields that the server holds otherwise. */
  readonly wrong: readonly string[];
}

/**
 * Reads a gate back and compares it with what was written. What differs is written once more: a request that
 * timed out may have landed late, and some servers take certain fields only in an update.
 * @param isNew A new gate writes nothing to a structure that it shares.
 */
export async function readBack(
  client: Client,
  known: KnownGate,
  design: Design,
  written: Hashes,
  isNew: boolean,
): Promise<ReadBack> {
  const compare = async (gate: KnownGate): Promise<ReadBack> => {
    const remote = await client.read(gate);
    if (!remote) throw new GatewrightError('The server accepted it, but does not have it.');
    const hashes = hashesOf(remote.design);
    const wrong = differences(written, hashes).filter(
      (field) => !(isNew && remote.sharedFields.includes(field)),
    );
    return { remote, hashes, wrong };
  };
  const first = await compare(known);
  if (first.wrong.length === 0) return first;
  return compare({ ...known, ref: await client.update(first.remote, design, first.wrong) });
}

export function mismatch({ wrong }: ReadBack): GatewrightError {
  return new GatewrightError(`Read back, the server's copy differs in ${listFields(wrong)}.`);
}
