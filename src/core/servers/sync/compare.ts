// Who changed which field of a gate since both sides last agreed.
import { isBlocksField, pick, type RemoteRef } from '../dialect.ts';

/** A short text for each field of a design, equal where the values are. */
export type Prints = Readonly<Record<string, string>>;

/** The print of a field with nothing in it. */
const BLANK = 'null';

/**
 * Both sides when they last agreed. They may differ even then: a gate made in game keeps its own anchor and
 * scan, and only what changes afterwards is sent.
 */
export interface UploadRecord {
  /** Null until the server has confirmed the gate. */
  readonly ref: RemoteRef | null;
  readonly local: Prints;
  readonly server: Prints;
  /** What a run set out to write and has not verified. */
  readonly pending?: { readonly runId: number; readonly prints: Prints };
  /** What downloads have replaced in the library. A gate file that still has it would take the server's change back. */
  readonly outdated?: Prints;
  /** The download that `local` goes back to. Gate files name theirs in `source.download`. */
  readonly download?: string;
  /** An upload created it, and it has not been active since. */
  readonly awaitsActivation: boolean;
}

export interface ServerSide {
  readonly prints: Prints;
  /** Fields that belong to other gates as well. */
  readonly sharedFields: readonly string[];
  readonly isWhole: boolean;
}

export interface Changes {
  readonly ours: readonly string[];
  readonly theirs: readonly string[];
}

/** @param missesDownload Such a copy cannot tell its own changes from those that the download brought. */
export function changesSince(
  record: UploadRecord | undefined,
  local: Prints,
  server: ServerSide,
  missesDownload: boolean = false,
): Changes {
  const isShared = (field: string): boolean => server.sharedFields.includes(field);
  // A gate that joins a structure takes it as it is.
  const fields = Object.keys(local).filter((field) => !isShared(field) || field in (record?.server ?? {}));
  const different = differences(local, server.prints, fields);
  if (!record) {
    const isUnfinished = !server.isWhole && different.every((field) => server.prints[field] === BLANK);
    return isUnfinished ? { ours: different, theirs: [] } : { ours: [], theirs: different };
  }

  const pending = record.pending?.prints ?? {};
  const isHalfWritten = (field: string): boolean =>
    isTraceOf(pending, field, server.prints) || (field in pending && isAppended(field));
  const isOutdated = (field: string): boolean =>
    local[field] === record.outdated?.[field] || (missesDownload && local[field] !== record.local[field]);
  const ours = fields.filter((field) => local[field] !== record.local[field] || field in pending);
  const theirs = different.filter(
    (field) =>
      (server.prints[field] !== record.server[field] || isOutdated(field)) &&
      !isHalfWritten(field) &&
      (!isShared(field) || ours.includes(field)),
  );
  return { ours, theirs };
}

/** Whether a field is as an interrupted write of `sent` may leave it. */
export function isTraceOf(sent: Prints, field: string, server: Prints): boolean {
  return field in sent && [sent[field], BLANK].includes(server[field]);
}

/** A door's blocks are not written in one transaction, so an interruption may leave any part of them. */
function isAppended(field: string): boolean {
  return isBlocksField(field) && field.startsWith('door');
}

/** The record's `outdated`, once a download has brought these. The oldest value stays, as files are older still. */
export function outdatedBy(downloaded: Prints, record: UploadRecord | undefined): Prints {
  const earlier = { ...record?.local, ...record?.outdated };
  return pick(earlier, differences(downloaded, earlier));
}

/** A field that the server does not keep is no difference: nothing could mend it. */
export function differences(
  local: Prints,
  server: Prints,
  fields: readonly string[] = Object.keys(local),
): string[] {
  return fields.filter((field) => field in server && server[field] !== local[field]);
}

/** The fields of a shape only mean something together, so one of them takes the rest along. */
export function fieldsToWrite(
  changed: readonly string[],
  local: Prints,
  server: Prints,
  isShape: (field: string) => boolean,
): string[] {
  const isReshaped = changed.some(isShape);
  return differences(local, server).filter(
    (field) => changed.includes(field) || (isReshaped && isShape(field)),
  );
}
