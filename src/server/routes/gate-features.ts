import { z } from 'zod';
import { changesTo } from '../../core/base/schemas.ts';
import { testPassThrough } from '../../core/rehearsal/pass-through-conditions.ts';
import { conditionsSchema, readJsonText } from '../../core/servers/json-text.ts';
import { FEATURE_FIELDS, idSchema, specGateSchema } from '../../core/servers/spec/entity.ts';
import { gateDto, gateDtoSchema, updateGate } from '../store/gate-store.ts';
import type { Tables } from '../store/tables.ts';
import { byId, type Api } from './route.ts';

const FEATURES = {
  ...FEATURE_FIELDS,
  guards: ['guardSpawnLocationsJson', 'guardCount', 'guardNpcTemplateId'],
} as const;

const verdictSchema = z.object({
  authorized: z.boolean(),
  failedConditions: z.array(z.string()),
  evaluationDetails: z.record(
    z.string(),
    z.object({ required: z.unknown(), actual: z.unknown(), passed: z.boolean() }),
  ),
});

export function featureRoutes(api: Api, tables: Tables): void {
  const common = { tags: ['Features'], params: byId };

  for (const [feature, fields] of Object.entries(FEATURES)) {
    const body = changesTo(
      z.object(Object.fromEntries(fields.map((key) => [key, specGateSchema.shape[key]]))),
    );
    api.put(
      `/gates/:id/${feature}`,
      {
        schema: {
          ...common,
          summary: `Change the ${feature} settings`,
          body,
          response: { 200: gateDtoSchema },
        },
      },
      (request) => gateDto(tables, updateGate(tables, request.params.id, request.body)),
    );
  }

  api.post(
    '/gates/:id/passthrough/test',
    {
      schema: {
        ...common,
        summary: 'Test whether a user may pass through',
        body: z.object({ userId: idSchema }),
        response: { 200: verdictSchema },
      },
    },
    ({ params, body }) => {
      const gate = tables.gates.get(params.id);
      tables.users.demand(body.userId, 'userId');
      const conditions = readJsonText(conditionsSchema, gate.passThroughConditionsJson) ?? {};
      return testPassThrough(
        { ...gate, conditions, isInSiege: gate.currentSiegeId !== null },
        tables.users.get(body.userId),
      );
    },
  );
}
