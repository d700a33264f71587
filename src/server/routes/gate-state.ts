import { changesTo } from '../../core/base/schemas.ts';
import { mayOverride } from '../../core/rehearsal/control.ts';
import { ApiError } from '../store/errors.ts';
import { gateDtoSchema, updateGate } from '../store/gate-store.ts';
import type { Tables } from '../store/tables.ts';
import { byId, type Api } from './route.ts';

const STATE = { isOpened: true, healthCurrent: true, isDestroyed: true } as const;

export function stateRoutes(api: Api, tables: Tables): void {
  const common = {
    tags: ['State'],
    params: byId,
    response: { 200: gateDtoSchema.pick({ id: true, ...STATE }) },
  };
  const body = changesTo(gateDtoSchema.pick(STATE)).refine(
    (state) => Object.keys(state).length > 0,
    'Give isOpened, healthCurrent or isDestroyed',
  );

  api.get('/gates/:id/state', { schema: { ...common, summary: 'Get the live state' } }, ({ params }) =>
    tables.gates.get(params.id),
  );

  api.put('/gates/:id/state', { schema: { ...common, summary: 'Set the live state', body } }, (request) =>
    updateGate(tables, request.params.id, request.body),
  );

  api.post(
    '/gates/:id/trigger-respawn',
    { schema: { ...common, summary: 'Repair a gate to full health' } },
    ({ params }) => {
      const gate = tables.gates.get(params.id);
      if (!gate.canRespawn) throw new ApiError(409, 'This gate is set not to respawn.', 'canRespawn');
      if (!mayOverride({ ...gate, isInSiege: gate.currentSiegeId !== null })) {
        throw new ApiError(409, 'This gate is in a siege, and may not be overridden.', 'isOverridable');
      }
      return updateGate(tables, gate.id, { isDestroyed: false, healthCurrent: gate.healthMax });
    },
  );
}
