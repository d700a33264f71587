// The small resources that gates point to. They all have the same five routes.
import { z } from 'zod';
import { changesTo } from '../../core/base/schemas.ts';
import { idSchema } from '../../core/servers/spec/entity.ts';
import type { Table } from '../store/table.ts';
import type { Tables } from '../store/tables.ts';
import { byId, NO_CONTENT, type Api } from './route.ts';

interface Resource {
  readonly table: Table<z.ZodObject>;
  /** The column that a search reads. */
  readonly label: string;
  /** Creating a row that has the same values in these columns gives the one that exists. */
  readonly identity?: readonly string[];
  /** Another path under the resource that creates a row. */
  readonly alias?: string;
}

const searchQuery = z.object({
  searchTerm: z.string().default('').describe('Part of the name in any letter case, or an id'),
});

export function resourceRoutes(api: Api, tables: Tables): void {
  const resources: Record<string, Resource> = {
    domains: { table: tables.domains, label: 'name' },
    districts: { table: tables.districts, label: 'name' },
    streets: { table: tables.streets, label: 'name' },
    clans: { table: tables.clans, label: 'name' },
    users: { table: tables.users, label: 'username' },
    'npc-templates': { table: tables.npcTemplates, label: 'name' },
    sieges: { table: tables.sieges, label: 'name' },
    MinecraftBlockRefs: {
      table: tables.blockRefs,
      label: 'namespaceKey',
      identity: ['namespaceKey', 'blockStateString'],
    },
    MinecraftMaterialRefs: {
      table: tables.materialRefs,
      label: 'namespaceKey',
      identity: ['namespaceKey'],
      alias: 'get-or-create',
    },
  };
  for (const [path, resource] of Object.entries(resources)) register(api, path, resource);
}

function register(api: Api, path: string, { table, label, identity, alias }: Resource): void {
  const { noun, schema } = table.kind;
  const tags = [path];
  const row = z.object({ id: idSchema, ...schema.shape });
  const one = { tags, params: byId, response: { 200: row } };

  api.get(
    `/${path}`,
    { schema: { tags, summary: `List ${noun}s`, querystring: searchQuery, response: { 200: z.array(row) } } },
    ({ query: { searchTerm } }) =>
      table.select(
        `WHERE instr(fold(${label}), fold(:searchTerm)) > 0 OR CAST(Id AS TEXT) = :searchTerm ORDER BY Id`,
        { searchTerm },
      ),
  );

  api.get(`/${path}/:id`, { schema: { ...one, summary: `Get one ${noun}` } }, ({ params }) =>
    table.get(params.id),
  );

  // An id may be given, so that users and clans keep the ones that they have in the game.
  const body = z.preprocess(withoutNulls, schema.extend({ id: idSchema.optional() }));
  for (const url of alias ? [`/${path}`, `/${path}/${alias}`] : [`/${path}`]) {
    api.post(
      url,
      { schema: { tags, summary: `Create one ${noun}`, body, response: { 200: row, 201: row } } },
      (request, reply) => {
        const values = request.body;
        const where = identity?.map((key) => `${key} = ?`).join(' AND ');
        const [existing] = identity
          ? table.select(`WHERE ${where}`, ...identity.map((key) => values[key]))
          : [];
        reply.code(existing ? 200 : 201).send(existing ?? table.insert(values));
      },
    );
  }

  api.put(
    `/${path}/:id`,
    { schema: { ...one, summary: 'Change the given fields', body: changesTo(schema) } },
    (request) => table.update(request.params.id, request.body),
  );

  api.delete(
    `/${path}/:id`,
    { schema: { tags, summary: `Delete one ${noun}`, params: byId, response: NO_CONTENT } },
    ({ params }, reply) => {
      table.delete(params.id);
      reply.code(204).send(null);
    },
  );
}

/** .NET clients write null for what they leave unset, such as the state of a block that has none. */
function withoutNulls(body: unknown): unknown {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return body;
  return Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null));
}
