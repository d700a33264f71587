// A gate as the specification's GateStructure and its snapshots.
import { isEqual, isUndefined, omit, omitBy, pick } from 'es-toolkit';
import { z } from 'zod';
import { nameOf } from '../../blocks/block-state.ts';
import { add, scale, subtract, UP, type Vec3 } from '../../blocks/position.ts';
import { posSchema, stateSchema } from '../../blocks/schemas.ts';
import { coverOf } from '../../frames/rigging.ts';
import { stepsAcross } from '../../gate/extent.ts';
import { FACING_STEPS, widthStep } from '../../gate/facing.ts';
import { gateSchema, originOf, type Gate } from '../../gate/gate.ts';
import { inSortOrder, leafSchema, type Leaf } from '../../gate/leaf.ts';
import { carriedBlocks } from '../../gate/rigging.ts';
import type { GridScan } from '../../gate/scan.ts';
import { PASS_THROUGH_WAYS, passThroughWaysSchema } from '../../gate/settings.ts';
import { timelineOf, timelineSchema } from '../../gate/timeline.ts';
import type { DesignBlock, Destination } from '../dialect.ts';
import { toPoint, writeJsonText } from '../json-text.ts';
import { FEATURE_FIELDS, specGateSchema, type SpecDesign } from './entity.ts';

/** The settings that the entity has under the gate's own names. */
export const SPEC_SETTINGS = [
  'healthMax',
  'isInvincible',
  'canRespawn',
  'respawnRateSeconds',
  'regionClosedId',
  'regionOpenedId',
  'allowPassThrough',
  'passThroughDurationSeconds',
  'guardCount',
  'isOverridable',
  'animateDuringSiege',
  'isSiegeObjective',
  ...FEATURE_FIELDS.display,
  ...FEATURE_FIELDS['continuous-damage'],
] as const;

/** The `gatewright` field: what the entity has no place for. */
export const extrasSchema = z.object({
  ...gateSchema.pick({ id: true, description: true, source: true, playback: true }).shape,
  structure: z.string().default(''),
  timeline: timelineSchema.optional(),
  tileEntityPolicy: z.enum(['NONE', 'ALL']).optional(),
  /** Left out at their defaults, so that a gate from before they existed stays unchanged. */
  passThroughWays: passThroughWaysSchema.optional(),
  /** The snapshots list the first leaf's blocks, then the second's. */
  leaves: z
    .array(
      leafSchema.omit({ blocks: true }).extend({
        blockCount: z.int().min(1),
        /** Those of its blocks that have contents. */
        filled: leafSchema.shape.blocks.optional(),
      }),
    )
    .min(1)
    .max(2),
  /** The blocks of the world that its attachments and ropes hide behind. */
  cover: z.array(z.tuple([posSchema, stateSchema])).optional(),
});

const DEFAULT_WAYS = passThroughWaysSchema.parse({});
const SCAN_DEFAULTS = specGateSchema
  .pick({
    seedBlocks: true,
    scanMaxBlocks: true,
    scanMaxRadius: true,
    scanPlaneConstraint: true,
  })
  .parse({});

export function specDesign(gate: Gate, destination: Destination): SpecDesign {
  const { settings, timing } = gate;
  const origin = originOf(gate);
  const policy = settings.tileEntityPolicy;
  const hasPolicy = policy === 'DECORATIVE_ONLY' || policy === 'CONTAINER_SAFE';
  const cover = coverOf(gate);
  const passThroughWays = pick(settings, PASS_THROUGH_WAYS);
  const design: SpecDesign = {
    name: gate.name,
    domainId: destination.domain,
    districtId: destination.district,
    streetId: destination.street,
    gateType: gate.type,
    faceDirection: gate.facing,
    animationDurationTicks: timing.durationTicks,
    animationTickRate: timing.tickRate,
    mirrorRotation: gate.mirrored,
    ...geometryFields(gate),
    ...motionFields(gate),
    ...pick(settings, SPEC_SETTINGS),
    fallbackMaterial: settings.fallbackMaterial && nameOf(settings.fallbackMaterial),
    tileEntityPolicy: hasPolicy ? policy : 'DECORATIVE_ONLY',
    passThroughConditionsJson: writeJsonText(settings.passThroughConditions),
    guardSpawnLocationsJson: writeJsonText(
      settings.guardSpawnLocations.map((spawn) => ({
        ...spawn,
        ...toPoint(add([spawn.x, spawn.y, spawn.z], origin)),
      })),
    ),
    guardNpcTemplateId: settings.guardNpcTemplate ? destination.npcTemplate : null,
    gatewright: {
      ...pick(gate, ['id', 'description', 'playback']),
      // These two describe one local copy of the gate, so the server has no use for them.
      source: omit(gate.source, ['download', 'unplaced']),
      world: destination.world,
      structure: gate.place.structure,
      timeline: timelineOf(gate),
      tileEntityPolicy: hasPolicy ? undefined : policy,
      ...(!isEqual(passThroughWays, DEFAULT_WAYS) && { passThroughWays }),
      leaves: gate.leaves.map((leaf) => {
        const filled = leaf.blocks.filter(({ contents }) => contents);
        return {
          ...omit(leaf, ['blocks']),
          blockCount: carriedBlocks(leaf).length,
          ...(filled.length > 0 && { filled }),
        };
      }),
      ...(cover.length > 0 && { cover: cover.map(({ pos, state }): [Vec3, string] => [pos, state]) }),
    } satisfies z.input<typeof extrasSchema> & Pick<Destination, 'world'>,
    blocks: gate.leaves.flatMap((leaf) => designBlocks(leaf, anchorPointOf(gate.leaves[0]!))),
  };
  return omitBy(design, isUndefined);
}

