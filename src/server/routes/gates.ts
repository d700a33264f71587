// The routes of the gate API. This file lists, creates, changes and deletes gates.
// The others add a gate's state, features, snapshots and sieges, and the small resources that gates point to.
// route.ts has what they share.
import { z } from 'zod';
import { changesTo } from '../../core/base/schemas.ts';
import { GATE_TYPES } from '../../core/gate/gate.ts';
import { specGateSchema } from '../../core/servers/spec/entity.ts';
import { createGate, gateDto, gateDtoSchema, updateGate, type GateDto } from '../store/gate-store.ts';
import type { Tables } from '../store/tables.ts';
import { byId, idText, NO_CONTENT, type Api } from './route.ts';

const MAX_PAGE_SIZE = 1000;
const tags = ['Gates'];
const gateType = z.string().toUpperCase().pipe(z.enum(GATE_TYPES)).describe(GATE_TYPES.join(', '));
const flag = z.stringbool().transform(Number).optional();
const pageNumber = z.coerce.number().int().min(1).max(1e9).optional();

const listQuery = z.object({
  pageNumber,
  page: pageNumber.describe('The same as pageNumber'),
  pageSize: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(100),
  sortBy: z.enum(['id', 'name', 'gateType', 'healthCurrent', 'createdAt', 'updatedAt']).default('id'),
  sortDescending: flag,
  searchTerm: z.string().optional().describe('Part of the name, in any letter case'),
  domainId: idText.optional(),
  districtId: idText.optional(),
  streetId: idText.optional(),
  currentSiegeId: idText.optional(),
  gateType: gateType.optional(),
  isActive: flag,
  isOpened: flag,
  isDestroyed: flag,
  gatewrightId: z.string().optional(),
});

const pageSchema = z.object({
  items: z.array(gateDtoSchema),
  totalCount: z.int(),
  pageNumber: z.int(),
  pageSize: z.int(),
});

/** Any other filter is its column's value. */
const CONDITIONS: Record<string, string> = {
  searchTerm: 'instr(fold(Name), fold(?)) > 0',
  gatewrightId: "Gatewright ->> 'id' = ?",
};

export function gateRoutes(api: Api, tables: Tables): void {
  const { gates } = tables;
  const select = (clause: string, ...values: unknown[]): GateDto[] =>
    gates.select(clause, ...values).map((gate) => gateDto(tables, gate));
  const one = { 200: gateDtoSchema };
  const many = { 200: z.array(gateDtoSchema) };

  api.get(
    '/gates',
    { schema: { tags, summary: 'List gates', querystring: listQuery, response: { 200: pageSchema } } },
    ({ query }) => {
      const { page = 1, pageNumber = page, pageSize, sortBy, sortDescending, ...filters } = query;
      const given = Object.entries(filters).filter(([, value]) => value !== undefined);
      const where = `WHERE ${['1', ...given.map(([key]) => CONDITIONS[key] ?? `${key} = ?`)].join(' AND ')}`;
      const values = given.map(([, value]) => value);
      const order = `ORDER BY ${sortBy} ${sortBy === 'name' ? 'COLLATE NOCASE' : ''} ${sortDescending ? 'DESC' : ''}, Id`;
      return {
        items: select(`${where} ${order} LIMIT ? OFFSET ?`, ...values, pageSize, (pageNumber - 1) * pageSize),
        totalCount: gates.count(where, ...values),
        pageNumber,
        pageSize,
      };
    },
  );

  api.get(
    '/gates/domain/:id',
    { schema: { tags, summary: 'List the gates of a domain', params: byId, response: many } },
    ({ params }) => select('WHERE DomainId = ? ORDER BY Id', params.id),
  );

  api.get(
    '/gates/district/:id',
    { schema: { tags, summary: 'List the gates of a district', params: byId, response: many } },
    ({ params }) => select('WHERE DistrictId = ? ORDER BY Id', params.id),
  );

  api.get(
    '/gates/by-type/:gateType',
    { schema: { tags, summary: 'List the gates of a type', params: z.object({ gateType }), response: many } },
    ({ params }) => select('WHERE GateType = ? ORDER BY Id', params.gateType),
  );

  api.get(
    '/gates/:id',
    { schema: { tags, summary: 'Get a gate', params: byId, response: one } },
    ({ params }) => gateDto(tables, gates.get(params.id)),
  );

  api.post(
    '/gates',
    { schema: { tags, summary: 'Create a gate', body: specGateSchema, response: { 201: gateDtoSchema } } },
    ({ body }, reply) => {
      const gate = createGate(tables, body);
      reply.code(201).header('location', `/api/gates/${gate.id}`).send(gateDto(tables, gate));
    },
  );

  api.put(
    '/gates/:id',
    {
      schema: {
        tags,
        summary: 'Change the given fields',
        params: byId,
        body: changesTo(specGateSchema),
        response: one,
      },
    },
    ({ params, body }) => gateDto(tables, updateGate(tables, params.id, body)),
  );

  api.delete(
    '/gates/:id',
    { schema: { tags, summary: 'Delete a gate and its snapshots', params: byId, response: NO_CONTENT } },
    ({ params }, reply) => {
      gates.delete(params.id);
      reply.code(204).send(null);
    },
  );
}
