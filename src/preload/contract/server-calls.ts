import { z } from 'zod';
import { siegeChangeSchema, type Community, type Sieges } from '../../core/servers/community.ts';
import type { DialectName } from '../../core/servers/dialect.ts';
import type { Places } from '../../core/servers/places.ts';
import { serverProfileSchema, serverSecretSchema, type ServerProfile } from '../../core/servers/profile.ts';
import { nothing, takes } from './call.ts';

export interface ListedServer extends ServerProfile {
  /** A secret goes to the main process, and never comes back. */
  readonly hasSecret: boolean;
  readonly hasHeaders: boolean;
}

export interface Inspection {
  readonly dialect: DialectName;
  readonly places: Places;
}

/** With no secret or no headers, the stored ones stand, unless the address is now another host's. */
const draftSchema = z.object({
  profile: serverProfileSchema,
  secret: serverSecretSchema.omit({ headers: true }).optional(),
  headers: serverSecretSchema.shape.headers,
});

export const SERVER_CALLS = {
  servers: takes(nothing).gives<ListedServer[]>(),
  saveServer: takes(draftSchema).gives<void>(),
  testServer: takes(draftSchema).gives<Inspection>(),
  removeServer: takes(z.string()).gives<void>(),
  /** These three take the id of a server whose dialect `hasCommunity`. */
  community: takes(z.string()).gives<Community>(),
  sieges: takes(z.string()).gives<Sieges>(),
  changeSiege: takes(z.object({ serverId: z.string(), change: siegeChangeSchema })).gives<void>(),
  /** Whether secrets outlast this run. */
  hasKeyring: takes(nothing).gives<boolean>(),
  /** Makes its profile too. It does nothing if the server is running. */
  startBuiltInServer: takes(nothing).gives<void>(),
};
