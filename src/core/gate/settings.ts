// How a gate behaves on a server. Names and defaults are the API's.
import { z } from 'zod';
import { stateSchema } from '../blocks/schemas.ts';
import { openObject } from './fields.ts';

export const TILE_ENTITY_POLICIES = ['NONE', 'DECORATIVE_ONLY', 'CONTAINER_SAFE', 'ALL'] as const;
export const HEALTH_DISPLAY_MODES = ['ALWAYS', 'DAMAGED_ONLY', 'NEVER', 'SIEGE_ONLY'] as const;
export const PASS_THROUGH_METHODS = ['Default', 'Snap', 'InstantOpen', 'Teleport'] as const;
export const PASS_THROUGH_METHOD_LABELS = {
  Default: 'Animated',
  Snap: 'Snap open',
  InstantOpen: 'Walk path',
  Teleport: 'Teleport',
} as const;

/** The ways through that a gate offers, and the one for a player whose own choice is not among them. */
export const passThroughWaysSchema = z.object({
  allowAnimatedPassThrough: z.boolean().default(true),
  allowSnapPassThrough: z.boolean().default(false),
  allowWalkPathPassThrough: z.boolean().default(true),
  allowTeleportPassThrough: z.boolean().default(true),
  defaultPassThroughMethod: z.enum(PASS_THROUGH_METHODS).default('Default'),
});
export const PASS_THROUGH_WAYS = passThroughWaysSchema.keyof().options;

export const passThroughConditionsSchema = openObject({
  minExperience: z.int().min(0).optional(),
  requiredClanId: z.int().optional(),
  minEthicsLevel: z.int().min(0).max(5).optional(),
  requiredDonatorRank: z.int().min(0).max(4).optional(),
  requiredPermissions: z.array(z.string()).optional(),
  allowedUserIds: z.array(z.int()).optional(),
  deniedUserIds: z.array(z.int()).optional(),
});

/** In the source's coordinates, as an entity's position: a block's centre is at x + 0.5. */
export const guardSpawnSchema = openObject({
  x: z.number(),
  y: z.number(),
  z: z.number(),
  yaw: z.number().default(0),
  pitch: z.number().default(0),
});

export const settingsSchema = openObject({
  healthMax: z.number().positive().default(500),
  isInvincible: z.boolean().default(true),
  canRespawn: z.boolean().default(true),
  respawnRateSeconds: z.int().min(0).default(300),

  fallbackMaterial: stateSchema.nullable().default(null),
  tileEntityPolicy: z.enum(TILE_ENTITY_POLICIES).default('DECORATIVE_ONLY'),

  regionClosedId: z.string().default(''),
  regionOpenedId: z.string().default(''),

  allowPassThrough: z.boolean().default(false),
  passThroughDurationSeconds: z.int().min(0).default(4),
  passThroughConditions: passThroughConditionsSchema.prefault({}),
  ...passThroughWaysSchema.shape,

  guardSpawnLocations: z.array(guardSpawnSchema).default([]),
  guardCount: z.int().min(0).default(0),
  /** By name, since ids differ from server to server. */
  guardNpcTemplate: z.string().default(''),

  showHealthDisplay: z.boolean().default(true),
  healthDisplayMode: z.enum(HEALTH_DISPLAY_MODES).default('ALWAYS'),
  healthDisplayYOffset: z.int().default(2),

  isOverridable: z.boolean().default(true),
  animateDuringSiege: z.boolean().default(true),
  isSiegeObjective: z.boolean().default(false),

  allowContinuousDamage: z.boolean().default(true),
  continuousDamageMultiplier: z.number().min(0).default(1),
  continuousDamageDurationSeconds: z.int().min(0).default(5),
});

export type GateSettings = z.infer<typeof settingsSchema>;
export type PassThroughConditions = z.infer<typeof passThroughConditionsSchema>;
export type PassThroughWays = z.infer<typeof passThroughWaysSchema>;
export type GuardSpawn = z.infer<typeof guardSpawnSchema>;
