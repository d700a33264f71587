import type Database from 'better-sqlite3';
import { openLibraryDatabase } from '../../library/database.ts';
import { Library } from '../../library/library.ts';

let db: Database.Database | undefined;

/** Opened at first use, so that a damaged library stops only the calls that need it. */
export function libraryDatabase(): Database.Database {
  return (db ??= openLibraryDatabase());
}

export function library(): Library {
  return new Library(libraryDatabase());
}
