// The small resources that gates point to, such as districts and clans.
import type { z } from 'zod';
import { foldName } from '../../../core/base/text.ts';
import { namedSchema } from '../../../core/servers/community.ts';
import { allPages, pageOf } from '../client.ts';
import { unlessMissing, type Http } from '../http.ts';

/** The specification has no routes for them, so a server may list none. */
export async function listAll<T extends { id: number }>(
  http: Http,
  schema: z.ZodType<T>,
  path: string,
): Promise<T[]> {
  return (
    (await unlessMissing(allPages((page) => http.get(pageOf(schema), `${path}?pageNumber=${page}`)))) ?? []
  );
}

/** Names are not unique there, so each attempt looks first: a lost reply or a colleague may have made it. */
export function ensureNamed(http: Http, path: string, name: string, fields: object = {}): Promise<number> {
  return http.retrying(async () => {
    const found = (await listAll(http, namedSchema, path)).find(
      (each) => foldName(each.name) === foldName(name),
    );
    return (found ?? (await http.once(namedSchema, 'POST', path, { name, ...fields }))).id;
  });
}
