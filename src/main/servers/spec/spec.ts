// The API of the gate specifications, which the built-in server speaks. client.ts makes its requests, and
// references.ts finds the ids by which it names blocks.
import { SPEC } from '../../../core/servers/spec/spec.ts';
import { ANY_REPLY, pageOf, type ServerKind } from '../client.ts';
import { unlessMissing } from '../http.ts';
import { SpecClient } from './client.ts';

export const SPEC_SERVER: ServerKind = {
  dialect: SPEC,
  route: '/api/gates',
  tokenHeaders: (token) => ({ authorization: `Bearer ${token}` }),
  isAt: async (http) => (await unlessMissing(http.get(pageOf(ANY_REPLY), 'gates?pageSize=1'))) !== undefined,
  client: (http) => new SpecClient(http),
};
