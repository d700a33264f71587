// A server as the user describes it. Its secrets are kept apart, so a profile is safe to store and show.
import { z } from 'zod';
import { GAME_VERSIONS } from '../blocks/registry.ts';
import { OVERWORLD } from '../blocks/source-info.ts';
import { isSameWorld } from '../blocks/world-identity.ts';
import type { GateSource } from '../gate/gate.ts';
import { DIALECT_NAMES } from './dialect.ts';

/** Takes an address as people paste it, and gives the part before `/api`. */
export const serverUrlSchema = z
  .string()
  .trim()
  .transform((text) => (text.includes('://') ? text : `http://${text}`))
  .pipe(z.url({ protocol: /^https?$/, error: 'Must be an address such as http://localhost:5780' }))
  .refine((url) => !/^[^/]+\/\/[^/]*@/.test(url), 'Must not hold a user name or password')
  .transform((url) =>
    url
      .replace(/[?#].*$/, '')
      .replace(/^[^/]+\/\/[^/]+/, (origin) => origin.toLowerCase())
      .replace(/(?<!\/)(\/api(\/(gates|GateStructures))?)?\/*$/i, ''),
  );

/** The profile of the server that the window runs itself. */
export const BUILT_IN_ID = 'built-in';

export const worldNameSchema = z.string().trim().min(1).max(64);

const worldMappingSchema = z.object({
  /** The name of the save or schematic. */
  world: z.string(),
  worldId: z.string().optional(),
  dimension: z.string(),
  serverWorld: worldNameSchema,
});

export const serverProfileSchema = z.object({
  /** Upload records belong to this, so they outlive a change of address. */
  id: z.string().min(1).max(64),
  name: z.string().trim().min(1).max(200),
  url: serverUrlSchema,
  /** The API that was last found there, which decides the playback of new gates. */
  dialect: z.enum(DIALECT_NAMES).nullable().default(null),
  /** An email address or Minecraft name, on servers that have accounts. */
  login: z.string().trim().default(''),
  /** Blocks are spelled as this release does. Null sends them as captured. A `knk` server has its own. */
  gameVersion: z
    .string()
    .refine((name) => dataVersionOf(name) !== undefined, 'Must be a release such as 1.21.4')
    .nullable()
    .default(null),
  worlds: z.array(worldMappingSchema).default([]),
  concurrency: z.int().min(1).max(32).default(4),
  timeoutSeconds: z.number().positive().max(3600).default(30),
});

const OWN_HEADER = /^(host|accept|connection|keep-alive|upgrade|expect|transfer-encoding|content-.+)$/i;

/** Why these cannot be sent. It goes by position, since a slip may put a secret where the name belongs. */
export function headersProblem(headers: readonly (readonly [string, string])[]): string | undefined {
  for (const [index, [name, value]] of headers.entries()) {
    const which = `request header ${index + 1}`;
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name))
      return `The name of ${which} must be one word, such as CF-Access-Client-Id.`;
    if (OWN_HEADER.test(name)) return `Gatewright sets the header ${name} itself.`;
    if (!/^[ -~]+$/.test(value)) return `Give ${which} a value, in printable ASCII on one line.`;
    if (headers.slice(0, index).some(([other]) => other.toLowerCase() === name.toLowerCase()))
      return `The name of ${which} is given twice.`;
  }
  return undefined;
}

export const serverSecretSchema = z.object({
  /** A bearer token, or the API key of a `knk` server. */
  token: z
    .string()
    .trim()
    .regex(/^[ -~]*$/, 'Must be printable ASCII')
    .optional(),
  password: z.string().optional(),
  /** Sent with every request, for a server behind an access proxy. */
  headers: z.record(z.string(), z.string()).optional(),
});

export type ServerProfile = z.infer<typeof serverProfileSchema>;
export type ServerProfileDraft = z.input<typeof serverProfileSchema>;
export type ServerSecret = z.infer<typeof serverSecretSchema>;
export type WorldMapping = z.infer<typeof worldMappingSchema>;

export function dataVersionOf(gameVersion: string | null): number | undefined {
  return GAME_VERSIONS.find(({ name }) => name === gameVersion)?.dataVersion;
}

export function serverWorldOf(
  { worlds }: Pick<ServerProfile, 'worlds'>,
  source: GateSource,
): string | undefined {
  return worlds.findLast((each) => isSameWorld(each, source))?.serverWorld;
}

export function withWorlds(profile: ServerProfile, added: readonly WorldMapping[]): ServerProfile {
  const all = [...profile.worlds, ...added];
  const worlds = all.filter(
    (mapping, index) => all.findLastIndex((each) => isSameWorld(each, mapping)) === index,
  );
  return { ...profile, worlds };
}

/** As Paper names the folders of a world's dimensions. Only ever offered: the user confirms it. */
export function suggestServerWorld({ world, dimension }: GateSource): string {
  const suffix =
    dimension === OVERWORLD ? '' : `_${dimension.replace(/^.*:/, '').replace('the_nether', 'nether')}`;
  return (world || 'world') + suffix;
}
