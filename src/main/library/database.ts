import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { migrateDatabase, type DatabaseKind } from '../../core/base/database.ts';
import { fileError, makeFolder } from '../storage/files.ts';
import { homePath } from '../storage/home.ts';

/** A gate's row repeats what lists filter by. The truth is the document of its newest revision. */
const GATE_TABLES = `
  CREATE TABLE gates (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    domain TEXT NOT NULL,
    district TEXT NOT NULL,
    world TEXT NOT NULL,
    dimension TEXT NOT NULL,
    block_count INTEGER NOT NULL,
    bounds TEXT NOT NULL,
    search_text TEXT NOT NULL,
    file_path TEXT,
    updated_at TEXT NOT NULL,
    deleted_at TEXT
  ) STRICT;
  CREATE INDEX gates_by_update ON gates (updated_at);
  CREATE TABLE revisions (
    gate_id TEXT NOT NULL REFERENCES gates (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    saved_at TEXT NOT NULL,
    note TEXT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (gate_id, number)
  ) STRICT;
`;

/** Profiles, records and changes are JSON documents. None of them holds a secret. */
const UPLOAD_TABLES = `
  CREATE TABLE servers (
    id TEXT PRIMARY KEY,
    profile TEXT NOT NULL
  ) STRICT;
  CREATE TABLE upload_records (
    server_id TEXT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    gate_id TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (server_id, gate_id)
  ) STRICT;
  CREATE TABLE upload_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id TEXT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    started_at TEXT NOT NULL
  ) STRICT;
  CREATE TABLE upload_changes (
    run_id INTEGER NOT NULL REFERENCES upload_runs (id) ON DELETE CASCADE,
    gate_id TEXT NOT NULL,
    name TEXT NOT NULL,
    change TEXT NOT NULL,
    is_undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run_id, gate_id)
  ) STRICT;
`;

const WORLD_IDS = `ALTER TABLE gates ADD COLUMN world_id TEXT NOT NULL DEFAULT ''`;

/** Records and changes had their hashes under the key `prints`. */
const HASH_KEYS = `
  UPDATE upload_records SET record = replace(record, ',"prints":{', ',"hashes":{');
  UPDATE upload_changes SET change = replace(change, ',"prints":{', ',"hashes":{');
`;

const STRUCTURES = `
  ALTER TABLE gates ADD COLUMN structure TEXT NOT NULL DEFAULT '';
  UPDATE gates SET structure = coalesce((
    SELECT document ->> '$.place.structure' FROM revisions
    WHERE gate_id = gates.id AND number = gates.revision AND json_valid(document)
  ), '');
`;

const LIBRARY: DatabaseKind = {
  label: 'library',
  applicationId: 0x47574c42, // "GWLB"
  migrations: [[GATE_TABLES, UPLOAD_TABLES].join('\n'), WORLD_IDS, HASH_KEYS, STRUCTURES],
};

export function openLibraryDatabase(path: string = homePath('library.sqlite')): Database.Database {
  try {
    makeFolder(dirname(path));
    // SQLite would not say why it cannot open it.
    accessSync(dirname(path), constants.W_OK);
    const db = new Database(path);
    migrateDatabase(db, LIBRARY);
    return db;
  } catch (error) {
    throw fileError('open the library', path, error);
  }
}
