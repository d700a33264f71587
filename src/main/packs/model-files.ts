// The JSON of blockstates and models, from 1.13 on.
import { z } from 'zod';
import { describeIssues, GatewrightError } from '../../core/base/errors.ts';
import type { Vec3 } from '../../core/blocks/position.ts';
import { FACES } from '../../core/mesh/model.ts';
import type {
  BlockModels,
  Condition,
  ModelElement,
  ModelUse,
  ResourceId,
} from '../../core/mesh/resource-pack.ts';
import { MAX_MODEL_ELEMENTS } from './limits.ts';

export function resourceId(text: string): ResourceId {
  return text.includes(':') ? text : `minecraft:${text}`;
}

const pixel = z.number().min(-256).max(256);
const point = z.tuple([pixel, pixel, pixel]);
const degrees = z.number().default(0);

const use = z
  .object({ model: z.string(), x: degrees, y: degrees, z: degrees, uvlock: z.boolean().default(false) })
  .transform(({ model, x, y, z, uvlock }): Omit<ModelUse, 'when'> => ({
    model: resourceId(model),
    turn: [x, y, z],
    uvlock,
  }));

/** The game picks from a list by position. We take the first, so that a block looks the same as it moves. */
const firstUse = z.preprocess((value) => (Array.isArray(value) ? (value[0] as unknown) : value), use);

function propertyIs(property: string, text: string): Condition {
  return { property, values: text.replace(/^!/, '').split('|'), isNegated: text.startsWith('!') };
}

const condition: z.ZodType<Condition> = z.lazy(() =>
  z
    .record(z.string(), z.union([z.string(), z.boolean(), z.number(), z.array(condition)]))
    .transform((tests) => ({
      all: Object.entries(tests).map(([key, value]) => {
        if (!Array.isArray(value)) return propertyIs(key, String(value));
        return key === 'OR' ? { any: value } : { all: value };
      }),
    })),
);

function variantCondition(key: string): Condition {
  const pairs = key.split(',').map((pair) => pair.split('='));
  return { all: pairs.flatMap(([property = '', value]) => (value ? [propertyIs(property, value)] : [])) };
}

export const blockstateSchema = z
  .object({
    variants: z.record(z.string(), firstUse).default({}),
    multipart: z.array(z.object({ when: condition.default({ all: [] }), apply: firstUse })).optional(),
  })
  .transform(({ variants, multipart }): BlockModels => ({
    isMultipart: multipart !== undefined,
    uses:
      multipart?.map(({ when, apply }) => ({ when, ...apply })) ??
      Object.entries(variants).map(([key, variant]) => ({ when: variantCondition(key), ...variant })),
  }));

const rotation = z
  .object({
    origin: point.default([8, 8, 8]),
    axis: z.enum(['x', 'y', 'z']).optional(),
    angle: degrees,
    // Since 1.21.11, in place of one axis.
    x: degrees,
    y: degrees,
    z: degrees,
    rescale: z.boolean().default(false),
  })
  .transform(({ origin, axis, angle, rescale, ...each }) => {
    const about = (name: 'x' | 'y' | 'z'): number => (name === axis ? angle : each[name]);
    return { origin, degrees: [about('x'), about('y'), about('z')] as Vec3, rescale };
  });

const face = z.object({
  texture: z.string().transform((name) => name.replace(/^#/, '')),
  uv: z.tuple([pixel, pixel, pixel, pixel]).optional(),
  rotation: z.number().optional(),
  tintindex: z.number().optional(),
});

const element: z.ZodType<ModelElement> = z.object({
  from: point,
  to: point,
  rotation: rotation.optional(),
  faces: z.partialRecord(z.enum(FACES), face),
});

/** An id, or `#name` for another of the model's textures. Since 26.1 it may be wrapped in an object. */
const texture = z.union([z.string(), z.object({ sprite: z.string() }).transform(({ sprite }) => sprite)]);

export const modelSchema = z.object({
  parent: z.string().transform(resourceId).optional(),
  textures: z.record(z.string(), texture).default({}),
  elements: z.array(element).max(MAX_MODEL_ELEMENTS).optional(),
});

export type ModelFile = z.infer<typeof modelSchema>;

export function parseJson<T>(bytes: Buffer, schema: z.ZodType<T>): T {
  // Unlike `toString`, a decoder drops the byte order mark that Notepad writes.
  const parsed = schema.safeParse(JSON.parse(new TextDecoder().decode(bytes)));
  if (!parsed.success) throw new GatewrightError(describeIssues(parsed.error));
  return parsed.data;
}
