// What a server knows beside its gates: clans, users and sieges.
import { z } from 'zod';
import { GATE_TYPES } from '../gate/gate.ts';

export const namedSchema = z.object({ id: z.int(), name: z.string() });

export const userSchema = z.object({
  id: z.int(),
  username: z.string(),
  experience: z.int().default(0),
  clanId: z.int().nullable().default(null),
  ethicsLevel: z.int().default(0),
  donatorRank: z.int().default(0),
  permissions: z.array(z.string()).default([]),
});

export interface Community {
  readonly clans: readonly z.infer<typeof namedSchema>[];
  readonly users: readonly z.infer<typeof userSchema>[];
}

export const SIEGE_STATES = ['PREPARING', 'ACTIVE', 'VICTORY', 'CLEANUP'] as const;

export const serverSiegeSchema = namedSchema.extend({
  domainId: z.int().nullable().default(null),
  state: z.enum(SIEGE_STATES).default('PREPARING'),
});

export const siegeGateSchema = namedSchema.extend({
  domainId: z.int(),
  gateType: z.enum(GATE_TYPES),
  isOpened: z.boolean(),
  isDestroyed: z.boolean(),
  healthCurrent: z.number(),
  healthMax: z.number(),
  currentSiegeId: z.int().nullable().default(null),
  siegeOrder: z.int().default(0),
  isSiegeObjective: z.boolean().default(false),
  animateDuringSiege: z.boolean().default(true),
  isOverridable: z.boolean().default(true),
  updatedAt: z.string().nullish(),
});

export type ServerSiege = z.infer<typeof serverSiegeSchema>;
export type SiegeGate = z.infer<typeof siegeGateSchema>;

export interface Sieges {
  readonly sieges: readonly ServerSiege[];
  /** All of the server's, in their sieges' order. */
  readonly gates: readonly SiegeGate[];
}

export const siegeChangeSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('create'), name: z.string().trim().min(1) }),
  z.object({ do: z.literal('phase'), siegeId: z.int(), state: z.enum(SIEGE_STATES) }),
  z.object({ do: z.literal('order'), siegeId: z.int(), gateIds: z.array(z.int()) }),
  z.object({
    do: z.literal('assign'),
    gateId: z.int(),
    currentSiegeId: z.int().nullable(),
    isSiegeObjective: z.boolean().optional(),
    animateDuringSiege: z.boolean().optional(),
  }),
]);

export type SiegeChange = z.infer<typeof siegeChangeSchema>;
