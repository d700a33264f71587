// Whether a gate on a server is still what a run left there, and nobody else's work.
import { isSameRemote, type RemoteGate, type RemoteRef } from '../../core/servers/dialect.ts';
import { differences, isTraceOf } from '../../core/servers/sync/compare.ts';
import { hashesOf } from './hashes.ts';
import type { Change } from './ledger.ts';
import { listFields } from './plan-row.ts';

/** The gate that the run wrote to. Undefined where the server never confirmed creating it. */
export function writtenRef({ before, after, underWay }: Change): RemoteRef | undefined {
  return (after !== 'deleted' && after?.ref) || underWay?.ref || before?.ref;
}

/** Blocks are sent only once a new gate is noted, so where none is, a gate with blocks is someone else's. */
export function isAnothers(change: Change, current: RemoteGate | undefined): boolean {
  return change.underWay !== undefined && !writtenRef(change) && current?.isWhole === true;
}

/** @returns What someone else has done, in a sentence. */
export function changedSince(change: Change, current: RemoteGate | undefined): string | undefined {
  const { before, after, underWay } = change;
  if (after === 'deleted') return current && 'It is on the server again.';
  if (!current) return before && (after ?? underWay?.ref) ? 'Someone has deleted it since.' : undefined;
  const ref = writtenRef(change);
  // A request whose answer was lost leaves at most a gate with no blocks.
  if (!(ref && isSameRemote(current.ref, ref)) && (after || current.isWhole))
    return "This run is not known to have made the server's gate.";

  const now = hashesOf(current.design);
  const sent = after ? {} : (underWay?.hashes ?? {});
  const left = after?.hashes ?? { ...sent, ...(before && hashesOf(before.design)) };
  const fields = differences(left, now).filter(
    (field) => !current.sharedFields.includes(field) && !isTraceOf(sent, field, now),
  );
  return fields.length > 0 ? `Someone has changed ${listFields(fields)} since.` : undefined;
}
