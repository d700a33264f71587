import type Database from 'better-sqlite3';
import { z } from 'zod';
import { SIEGE_STATES } from '../../core/servers/community.ts';
import { idSchema, nameSchema, specGateSchema } from '../../core/servers/spec/entity.ts';
import { Table } from './table.ts';

const optionalId = idSchema.nullable().default(null);
const whole = z.int32().min(0);
const namespaceKey = z
  .string()
  .max(191)
  .regex(/^([\w.-]+:)?[\w./-]+$/, 'Must be a name such as minecraft:oak_log');

export const SCHEMAS = {
  domains: z.object({ name: nameSchema, description: z.string().default('') }),
  districts: z.object({ name: nameSchema, domainId: optionalId }),
  streets: z.object({ name: nameSchema, districtId: optionalId }),
  clans: z.object({ name: nameSchema }),
  users: z.object({
    username: nameSchema,
    experience: whole.default(0),
    clanId: optionalId,
    ethicsLevel: whole.max(5).default(0),
    donatorRank: whole.max(4).default(0),
    permissions: z.array(z.string()).default([]),
  }),
  npcTemplates: z.object({
    name: nameSchema,
    npcType: z.enum(['MELEE', 'RANGED', 'MAGE']).default('MELEE'),
    healthMax: z.number().positive().default(20),
    damage: z.number().min(0).default(5),
    moveSpeed: z.number().min(0).default(0.25),
    equipmentJson: z.string().default(''),
    behaviorType: z.enum(['PATROL', 'DEFENSIVE', 'AGGRESSIVE']).default('DEFENSIVE'),
    aggroRange: whole.default(16),
    patrolRadius: whole.default(10),
    lootTableJson: z.string().default(''),
  }),
  sieges: z.object({
    name: nameSchema,
    domainId: optionalId,
    state: z.enum(SIEGE_STATES).default('PREPARING'),
  }),
  materialRefs: z.object({ namespaceKey, category: nameSchema.default('BLOCK') }),
  blockRefs: z.object({ namespaceKey, blockStateString: z.string().max(1000).default('') }),
  gates: specGateSchema.extend({ siegeOrder: whole, createdAt: z.string(), updatedAt: z.string() }),
};

export type Tables = { readonly [Key in keyof typeof SCHEMAS]: Table<(typeof SCHEMAS)[Key]> } & {
  readonly db: Database.Database;
};

export function openTables(db: Database.Database): Tables {
  const domains = new Table(db, { name: 'Domains', noun: 'domain', schema: SCHEMAS.domains });
  const districts = new Table(db, {
    name: 'Districts',
    noun: 'district',
    schema: SCHEMAS.districts,
    references: { domainId: domains },
  });
  const streets = new Table(db, {
    name: 'Streets',
    noun: 'street',
    schema: SCHEMAS.streets,
    references: { districtId: districts },
  });
  const clans = new Table(db, { name: 'Clans', noun: 'clan', schema: SCHEMAS.clans });
  const users = new Table(db, {
    name: 'Users',
    noun: 'user',
    schema: SCHEMAS.users,
    references: { clanId: clans },
    unique: { field: 'username', message: 'Another user has it.' },
  });
  const npcTemplates = new Table(db, {
    name: 'NpcTemplates',
    noun: 'NPC template',
    schema: SCHEMAS.npcTemplates,
  });
  const sieges = new Table(db, {
    name: 'Sieges',
    noun: 'siege',
    schema: SCHEMAS.sieges,
    references: { domainId: domains },
  });
  const materialRefs = new Table(db, {
    name: 'MinecraftMaterialRef',
    noun: 'material reference',
    schema: SCHEMAS.materialRefs,
    unique: { field: 'namespaceKey', message: 'Another reference has it.' },
  });
  const blockRefs = new Table(db, {
    name: 'MinecraftBlockRef',
    noun: 'block reference',
    schema: SCHEMAS.blockRefs,
    unique: { field: 'blockStateString', message: 'Another reference to this block has it.' },
  });
  const gates = new Table(db, {
    name: 'GateStructures',
    noun: 'gate',
    schema: SCHEMAS.gates,
    references: {
      domainId: domains,
      districtId: districts,
      streetId: streets,
      fallbackMaterialRefId: materialRefs,
      guardNpcTemplateId: npcTemplates,
      currentSiegeId: sieges,
    },
    unique: { field: 'gatewright.id', message: 'Another gate has it.' },
  });
  return {
    db,
    domains,
    districts,
    streets,
    clans,
    users,
    npcTemplates,
    sieges,
    materialRefs,
    blockRefs,
    gates,
  };
}
