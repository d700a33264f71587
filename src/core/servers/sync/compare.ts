// Keeping a gate and a server's copy of it in step, whatever the dialect. This file tells who changed which
// field since both sides last agreed, by comparing hashes. request.ts is what the user asks of an upload,
// plan.ts what it would do and did, and dialects.ts lists the kinds of server.
import { mapValues, pick } from 'es-toolkit';
import type { Dialect, RemoteRef } from '../dialect.ts';

/** A short text for each field of a design, equal where the values are. */
export type Hashes = Readonly<Record<string, string>>;

/** The hash of a field with nothing in it. */
const BLANK = 'null';

/**
 * Both sides when they last agreed. They may differ even then: a gate made in game keeps its own anchor and
 * scan, and only what changes afterwards is sent.
 */
export interface UploadRecord {
  /** Null until the server has confirmed the gate. */
  readonly ref: RemoteRef | null;
  readonly local: Hashes;
  readonly server: Hashes;
  /** What a run set out to write and has not verified. */
  readonly pending?: { readonly runId: number; readonly hashes: Hashes };
  /** What downloads have replaced in the library. A gate file that still has it would revert the server's change. */
  readonly outdated?: Hashes;
  /** The download that `local` goes back to. Gate files name theirs in `source.download`. */
  readonly download?: string;
  /** An upload created it, and it has not been active since. */
  readonly awaitsActivation: boolean;
}

export interface ServerSide {
  readonly hashes: Hashes;
  /** Fields that belong to other gates as well. */
  readonly sharedFields: readonly string[];
  readonly isWhole: boolean;
}

export interface Changes {
  readonly ours: readonly string[];
  readonly theirs: readonly string[];
}

/** @param missesDownload The local copy is older than the latest download, so where it differs, the server counts as changed. */
export function changesSince(
  { isAppended, laterDefaults = {} }: Dialect,
  record: UploadRecord | undefined,
  local: Hashes,
  server: ServerSide,
  missesDownload: boolean = false,
): Changes {
  const isShared = (field: string): boolean => server.sharedFields.includes(field);
  // A gate that joins a structure takes it as it is.
  const fields = Object.keys(local).filter((field) => !isShared(field) || field in (record?.server ?? {}));
  const different = differences(local, server.hashes, fields);
  if (!record) {
    const isUnfinished = !server.isWhole && different.every((field) => server.hashes[field] === BLANK);
    return isUnfinished ? { ours: different, theirs: [] } : { ours: [], theirs: different };
  }

  // A value this short is its own hash.
  const defaults: Hashes = mapValues(laterDefaults, (value) => JSON.stringify(value));
  const agreed = { ...defaults, ...record.local };
  const pending = record.pending?.hashes ?? {};
  const isHalfWritten = (field: string): boolean =>
    isTraceOf(pending, field, server.hashes) || (field in pending && isAppended(field));
  const isOutdated = (field: string): boolean =>
    local[field] === record.outdated?.[field] || (missesDownload && local[field] !== agreed[field]);
  const ours = fields.filter((field) => local[field] !== agreed[field] || field in pending);
  const theirs = different.filter(
    (field) =>
      (server.hashes[field] !== (record.server[field] ?? defaults[field]) || isOutdated(field)) &&
      !isHalfWritten(field) &&
      (!isShared(field) || ours.includes(field)),
  );
  return { ours, theirs };
}

/** Whether a field is as an interrupted write of `sent` may leave it. */
export function isTraceOf(sent: Hashes, field: string, server: Hashes): boolean {
  return field in sent && [sent[field], BLANK].includes(server[field]);
}

/** The record's `outdated`, once a download has brought these. The oldest value stays, as files are older still. */
export function outdatedBy(downloaded: Hashes, record: UploadRecord | undefined): Hashes {
  const earlier = { ...record?.local, ...record?.outdated };
  return pick(earlier, differences(downloaded, earlier));
}

/** A field that the server does not keep is no difference: nothing could mend it. */
export function differences(
  local: Hashes,
  server: Hashes,
  fields: readonly string[] = Object.keys(local),
): string[] {
  return fields.filter((field) => field in server && server[field] !== local[field]);
}

/** The fields of a shape only mean something together, so when one has changed, all that differ are written. */
export function fieldsToWrite(
  changed: readonly string[],
  local: Hashes,
  server: Hashes,
  isShape: (field: string) => boolean,
): string[] {
  const isReshaped = changed.some(isShape);
  return differences(local, server).filter(
    (field) => changed.includes(field) || (isReshaped && isShape(field)),
  );
}
