// Brings the files that users keep up to the newest version of their format.
import { GatewrightError } from './errors.ts';

export type StoredDocument = Readonly<Record<string, unknown>>;

/** Takes a document one version forward. A released migration never changes. */
export type Migration = (document: StoredDocument) => StoredDocument;

/** Brings a stored document up to the newest version, which is one more than the number of migrations. */
export function migrate(
  document: StoredDocument,
  migrations: readonly Migration[],
  label: string,
): StoredDocument {
  const { version } = document;
  const newest = migrations.length + 1;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new GatewrightError(`${label} is damaged. version: Must be a whole number from 1 up`);
  }
  if (version > newest) {
    throw new GatewrightError(
      `${label} was saved by a newer Gatewright: it has format version ${version}, and this one reads up to ${newest}. Update Gatewright to open it.`,
    );
  }
  return migrations
    .slice(version - 1)
    .reduce((older, step, done) => ({ ...step(older), version: version + done + 1 }), document);
}
