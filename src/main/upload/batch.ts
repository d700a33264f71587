// Works through many gates, so that one that fails does not stop the rest.
import pLimit from 'p-limit';
import { messageOf } from '../../core/base/errors.ts';
import type { ReportRow, UploadProgress } from '../../core/servers/sync/plan.ts';
import { ServerError } from '../servers/server-error.ts';
import type { Task } from './connect.ts';
import type { Survey } from './survey.ts';

/** After this many gates in a row that got no reply, the server counts as down. */
const SILENT_GATES = 3;

export type Result = Pick<ReportRow, 'outcome'> & Partial<ReportRow>;

export interface Item extends Pick<ReportRow, 'gateId' | 'name' | 'path' | 'serverId'> {
  /** Items of one lane run in order, one at a time. */
  readonly lane: string | number;
  readonly work: () => Promise<Result> | Result;
}

/** Cancelling lets the gates under way finish, and reports the others as cancelled. */
export async function runBatch(
  { profile, client }: Survey,
  phase: UploadProgress['phase'],
  items: readonly Item[],
  { signal, onProgress }: Task,
): Promise<ReportRow[]> {
  client.http.letRequestsFinish();
  const rows = new Map<Item, ReportRow>();
  let silent: ServerError[] = [];

  const attempt = async ({ work }: Item): Promise<Result> => {
    if (signal?.aborted) return { outcome: 'cancelled' };
    if (silent.length >= SILENT_GATES)
      return { outcome: 'failed', message: `Not tried. ${silent[0]!.message}` };
    try {
      const result = await work();
      silent = [];
      return result;
    } catch (error) {
      if (signal?.aborted)
        return { outcome: 'cancelled', message: 'It may be half written. Run this again to finish it.' };
      if (error instanceof ServerError && error.status === undefined) silent.push(error);
      return { outcome: 'failed', message: messageOf(error) };
    }
  };

  await pLimit(profile.concurrency).map(Map.groupBy(items, ({ lane }) => lane).values(), async (lane) => {
    for (const item of lane) {
      const { gateId, name, path, serverId } = item;
      const row = { gateId, name, path, serverId, message: '', notes: [], ...(await attempt(item)) };
      rows.set(item, row);
      onProgress?.({ phase, done: rows.size, total: items.length, row });
    }
  });
  return items.map((item) => rows.get(item)!);
}
