// What the library remembers of one server: a record for each gate, and what each run changed.
import type Database from 'better-sqlite3';
import { isSameRemote, type KnownGate, type RemoteGate, type RemoteRef } from '../../core/servers/dialect.ts';
import type { ServerProfile } from '../../core/servers/profile.ts';
import type { Hashes, UploadRecord } from '../../core/servers/sync/compare.ts';
import type { UploadRun } from '../../core/servers/sync/plan.ts';

/** Written before the first request that changes a gate, so that even a killed run can be undone. */
export interface Change {
  readonly gateId: string;
  readonly name: string;
  /** The server's copy. Null for a gate that the run created. */
  readonly before: RemoteGate | null;
  readonly recordBefore: UploadRecord | null;
  /** How the run left it. Null while that is not known. */
  readonly after: { readonly ref: RemoteRef; readonly hashes: Hashes } | 'deleted' | null;
  /** Until then: what is being written, and to which gate. The ref is null while the server may not have one. */
  readonly underWay?: { readonly ref: RemoteRef | null; readonly hashes: Hashes };
  readonly activates: boolean;
}

export class Ledger {
  readonly #db: Database.Database;
  readonly #profile: ServerProfile;

  constructor({ db, profile }: { readonly db: Database.Database; readonly profile: ServerProfile }) {
    this.#db = db;
    this.#profile = profile;
  }

  records(): Map<string, UploadRecord> {
    const rows = this.#db
      .prepare<[string], { id: string; record: string }>(
        'SELECT gate_id AS id, record FROM upload_records WHERE server_id = ?',
      )
      .all(this.#profile.id);
    return new Map(rows.map(({ id, record }) => [id, JSON.parse(record) as UploadRecord]));
  }

  setRecord(gateId: string, record: UploadRecord | null): void {
    const { id } = this.#profile;
    if (!record) {
      this.#db.prepare('DELETE FROM upload_records WHERE server_id = ? AND gate_id = ?').run(id, gateId);
      return;
    }
    this.#enrol();
    this.#db.prepare('REPLACE INTO upload_records VALUES (?, ?, ?)').run(id, gateId, JSON.stringify(record));
  }

  startRun(): number {
    this.#enrol();
    const insert = this.#db.prepare('INSERT INTO upload_runs (server_id, started_at) VALUES (?, ?)');
    return Number(insert.run(this.#profile.id, new Date().toISOString()).lastInsertRowid);
  }

  /** The runs that can still be undone, newest first. */
  runs(): UploadRun[] {
    return this.#db
      .prepare<[string], { id: number; startedAt: string; names: string }>(
        `SELECT id, started_at AS startedAt, json_group_array(name ORDER BY c.rowid) AS names
         FROM upload_runs JOIN upload_changes c ON run_id = id
         WHERE server_id = ? AND NOT is_undone GROUP BY id ORDER BY id DESC`,
      )
      .all(this.#profile.id)
      .map(({ names, ...run }) => ({ ...run, gateNames: JSON.parse(names) as string[] }));
  }

  /** Those not yet undone, newest first. */
  changes(runId: number): Change[] {
    return this.#db
      .prepare<[number], string>(
        'SELECT change FROM upload_changes WHERE run_id = ? AND NOT is_undone ORDER BY rowid DESC',
      )
      .pluck()
      .all(runId)
      .map((change) => JSON.parse(change) as Change);
  }

  /** Stores a change and the gate's record together. */
  note(runId: number, change: Change, record: UploadRecord | null, isUndone: boolean = false): void {
    this.atomically(() => {
      this.#db
        .prepare(
          `INSERT INTO upload_changes VALUES (:runId, :gateId, :name, :json, :isUndone)
           ON CONFLICT DO UPDATE SET change = :json, is_undone = :isUndone`,
        )
        .run({
          runId,
          gateId: change.gateId,
          name: change.name,
          json: JSON.stringify(change),
          isUndone: Number(isUndone),
        });
      this.setRecord(change.gateId, record);
    });
  }

  change(runId: number, gateId: string): Change | undefined {
    const change = this.#db
      .prepare<[number, string], string>(
        'SELECT change FROM upload_changes WHERE run_id = ? AND gate_id = ? AND NOT is_undone',
      )
      .pluck()
      .get(runId, gateId);
    return change === undefined ? undefined : (JSON.parse(change) as Change);
  }

  /** Takes a gate out of a run. */
  forget(runId: number, gateId: string): void {
    this.#db.prepare('DELETE FROM upload_changes WHERE run_id = ? AND gate_id = ?').run(runId, gateId);
  }

  /** Lets earlier runs follow a gate that an undo has made again. */
  repoint(gateId: string, from: RemoteRef, to: RemoteRef): void {
    const follow = (key: string, value: unknown): unknown =>
      key === 'ref' && value && isSameRemote(from, value as RemoteRef) ? to : value;
    const rows = this.#db
      .prepare<[string, string], { row: number; change: string }>(
        `SELECT c.rowid AS row, change FROM upload_changes c JOIN upload_runs ON id = run_id
         WHERE server_id = ? AND gate_id = ? AND NOT is_undone`,
      )
      .all(this.#profile.id, gateId);
    const update = this.#db.prepare('UPDATE upload_changes SET change = ? WHERE rowid = ?');
    for (const { row, change } of rows) update.run(JSON.stringify(JSON.parse(change, follow)), row);
  }

  atomically<T>(work: () => T): T {
    return this.#db.transaction(work).immediate();
  }

  /**
   * For writes that the next run can work out again from the server. They survive a kill,
   * but do not wait for the disk, which would cost more than sending the gate.
   */
  withoutWaiting<T>(work: () => T): T {
    this.#db.pragma('synchronous = NORMAL');
    try {
      return this.atomically(work);
    } finally {
      this.#db.pragma('synchronous = FULL');
    }
  }

  #enrol(): void {
    this.#db
      .prepare('INSERT OR IGNORE INTO servers VALUES (?, ?)')
      .run(this.#profile.id, JSON.stringify(this.#profile));
  }
}

export function knownGates(records: ReadonlyMap<string, UploadRecord>): KnownGate[] {
  return [...records].flatMap(([tag, { ref }]) => (ref ? [{ ref, tag }] : []));
}
