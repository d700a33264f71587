import { z } from 'zod';
import type { PlacedBlock } from '../blocks/block-state.ts';
import { contentsSchema } from '../blocks/contents.ts';
import {
  cellKey,
  compareCells,
  cross,
  dot,
  subtract,
  toOffset,
  toWorld,
  type BlockPos,
} from '../blocks/position.ts';
import { posSchema, stateSchema } from '../blocks/schemas.ts';
import { gateStepSchema, MAX_REACH, offsetSchema, openObject, pivotSchema } from './fields.ts';
import { captureSchema } from './scan.ts';

export const MAX_LEAF_BLOCKS = 200_000;
export const MAX_ATTACHMENTS = 10_000;
export const MAX_ROPES = 16;
export const MAX_ROPE_BLOCKS = 512;

const slideSchema = openObject({
  kind: z.literal('slide'),
  step: gateStepSchema,
  /** In steps. A negative distance goes against the step. */
  distance: z.int().min(-MAX_REACH).max(MAX_REACH),
  /** Blocks hide once they leave the opening, which is the leaf's closed bounds. */
  clip: z.boolean().default(false),
  /** Blocks hide behind the wall: they show only inside the leaf's closed outline, so an arch needs no slot. */
  hide: z.boolean().optional(),
});

const swingSchema = openObject({
  kind: z.literal('swing'),
  pivot: pivotSchema,
  axis: gateStepSchema,
  /** Right-handed about the axis. */
  degrees: z.int().min(-180).max(180),
  /** How many blocks long a lowered drawbridge is, on servers that can stretch it. */
  deckLength: z.int().min(1).max(MAX_REACH).optional(),
});

const leafBlockSchema = openObject({
  at: offsetSchema,
  state: stateSchema,
  /** The id of the block entity that stood here. */
  blockEntity: z.string().optional(),
  /** Only signs, banners and heads keep theirs. */
  contents: contentsSchema.optional(),
});

const plainBlockSchema = openObject({ at: offsetSchema, state: stateSchema });

const attachmentSchema = openObject({
  at: offsetSchema,
  state: stateSchema,
  /** The cell that holds it: one of the leaf's blocks, or an earlier attachment. */
  on: offsetSchema,
  /** Its last frame, where that is not simply where the motion takes it. */
  open: plainBlockSchema.optional(),
  contents: contentsSchema.optional(),
});

const ropeSchema = openObject({
  /** Its fixed end, which is a cell of the rope. */
  from: offsetSchema,
  /** The block of the closed leaf that it is tied to. */
  to: offsetSchema,
  state: stateSchema,
  /** How each of its cells touches the next. */
  stepping: z.enum(['edges', 'faces']).default('edges'),
  /** Shown in place of a line whenever the block that it is tied to is at `end`. */
  built: openObject({ end: offsetSchema, blocks: z.array(plainBlockSchema).max(MAX_ROPE_BLOCKS) }).optional(),
});

const leafBlocksSchema = z
  .array(leafBlockSchema)
  .min(1)
  .max(MAX_LEAF_BLOCKS)
  .refine(
    (blocks) => new Set(blocks.map(({ at }) => cellKey(at))).size === blocks.length,
    'Two blocks share a cell',
  );

export const leafSchema = openObject({
  /** A server's name for this door, where it has one. */
  name: z.string().optional(),
  anchor: posSchema,
  motion: z.discriminatedUnion('kind', [slideSchema, swingSchema]),
  capture: captureSchema.optional(),
  /** The closed pose. */
  blocks: leafBlocksSchema,
  /** The last frame, where it is not simply where the motion takes the blocks. */
  openBlocks: leafBlocksSchema.optional(),
  /** What hangs or stands on the closed leaf. */
  attachments: z.array(attachmentSchema).max(MAX_ATTACHMENTS).optional(),
  ropes: z.array(ropeSchema).max(MAX_ROPES).optional(),
});

export type Slide = z.infer<typeof slideSchema>;
export type Swing = z.infer<typeof swingSchema>;
export type Motion = Slide | Swing;
export type LeafBlock = z.infer<typeof leafBlockSchema>;
export type Attachment = z.infer<typeof attachmentSchema>;
export type Rope = z.infer<typeof ropeSchema>;
export type Leaf = z.infer<typeof leafSchema>;

/** A leaf's closed blocks, in the source's coordinates. */
export function placedBlocks({ anchor, blocks }: Pick<Leaf, 'anchor' | 'blocks'>): PlacedBlock[] {
  return blocks.map(({ at, state }) => ({ pos: toWorld(anchor, at), state }));
}

/** Blocks relative to an anchor, in the order in which gate files list them. */
export function leafBlocks(anchor: BlockPos, blocks: readonly PlacedBlock[]): LeafBlock[] {
  return blocks
    .map(({ pos, state }) => ({ at: toOffset(anchor, pos), state }))
    .sort((a, b) => compareCells(a.at, b.at));
}

/** Outward from the hinge, or bottom up for a slide. */
export function inSortOrder(blocks: readonly LeafBlock[], motion: Motion): LeafBlock[] {
  return blocks
    .map((block) => {
      const arm = motion.kind === 'swing' && cross(subtract(block.at, motion.pivot), motion.axis);
      return { block, reach: arm ? dot(arm, arm) : 0 };
    })
    .sort((a, b) => a.reach - b.reach || compareCells(a.block.at, b.block.at))
    .map(({ block }) => block);
}
