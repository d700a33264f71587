import { GatewrightError, messageOf } from './errors.ts';

/** The part of a SQLite connection that migrating needs, so that the library and the server share this. */
export interface SqlConnection {
  readonly name: string;
  exec(sql: string): unknown;
  pragma(source: string, options?: { simple: boolean }): unknown;
  prepare(sql: string): { get(): unknown };
  transaction(work: () => void): { immediate(): void };
  close(): unknown;
}

export interface DatabaseKind {
  /** "library", for messages. */
  readonly label: string;
  /** Stored in the file's header, so that one kind is never taken for another. */
  readonly applicationId: number;
  /** The SQL that makes version 1, then version 2, and so on. A released entry never changes. */
  readonly migrations: readonly string[];
}

/** Brings a database up to date. One that is newer, damaged or foreign is closed untouched. */
export function migrateDatabase(db: SqlConnection, kind: DatabaseKind): void {
  try {
    const isCurrent = storedVersion(db, kind) === kind.migrations.length;
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    if (isCurrent) return;
    db.transaction(() => {
      // Asked again under the lock: another process may have migrated it meanwhile.
      for (const sql of kind.migrations.slice(storedVersion(db, kind))) db.exec(sql);
      db.pragma(`application_id = ${kind.applicationId}`);
      db.pragma(`user_version = ${kind.migrations.length}`);
    }).immediate();
  } catch (error) {
    db.close();
    const cause =
      error instanceof GatewrightError ? error.message : `It is damaged or unreadable (${messageOf(error)}).`;
    throw new GatewrightError(`Cannot open the ${kind.label} ${db.name}. ${cause} It was left as it is.`);
  }
}

function storedVersion(db: SqlConnection, { applicationId, migrations }: DatabaseKind): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  const isBlank = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isBlank && db.pragma('application_id', { simple: true }) !== applicationId) {
    throw new GatewrightError('It is a database of another kind.');
  }
  if (version > migrations.length) {
    throw new GatewrightError(
      `A newer Gatewright wrote it (version ${version}; this one reads up to ${migrations.length}).`,
    );
  }
  return version;
}
