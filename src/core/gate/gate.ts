// The gate document, and measurements that need no frame. Start with `gateSchema` below, and then leaf.ts.
// gate-json.ts reads and writes the file, and docs/gate-file.md describes each field.
import { z } from 'zod';
import { boxAround, type Box } from '../blocks/box.ts';
import type { Vec3 } from '../blocks/position.ts';
import { posSchema, stateSchema } from '../blocks/schemas.ts';
import { OVERWORLD } from '../blocks/source-info.ts';
import { cueSchema, MAX_CUES } from './cues.ts';
import { FACINGS } from './facing.ts';
import { openObject } from './fields.ts';
import { leafSchema, placedBlocks } from './leaf.ts';
import { settingsSchema } from './settings.ts';
import { surroundingsSchema } from './surroundings.ts';
import { MAX_DURATION_TICKS, timingSchema } from './timing.ts';
import { MAX_TRIGGERS, triggerSchema } from './triggers.ts';

export const GATE_FORMAT = 'gatewright-gate';
export const GATE_VERSION = 2;

export const GATE_TYPES = ['SLIDING', 'TRAP', 'DRAWBRIDGE', 'DOUBLE_DOORS'] as const;
export type GateType = (typeof GATE_TYPES)[number];

export const PLAYBACK_NAMES = ['solid', 'knk'] as const;
export type PlaybackName = (typeof PLAYBACK_NAMES)[number];

const TARGET_NAMES = ['datapack', 'spec', 'knk'] as const;
export type TargetName = (typeof TARGET_NAMES)[number];

const sourceSchema = openObject({
  kind: z.enum(['world', 'schematic', 'server', 'none']).default('none'),
  /** The name of the save, the schematic, or the server's world. */
  world: z.string().default(''),
  /** Tells saves of one name apart. */
  worldId: z.string().optional(),
  dimension: z.string().default(OVERWORLD),
  /** Where a schematic's 0,0,0 stands in the world. Every position in the gate is relative to it. */
  origin: posSchema.nullable().default(null),
  dataVersion: z.int().nullable().default(null),
  gameVersion: z.string().nullable().default(null),
  /** The lowest and highest y at which the world can hold a block. */
  height: openObject({ min: z.int(), max: z.int() }).nullable().default(null),
  /** Names the download that this file goes back to. */
  download: z.string().optional(),
  /** Set by New gate: while `kind` is `none`, its coordinates mean nothing. */
  unplaced: z.boolean().optional(),
});

/** Names only: a server's numeric ids belong to its upload records. */
const placeSchema = openObject({
  domain: z.string().default(''),
  district: z.string().default(''),
  street: z.string().default(''),
  structure: z.string().default(''),
});

const acceptedFindingSchema = openObject({
  rule: z.string(),
  /** Tells this finding from others of its rule, so that a new one is not accepted with it. */
  key: z.string().default(''),
  note: z.string().optional(),
});

/** A change to the world that the gate relies on, such as the slot that it rises into. */
const worldEditSchema = openObject({ pos: posSchema, from: stateSchema, to: stateSchema });

export const gateSchema = openObject({
  format: z.literal(GATE_FORMAT),
  version: z.literal(GATE_VERSION),
  id: z.string().regex(/^[\w-]{1,64}$/, 'Must be 1 to 64 letters, digits, dashes or underscores'),
  name: z.string().regex(/\S/, 'Must not be blank'),
  description: z.string().default(''),
  type: z.enum(GATE_TYPES),
  facing: z.enum(FACINGS),
  source: sourceSchema.prefault({}),
  place: placeSchema.prefault({}),
  timing: timingSchema.prefault({}),
  playback: z.enum(PLAYBACK_NAMES).default('solid'),
  /** What it is meant for, where several targets share its playback. */
  target: z.enum(TARGET_NAMES).optional(),
  cues: z.array(cueSchema).max(MAX_CUES).optional(),
  triggers: z.array(triggerSchema).max(MAX_TRIGGERS).optional(),
  /** It closes by itself this long after a trigger has opened it, unless one still holds it. */
  autoCloseTicks: z.int().min(0).max(MAX_DURATION_TICKS).optional(),
  /** Editing one leaf of double doors gives the other the mirrored motion. */
  mirrored: z.boolean().default(true),
  settings: settingsSchema.prefault({}),
  acceptedFindings: z.array(acceptedFindingSchema).default([]),
  /** Two for double doors: left, then right, as seen from the front. */
  leaves: z.array(leafSchema).min(1).max(2),
  worldEdits: z.array(worldEditSchema).default([]),
  surroundings: surroundingsSchema.nullable().default(null),
});

/** Never changed in place: an edit makes a new gate that shares the untouched parts, so caches can key on them. */
export type Gate = z.infer<typeof gateSchema>;
export type GateSource = Gate['source'];

/** Both ends count. */
export interface TickRange {
  readonly first: number;
  readonly last: number;
}

/** What a new gate needs. Everything else has a default. */
export type GateDraft = Omit<z.input<typeof gateSchema>, 'format' | 'version'>;

export function blockCount({ leaves }: Pick<Gate, 'leaves'>): number {
  return leaves.reduce((sum, leaf) => sum + leaf.blocks.length, 0);
}

export function closedBounds({ leaves }: Pick<Gate, 'leaves'>): Box {
  return boxAround(leaves.flatMap(placedBlocks).map(({ pos }) => pos));
}

export function isUnplaced({ source }: Pick<Gate, 'source'>): boolean {
  return source.kind === 'none' && source.unplaced === true;
}

export const NO_ORIGIN = "The schematic has no world origin, so its 0,0,0 is taken as the world's.";

export function lacksOrigin({ source }: Pick<Gate, 'source'>): boolean {
  return source.kind === 'schematic' && !source.origin;
}

/** What to add to the gate's positions to get the world's. */
export function originOf({ source }: Pick<Gate, 'source'>): Vec3 {
  return source.origin ?? [0, 0, 0];
}