function pointText(gate: Gate, pos: Vec3): string {
  return JSON.stringify(toPoint(add(pos, originOf(gate))));
}

/** The grid that finds the closed gate. One that was drawn around the open pose does not. */
function gridOf({ capture }: Pick<Leaf, 'capture'>): GridScan | undefined {
  return capture?.scan.mode === 'grid' && capture.pose === 'closed' ? capture.scan : undefined;
}

/** The point that the snapshots are measured from, given the first leaf. */
export function anchorPointOf(leaf: Pick<Leaf, 'anchor' | 'capture'>): Vec3 {
  return gridOf(leaf)?.anchor ?? leaf.anchor;
}

/** A grid's own points and size where it was captured by one, so that a scan in game finds the same blocks. */
function geometryFields(gate: Gate): SpecDesign {
  const first = gate.leaves[0]!;
  const [anchor, grid, scan] = [anchorPointOf(first), gridOf(first), first.capture?.scan];
  const cells = gate.leaves.flatMap((leaf) => leaf.blocks.map(({ at }) => add(at, leaf.anchor)));
  const across = widthStep(gate.facing);
  const [width, height, depth] =
    grid?.size ?? [across, UP, FACING_STEPS[gate.facing]].map((step) => stepsAcross(cells, step));
  const reference = (point: Vec3 | undefined, step: Vec3, steps: number): string =>
    pointText(gate, point ?? add(anchor, scale(step, Math.max(1, steps - 1))));
  const seeds = gate.leaves.flatMap((leaf) =>
    leaf.capture?.scan.mode === 'flood' ? leaf.capture.scan.seeds : [],
  );
  return {
    geometryDefinitionMode: scan?.mode === 'flood' ? 'FLOOD_FILL' : 'PLANE_GRID',
    anchorPoint: pointText(gate, anchor),
    referencePoint1: reference(grid?.ref1, across, width),
    referencePoint2: reference(grid?.ref2, UP, height),
    geometryWidth: width,
    geometryHeight: height,
    geometryDepth: depth,
    ...SCAN_DEFAULTS,
    ...(scan?.mode === 'flood' && {
      seedBlocks: `[${[...new Set(seeds.map((seed) => pointText(gate, seed)))].join()}]`,
      scanMaxBlocks: scan.maxBlocks,
      scanMaxRadius: Math.ceil(scan.maxRadius),
      scanPlaneConstraint: scan.plane,
    }),
    scanMaterialWhitelist: writeJsonText(scan?.only ?? []),
    scanMaterialBlacklist: writeJsonText(scan?.except ?? []),
  };
}

/** The angle is never negative: the axis points whichever way makes it right-handed. */
export function motionFields(gate: Gate): SpecDesign {
  const { motion } = gate.leaves[0]!;
  const seedOf = (leaf: Leaf | undefined): string =>
    leaf && gate.leaves.length === 2 ? pointText(gate, add(leaf.anchor, leaf.blocks[0]!.at)) : '';
  return {
    motionType: motion.kind === 'swing' ? 'ROTATION' : motion.step[1] === 0 ? 'LATERAL' : 'VERTICAL',
    rotationMaxAngleDegrees: motion.kind === 'swing' ? Math.abs(motion.degrees) : 90,
    hingeAxis:
      motion.kind === 'swing' ? JSON.stringify(toPoint(scale(motion.axis, motion.degrees < 0 ? -1 : 1))) : '',
    leftDoorSeedBlock: seedOf(gate.leaves[0]),
    rightDoorSeedBlock: seedOf(gate.leaves[1]),
  };
}

function designBlocks(leaf: Leaf, anchorPoint: Vec3): DesignBlock[] {
  const shift = subtract(leaf.anchor, anchorPoint);
  return inSortOrder(carriedBlocks(leaf), leaf.motion).map(({ at, state }) => [...add(shift, at), state]);
}
