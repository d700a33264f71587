// How a leaf was captured, kept so that it can be captured again.
import { z } from 'zod';
import { posSchema, stateSchema } from '../blocks/schemas.ts';
import { gateStepSchema, openObject, sizeSchema } from './fields.ts';

export const POSES = ['closed', 'open'] as const;
export type Pose = (typeof POSES)[number];

const materialLists = {
  /** Block names. A flood fill with none infers them from its seeds. */
  only: z.array(stateSchema).default([]),
  except: z.array(stateSchema).default([]),
};

/** A fill goes no further along `step` than the cell `last`. */
const boundSchema = openObject({ last: posSchema, step: gateStepSchema });

export const floodScanSchema = openObject({
  mode: z.literal('flood'),
  seeds: z.array(posSchema).min(1),
  maxBlocks: z.int().min(1).default(500),
  maxRadius: z.number().min(0).default(20),
  /** Stay in the gate's plane. */
  plane: z.boolean().default(false),
  /** The step out of that plane. Without it, the plane is worked out from the blocks around the seeds. */
  normal: gateStepSchema.optional(),
  /** Spread across edges too, for 45° walls. */
  diagonal: z.boolean().default(false),
  /** Keep the fill out of a floor or trim of the gate's own material. */
  bounds: z.array(boundSchema).optional(),
  ...materialLists,
});

export const gridScanSchema = openObject({
  mode: z.literal('grid'),
  anchor: posSchema,
  ref1: posSchema,
  ref2: posSchema,
  /** Steps toward ref1, toward ref2, and along their cross product. */
  size: sizeSchema,
  /** The depth runs against that product, so away from someone who has the anchor at their bottom left. */
  behind: z.boolean().optional(),
  ...materialLists,
});

export const captureSchema = openObject({
  scan: z.discriminatedUnion('mode', [floodScanSchema, gridScanSchema]),
  /** How the gate stood in the source. */
  pose: z.enum(POSES).default('closed'),
  /** Takes along whatever hangs on the leaf or lies on it, and its ropes, unless they are `removed`. */
  attachments: z.boolean().optional(),
  /** Makes it work where it stands: with no slot it hides, a stub is extended, and open doors close across their doorway. */
  fit: z.boolean().optional(),
  /** How far above the floor a fitted portcullis was built. Raised that far, it counts as open. */
  raisedBy: z.int().min(1).optional(),
  added: z.array(posSchema).default([]),
  removed: z.array(posSchema).default([]),
});

export type Bound = z.infer<typeof boundSchema>;
export type FloodScan = z.infer<typeof floodScanSchema>;
export type GridScan = z.infer<typeof gridScanSchema>;
export type Scan = FloodScan | GridScan;
export type Capture = z.infer<typeof captureSchema>;

export function closedCapture(scan: Capture['scan']): Capture {
  return { scan, pose: 'closed', added: [], removed: [] };
}
