import { omit } from 'es-toolkit';
import {
  namedSchema,
  serverSiegeSchema,
  siegeGateSchema,
  userSchema,
} from '../../../core/servers/community.ts';
import { ANY_REPLY, type CommunityClient } from '../client.ts';
import type { Http } from '../http.ts';
import { ensureNamed, listAll } from './resources.ts';

export function communityClient(http: Http, listGates: () => Promise<unknown[]>): CommunityClient {
  const put = (path: string, body: object): Promise<unknown> => http.send(ANY_REPLY, 'PUT', path, body);
  return {
    people: async () => ({
      clans: await listAll(http, namedSchema, 'clans'),
      users: await listAll(http, userSchema, 'users'),
    }),
    sieges: async () => ({
      sieges: await listAll(http, serverSiegeSchema, 'sieges'),
      gates: (await listGates())
        .flatMap((gate) => siegeGateSchema.safeParse(gate).data ?? [])
        .sort((a, b) => a.siegeOrder - b.siegeOrder || a.id - b.id),
    }),
    async changeSiege(change) {
      if (change.do === 'create') await ensureNamed(http, 'sieges', change.name);
      else if (change.do === 'phase') await put(`sieges/${change.siegeId}`, { state: change.state });
      else if (change.do === 'order')
        await put(`sieges/${change.siegeId}/gates`, { gateIds: change.gateIds });
      else await put(`gates/${change.gateId}/siege`, omit(change, ['do', 'gateId']));
    },
  };
}
