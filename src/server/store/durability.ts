import { open, realpath } from 'node:fs/promises';
import type Database from 'better-sqlite3';
import type { FastifyInstance } from 'fastify';

/**
 * Holds back the reply to a write until the write is on disk. SQLite would wait for that inside each commit,
 * which stalls every other request, and the window when the server runs in its process.
 */
export async function flushBeforeReplying(app: FastifyInstance, db: Database.Database): Promise<void> {
  // A commit is whole once the write-ahead log is flushed. The log exists from the first read on.
  if (db.pragma('journal_mode', { simple: true }) !== 'wal') return;
  db.pragma('user_version');
  const log = await open(`${await realpath(db.name)}-wal`, 'r+');
  db.pragma('synchronous = NORMAL');
  app.addHook('onSend', async ({ method }, { statusCode }) => {
    if (method !== 'GET' && statusCode < 300) await log.datasync();
  });
  app.addHook('onClose', () => log.close());
}
