// The small schemas that the gate document is built from.
import { z } from 'zod';
import type { Offset, Vec3 } from '../blocks/position.ts';
import { triple } from '../blocks/schemas.ts';
import { isGateStep } from './facing.ts';

/** How far a leaf's blocks and pivot may lie from its anchor, and how far it may slide. */
export const MAX_REACH = 1024;

/** An object whose unknown keys survive a save, though its type lists only the known ones. */
export function openObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape);
}

export const offsetSchema = triple<Offset>(z.int().min(-MAX_REACH).max(MAX_REACH));
export const pivotSchema = triple<Offset>(z.number().multipleOf(0.5).min(-MAX_REACH).max(MAX_REACH));
const stepSchema = triple<Vec3>(z.int().min(-1).max(1));
export const gateStepSchema = stepSchema.refine(
  isGateStep,
  'Must be vertical, or one step toward one of the eight facings',
);
export const sizeSchema = triple<Vec3>(z.int().min(1).max(MAX_REACH));
