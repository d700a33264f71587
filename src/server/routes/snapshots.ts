import { z } from 'zod';
import { idSchema } from '../../core/servers/spec/entity.ts';
import { updateGate } from '../store/gate-store.ts';
import { SCHEMAS, type Tables } from '../store/tables.ts';
import { byId, NO_CONTENT, type Api } from './route.ts';

const snapshotSchema = z.object({
  relativeX: z.int32(),
  relativeY: z.int32(),
  relativeZ: z.int32(),
  minecraftBlockRefId: idSchema.nullable().default(null),
  sortOrder: z.int32().default(0),
});

const snapshotDtoSchema = z.object({
  id: z.int(),
  gateStructureId: idSchema,
  ...snapshotSchema.shape,
  blockRef: SCHEMAS.blockRefs.extend({ id: idSchema }).nullable(),
});

type Snapshot = z.infer<typeof snapshotSchema>;

export function snapshotRoutes(api: Api, tables: Tables): void {
  const { db, gates, blockRefs } = tables;
  const common = { tags: ['Snapshots'], params: byId };
  const clear = db.prepare('DELETE FROM GateBlockSnapshots WHERE GateStructureId = ?');
  const insert = db.prepare(
    `INSERT INTO GateBlockSnapshots (GateStructureId, RelativeX, RelativeY, RelativeZ, MinecraftBlockRefId, SortOrder)
     VALUES (?, ?, ?, ?, ?, ?)`,
  );
  // SQLite writes the JSON itself, which spares an object and a validation for every block.
  const listAsJson = db
    .prepare<[number], string>(
      `SELECT json_group_array(json_object(
         'id', s.Id, 'gateStructureId', GateStructureId,
         'relativeX', RelativeX, 'relativeY', RelativeY, 'relativeZ', RelativeZ,
         'minecraftBlockRefId', MinecraftBlockRefId, 'sortOrder', SortOrder,
         'blockRef', CASE WHEN r.Id IS NOT NULL THEN
           json_object('id', r.Id, 'namespaceKey', NamespaceKey, 'blockStateString', BlockStateString) END
       ) ORDER BY SortOrder, s.Id)
       FROM GateBlockSnapshots s LEFT JOIN MinecraftBlockRef r ON r.Id = MinecraftBlockRefId
       WHERE GateStructureId = ?`,
    )
    .pluck();

  const replace = db.transaction((gateId: number, snapshots: readonly Snapshot[]) => {
    updateGate(tables, gateId, {});
    clear.run(gateId);
    const known = new Set<number>();
    for (const [index, row] of snapshots.entries()) {
      const ref = row.minecraftBlockRefId;
      if (ref !== null && !known.has(ref)) {
        blockRefs.demand(ref, `[${index}].minecraftBlockRefId`);
        known.add(ref);
      }
      insert.run(gateId, row.relativeX, row.relativeY, row.relativeZ, ref, row.sortOrder);
    }
  });

  api.get(
    '/gates/:id/snapshots',
    {
      schema: {
        ...common,
        summary: 'List the blocks by sortOrder',
        response: { 200: z.array(snapshotDtoSchema) },
      },
    },
    ({ params }, reply) => {
      const { id } = gates.get(params.id);
      reply.type('application/json').send(listAsJson.get(id) as never);
    },
  );

  api.post(
    '/gates/:id/snapshots/bulk',
    {
      schema: {
        ...common,
        summary: 'Replace all blocks, in one transaction',
        body: z.array(snapshotSchema),
        response: { 200: z.object({ count: z.int() }) },
      },
    },
    ({ params, body }) => {
      replace.immediate(params.id, body);
      return { count: body.length };
    },
  );

  api.delete(
    '/gates/:id/snapshots',
    { schema: { ...common, summary: 'Delete all blocks', response: NO_CONTENT } },
    ({ params }, reply) => {
      replace.immediate(params.id, []);
      reply.code(204).send(null);
    },
  );
}
