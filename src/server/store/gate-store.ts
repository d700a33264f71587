// The built-in server's data. database.ts has the SQL schema, and tables.ts a `Table` for each SQL table,
// whose rows are as the API shows them. This file has the rules that every write to a gate keeps, whichever
// route it comes through.
import { z } from 'zod';
import { idSchema, type SpecGate } from '../../core/servers/spec/entity.ts';
import { ApiError } from './errors.ts';
import type { Row } from './table.ts';
import { SCHEMAS, type Tables } from './tables.ts';

export type GateRow = Row<typeof SCHEMAS.gates>;

export const gateDtoSchema = z.object({
  id: idSchema,
  ...SCHEMAS.gates.shape,
  fallbackMaterial: SCHEMAS.materialRefs.extend({ id: idSchema }).nullable(),
  snapshotCount: z.int(),
});

export type GateDto = z.infer<typeof gateDtoSchema>;

export function gateDto({ db, materialRefs }: Tables, gate: GateRow): GateDto {
  return {
    ...gate,
    fallbackMaterial:
      gate.fallbackMaterialRefId === null ? null : materialRefs.get(gate.fallbackMaterialRefId),
    snapshotCount: db
      .prepare<[number], number>('SELECT count(*) FROM GateBlockSnapshots WHERE GateStructureId = ?')
      .pluck()
      .get(gate.id)!,
  };
}

export function createGate(tables: Tables, gate: SpecGate): GateRow {
  const now = new Date().toISOString();
  return tables.gates.insert({
    ...gate,
    healthCurrent: checkedHealth(gate.healthCurrent ?? gate.healthMax, gate.healthMax),
    siegeOrder: lastInSiege(tables, gate.currentSiegeId),
    createdAt: now,
    updatedAt: now,
  });
}

export function updateGate(tables: Tables, id: number, changes: Partial<GateRow>): GateRow {
  const before = tables.gates.get(id);
  const { healthMax, currentSiegeId, siegeOrder } = { ...before, ...changes };
  return tables.gates.update(id, {
    ...changes,
    healthCurrent: checkedHealth(
      changes.healthCurrent ?? Math.min(before.healthCurrent, healthMax),
      healthMax,
    ),
    siegeOrder: currentSiegeId === before.currentSiegeId ? siegeOrder : lastInSiege(tables, currentSiegeId),
    updatedAt: new Date().toISOString(),
  });
}

function checkedHealth(health: number, healthMax: number): number {
  if (health > healthMax)
    throw new ApiError(400, `Must not be above healthMax (${healthMax}).`, 'healthCurrent');
  return health;
}

function lastInSiege({ gates }: Tables, siegeId: number | null): number {
  if (siegeId === null) return 0;
  const [last] = gates.select('WHERE CurrentSiegeId = ? ORDER BY SiegeOrder DESC LIMIT 1', siegeId);
  return last ? last.siegeOrder + 1 : 0;
}
