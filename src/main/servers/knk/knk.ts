// The Knights and Kings API. client.ts reads and writes gates, commands.ts moves them, refusals.ts explains
// a no, and session.ts keeps a user logged in. Its structures and doors are described in core/servers/knk.
import { z } from 'zod';
import { GatewrightError } from '../../../core/base/errors.ts';
import { KNK } from '../../../core/servers/knk/knk.ts';
import { ANY_REPLY, pageOf, type ServerKind } from '../client.ts';
import { unlessMissing, type Http } from '../http.ts';
import { KnkClient } from './client.ts';
import { explain } from './refusals.ts';
import { logIn } from './session.ts';

export const KNK_SERVER: ServerKind = {
  dialect: KNK,
  route: '/api/GateStructures',
  tokenHeaders: (token) => ({ 'x-api-key': token }),
  logIn,
  isAt,
  explain,
  client: (http) => new KnkClient(http),
};

async function isAt(http: Http): Promise<boolean> {
  // Only generation 3 has doors, and it lists them even for a structure that does not exist.
  if (await unlessMissing(http.get(z.array(ANY_REPLY), 'GateStructures/1/doors'))) return true;

  const older = await unlessMissing(http.get(pageOf(z.looseObject({})), 'GateStructures'));
  if (!older) return false;
  const generation = older.items[0] ? ('anchorPointId' in older.items[0] ? '2' : '1') : '1 or 2';
  throw new GatewrightError(
    `${http.url} is a Knights and Kings API of generation ${generation}, in which a gate has no doors. ` +
      'Gatewright needs generation 3, from September 2026 on. Update the server.',
  );
}
