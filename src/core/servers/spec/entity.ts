// The specification's GateStructure, as the built-in server validates it and the client reads it.
import { z } from 'zod';
import { describeIssues } from '../../base/errors.ts';
import { FACINGS } from '../../gate/facing.ts';
import { GATE_TYPES } from '../../gate/gate.ts';
import { HEALTH_DISPLAY_MODES } from '../../gate/settings.ts';
import type { DesignBlock } from '../dialect.ts';
import {
  conditionsSchema,
  guardSpawnsSchema,
  parseJsonText,
  pointSchema,
  pointsSchema,
} from '../json-text.ts';

export const idSchema = z.int32().min(1);
export const nameSchema = z.string().max(255).regex(/\S/, 'Must not be blank');

const optionalId = idSchema.nullable().default(null);
const whole = z.int32().min(0);
const text = z.string().default('');

function jsonText(content: z.ZodType, example: string): z.ZodDefault<z.ZodString> {
  return z
    .string()
    .superRefine((value, context) => {
      if (value.trim() === '') return;
      const { error } = content.safeParse(parseJsonText(value));
      if (error) context.addIssue(`Must be empty or JSON text such as ${example} (${describeIssues(error)})`);
    })
    .default('')
    .describe(`Empty, or JSON text such as ${example}`);
}

const point = jsonText(pointSchema, '{"x":100,"y":64,"z":100}');

export const specGateSchema = z.object({
  name: nameSchema,
  domainId: idSchema,
  districtId: idSchema,
  streetId: optionalId,

  isActive: z.boolean().default(false),
  isOpened: z.boolean().default(false),
  isDestroyed: z.boolean().default(false),
  isInvincible: z.boolean().default(true),
  canRespawn: z.boolean().default(true),
  healthCurrent: z.number().min(0).optional().describe('A new gate starts at healthMax'),
  healthMax: z.number().positive().default(500),
  respawnRateSeconds: whole.default(300),

  faceDirection: z.enum(FACINGS).default('north'),
  gateType: z.enum(GATE_TYPES).default('SLIDING'),
  motionType: z.enum(['VERTICAL', 'LATERAL', 'ROTATION']).default('VERTICAL'),
  geometryDefinitionMode: z.enum(['PLANE_GRID', 'FLOOD_FILL']).default('PLANE_GRID'),
  animationDurationTicks: z.int32().min(1).default(60),
  animationTickRate: z.int32().min(1).default(1),

  anchorPoint: point,
  referencePoint1: point,
  referencePoint2: point,
  geometryWidth: whole.default(0),
  geometryHeight: whole.default(0),
  geometryDepth: whole.default(0),

  seedBlocks: jsonText(pointsSchema, '[{"x":100,"y":64,"z":100}]'),
  scanMaxBlocks: z.int32().min(1).default(500),
  scanMaxRadius: whole.default(20),
  scanMaterialWhitelist: text,
  scanMaterialBlacklist: text,
  scanPlaneConstraint: z.boolean().default(false),

  fallbackMaterialRefId: optionalId,
  tileEntityPolicy: z.enum(['DECORATIVE_ONLY', 'CONTAINER_SAFE']).default('DECORATIVE_ONLY'),

  rotationMaxAngleDegrees: z.int32().min(-360).max(360).default(90),
  hingeAxis: point,
  leftDoorSeedBlock: point,
  rightDoorSeedBlock: point,
  mirrorRotation: z.boolean().default(true),

  regionClosedId: text,
  regionOpenedId: text,

  allowPassThrough: z.boolean().default(false),
  passThroughDurationSeconds: whole.default(4),
  passThroughConditionsJson: jsonText(conditionsSchema, '{"minExperience":1000}'),

  guardSpawnLocationsJson: jsonText(guardSpawnsSchema, '[{"x":100,"y":64,"z":100,"yaw":0,"pitch":0}]'),
  guardCount: whole.default(0),
  guardNpcTemplateId: optionalId,

  showHealthDisplay: z.boolean().default(true),
  healthDisplayMode: z.enum(HEALTH_DISPLAY_MODES).default('ALWAYS'),
  healthDisplayYOffset: z.int32().default(2),

  isOverridable: z.boolean().default(true),
  animateDuringSiege: z.boolean().default(true),
  currentSiegeId: optionalId,
  isSiegeObjective: z.boolean().default(false),

  allowContinuousDamage: z.boolean().default(true),
  continuousDamageMultiplier: z.number().min(0).default(1),
  continuousDamageDurationSeconds: whole.default(5),

  gatewright: z
    .looseObject({ id: z.string().min(1).max(64) })
    .nullable()
    .default(null)
    .describe("The gate's id in Gatewright, which is unique here, and what the other fields cannot hold"),
});

export type SpecGate = z.infer<typeof specGateSchema>;

/** What a gate is doing, as against what it is. */
export const LIVE_FIELDS = [
  'isActive',
  'isOpened',
  'isDestroyed',
  'healthCurrent',
  'currentSiegeId',
] as const;

/** Any field may be missing, since a server may keep only those of the specification's slim DTOs. */
export interface SpecDesign extends Partial<
  Omit<SpecGate, (typeof LIVE_FIELDS)[number] | 'fallbackMaterialRefId'>
> {
  /** By name, since the ids of materials differ from server to server. */
  fallbackMaterial?: string | null;
  blocks?: readonly DesignBlock[] | null;
}

/** The settings that have a route of their own, `PUT /api/gates/{id}/NAME`. */
export const FEATURE_FIELDS = {
  passthrough: ['allowPassThrough', 'passThroughDurationSeconds', 'passThroughConditionsJson'],
  display: ['showHealthDisplay', 'healthDisplayMode', 'healthDisplayYOffset'],
  'continuous-damage': [
    'allowContinuousDamage',
    'continuousDamageMultiplier',
    'continuousDamageDurationSeconds',
  ],
} as const satisfies Record<string, readonly (keyof SpecGate)[]>;
