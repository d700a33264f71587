// Server profiles, in the library's database.
import { randomUUID } from 'node:crypto';
import type Database from 'better-sqlite3';
import { describeIssues, GatewrightError } from '../../core/base/errors.ts';
import {
  BUILT_IN_ID,
  serverProfileSchema,
  type ServerProfile,
  type ServerProfileDraft,
} from '../../core/servers/profile.ts';
import { SPEC } from '../../core/servers/spec/spec.ts';

export function listProfiles(db: Database.Database): ServerProfile[] {
  const documents = db.prepare<[], string>('SELECT profile FROM servers ORDER BY rowid').pluck().all();
  return documents.map((document) => validProfile(JSON.parse(document)));
}

export function findProfile(db: Database.Database, id: string): ServerProfile | undefined {
  return listProfiles(db).find((profile) => profile.id === id);
}

export function saveProfile(db: Database.Database, draft: ServerProfileDraft): ServerProfile {
  const profile = validProfile(draft);
  db.prepare('INSERT INTO servers VALUES (:id, :json) ON CONFLICT (id) DO UPDATE SET profile = :json').run({
    id: profile.id,
    json: JSON.stringify(profile),
  });
  return profile;
}

/** Its records and saved copies go with it. Nothing on the server changes. */
export function deleteProfile(db: Database.Database, id: string): void {
  db.prepare('DELETE FROM servers WHERE id = ?').run(id);
}

/** The profile that has this address, or a new one that is not saved yet. */
export function profileAt(db: Database.Database, url: string): ServerProfile {
  const fresh = validProfile({ id: randomUUID(), name: url.slice(0, 200), url });
  return (
    listProfiles(db).find((profile) => profile.url === fresh.url) ?? {
      ...fresh,
      name: new URL(fresh.url).host,
    }
  );
}

/** The window's own server keeps its records, though its port may change with each start. */
export function builtInProfile(db: Database.Database, url: string): ServerProfile {
  const stored = findProfile(db, BUILT_IN_ID);
  if (stored?.url === url) return stored;
  return saveProfile(db, { id: BUILT_IN_ID, name: 'Built-in server', ...stored, url, dialect: SPEC.name });
}

function validProfile(draft: unknown): ServerProfile {
  const { data, error } = serverProfileSchema.safeParse(draft);
  if (error) throw new GatewrightError(`The server profile is not valid. ${describeIssues(error)}`);
  return data;
}
