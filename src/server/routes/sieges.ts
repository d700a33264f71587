import { z } from 'zod';
import { idSchema } from '../../core/servers/spec/entity.ts';
import { ApiError } from '../store/errors.ts';
import { gateDto, gateDtoSchema, updateGate, type GateDto } from '../store/gate-store.ts';
import type { Tables } from '../store/tables.ts';
import { byId, NO_CONTENT, type Api } from './route.ts';

const linkSchema = z.object({
  currentSiegeId: idSchema.nullable(),
  isSiegeObjective: z.boolean().optional(),
  animateDuringSiege: z.boolean().optional(),
  isOverridable: z.boolean().optional(),
});

export function siegeRoutes(api: Api, tables: Tables): void {
  const common = { tags: ['Sieges'], params: byId };
  const listed = { 200: z.array(gateDtoSchema) };
  const gatesOf = (siegeId: number): GateDto[] =>
    tables.gates
      .select('WHERE CurrentSiegeId = ? ORDER BY SiegeOrder, Id', tables.sieges.get(siegeId).id)
      .map((gate) => gateDto(tables, gate));

  api.put(
    '/gates/:id/siege',
    {
      schema: {
        ...common,
        summary: 'Link a gate to a siege',
        body: linkSchema,
        response: { 200: gateDtoSchema },
      },
    },
    ({ params, body }) => gateDto(tables, updateGate(tables, params.id, body)),
  );

  api.delete(
    '/gates/:id/siege',
    { schema: { ...common, summary: 'Unlink a gate from its siege', response: NO_CONTENT } },
    ({ params }, reply) => {
      updateGate(tables, params.id, { currentSiegeId: null });
      reply.code(204).send(null);
    },
  );

  api.get(
    '/sieges/:id/gates',
    { schema: { ...common, summary: 'List the gates of a siege, in its order', response: listed } },
    ({ params }) => gatesOf(params.id),
  );

  api.put(
    '/sieges/:id/gates',
    {
      schema: {
        ...common,
        summary: 'Reorder the gates of a siege',
        body: z.object({ gateIds: z.array(idSchema) }),
        response: listed,
      },
    },
    ({ params, body: { gateIds } }) => {
      const linked = gatesOf(params.id).map(({ id }) => id);
      if (gateIds.length !== linked.length || !linked.every((id) => gateIds.includes(id))) {
        throw new ApiError(400, `Must list each gate of the siege once: ${linked.join(', ')}.`, 'gateIds');
      }
      tables.db
        .transaction(() => gateIds.forEach((id, siegeOrder) => updateGate(tables, id, { siegeOrder })))
        .immediate();
      return gatesOf(params.id);
    },
  );
}
