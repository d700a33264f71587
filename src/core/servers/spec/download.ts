// A gate from the specification's GateStructure, whether or not Gatewright uploaded it.
import { isNull, omitBy, pick } from 'es-toolkit';
import type { z } from 'zod';
import { describeIssues, GatewrightError } from '../../base/errors.ts';
import { count } from '../../base/text.ts';
import type { BlockSource } from '../../blocks/block-source.ts';
import { parseState } from '../../blocks/block-state.ts';
import { boxAround, volumeOf } from '../../blocks/box.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import {
  add,
  blockPos,
  dot,
  equals,
  latticeStep,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../blocks/position.ts';
import { splitDoors } from '../../capture/doors.ts';
import { FACING_STEPS, isGateStep } from '../../gate/facing.ts';
import { createGate } from '../../gate/gate-json.ts';
import { defaultMotion, sideOf, type Side } from '../../gate/gate-types.ts';
import { originOf, type Gate, type GateDraft } from '../../gate/gate.ts';
import type { LeafBlock, Motion } from '../../gate/leaf.ts';
import { copySurroundings, MAX_SURROUNDINGS_VOLUME } from '../../gate/surroundings.ts';
import { isReadableState, storedBlocks, type DesignBlock, type Download } from '../dialect.ts';
import {
  conditionsSchema,
  fromPoint,
  guardSpawnsSchema,
  pointSchema,
  pointsSchema,
  readJsonText,
  toPoint,
} from '../json-text.ts';
import { placeName, type Places } from '../places.ts';
import { anchorPointOf, extrasSchema, motionFields, SPEC_SETTINGS } from './design.ts';
import { specGateSchema, type SpecDesign, type SpecGate } from './entity.ts';

type Extras = z.infer<typeof extrasSchema>;
type Leaves = GateDraft['leaves'];

export function specAnchor({ anchorPoint, seedBlocks, leftDoorSeedBlock }: SpecDesign): Vec3 | null {
  const point =
    readJsonText(pointSchema, anchorPoint) ??
    readJsonText(pointsSchema, seedBlocks)?.[0] ??
    readJsonText(pointSchema, leftDoorSeedBlock);
  return point ? [Math.floor(point.x), Math.floor(point.y), Math.floor(point.z)] : null;
}

export function specGateOf(design: SpecDesign, id: string, places: Places): Download {
  const { data: entity, error } = specGateSchema.safeParse(omitBy(design, isNull));
  if (error) throw new GatewrightError(`The server's gate is not valid. ${describeIssues(error)}`);
  const rows = design.blocks ?? [];
  const worldAnchor = specAnchor(design);
  if (!worldAnchor) throw new GatewrightError('It has no anchor point on the server.');

  const extras = extrasSchema.safeParse(entity.gatewright).data;
  const origin = extras ? originOf(extras) : ([0, 0, 0] as const);
  const anchor = subtract(worldAnchor, origin);
  const fallbackMaterial =
    typeof design.fallbackMaterial === 'string' ? parseState(design.fallbackMaterial) : null;
  const fallback = fallbackMaterial ?? 'minecraft:stone';
  const blocks = storedBlocks(rows, fallback);
  if (blocks.length === 0) throw new GatewrightError('It has no blocks on the server.');

  const withLeaves = (leaves: Leaves): Gate =>
    createGate({
      id,
      name: entity.name,
      type: entity.gateType,
      facing: entity.faceDirection,
      ...(extras ? pick(extras, ['description', 'source', 'playback']) : { source: { kind: 'server' } }),
      place: {
        domain: placeName(places.domain, entity.domainId),
        district: placeName(places.district, entity.districtId),
        street: placeName(places.street, entity.streetId),
        structure: extras?.structure,
      },
      ...extras?.timeline?.gate,
      timing: {
        ...extras?.timeline?.timing,
        durationTicks: entity.animationDurationTicks,
        tickRate: entity.animationTickRate,
      },
      mirrored: entity.mirrorRotation,
      settings: {
        ...pick(entity, SPEC_SETTINGS),
        ...extras?.passThroughWays,
        fallbackMaterial,
        tileEntityPolicy:
          (entity.tileEntityPolicy === 'DECORATIVE_ONLY' && extras?.tileEntityPolicy) ||
          entity.tileEntityPolicy,
        passThroughConditions: readJsonText(conditionsSchema, entity.passThroughConditionsJson),
        guardSpawnLocations: readJsonText(guardSpawnsSchema, entity.guardSpawnLocationsJson)?.map(
          (spawn) => ({
            ...spawn,
            ...toPoint(subtract(fromPoint(spawn), origin)),
          }),
        ),
        guardNpcTemplate: placeName(places.npcTemplate, entity.guardNpcTemplateId),
      },
      leaves,
    });

  const unreadable = rows.filter(([, , , state]) => !isReadableState(state)).length;
  const notes =
    unreadable > 0 ? [`${count(unreadable, 'block')} with no readable type became ${fallback}.`] : [];
  const uploaded = extras && uploadedLeaves(extras, entity, rows, anchor, fallback);
  const gate = uploaded && withLeaves(uploaded);
  const fields = gate && motionFields(gate);
  if (gate && fields?.motionType === entity.motionType && fields.hingeAxis === entity.hingeAxis)
    return { gate: withCover(gate, extras), notes };
  notes.push(
    'The server does not say how far it slides or where its hinge lies, so both are worked out from its fields.',
  );
  return { gate: withLeaves(plainLeaves(entity, blocks, anchor)), notes };
}

/** The leaves as they were uploaded, moved and turned as the entity now says. Undefined if their blocks no longer add up. */
function uploadedLeaves(
  { leaves }: Extras,
  entity: SpecGate,
  rows: readonly DesignBlock[],
  anchor: Vec3,
  fallback: LeafBlock['state'],
): Leaves | undefined {
  const [first, second] = [leaves[0]!, leaves[1]];
  if (second && first.blockCount + second.blockCount !== rows.length) return undefined;
  const parts = second ? [rows.slice(0, first.blockCount), rows.slice(first.blockCount)] : [rows];
  const isTurned =
    first.motion.kind === 'swing' && Math.abs(first.motion.degrees) !== entity.rotationMaxAngleDegrees;
  const uploadedAt = anchorPointOf(first);
  const ownBlocks = (
    { anchor: own, attachments = [], filled = [] }: Extras['leaves'][number],
    index: number,
  ): LeafBlock[] => {
    const [attached, byCell] = [CellMap.of(attachments, ({ at }) => at), CellMap.of(filled, ({ at }) => at)];
    return storedBlocks(parts[index]!, fallback, subtract(uploadedAt, own))
      .filter(({ at }) => !attached.at(at))
      .map((block) => (byCell.at(block.at)?.state === block.state ? byCell.at(block.at)! : block));
  };
  return leaves.map(({ blockCount: _, filled: __, motion, capture, ...leaf }, index) => ({
    ...leaf,
    // A scan of the place that the gate has left would not find it.
    ...(capture && equals(anchor, uploadedAt) && { capture }),
    anchor: add(leaf.anchor, subtract(anchor, uploadedAt)),
    motion:
      isTurned && motion.kind === 'swing' ? { ...motion, degrees: angleOf(entity, motion.degrees) } : motion,
    blocks: ownBlocks(leaves[index]!, index),
  }));
}

/** Its frames depend on these few blocks. The rest of its surroundings stays unknown. */
function withCover(gate: Gate, { cover = [], leaves }: Extras): Gate {
  if (cover.length === 0 || !equals(gate.leaves[0]!.anchor, leaves[0]!.anchor)) return gate;
  const [states, box] = [CellMap.of(cover, ([pos]) => pos), boxAround(cover.map(([pos]) => pos))];
  if (volumeOf(box) > MAX_SURROUNDINGS_VOLUME) return gate;
  const source: BlockSource = { blockAt: (x, y, z) => states.get(x, y, z)?.[1] ?? 'outside' };
  return { ...gate, surroundings: copySurroundings(source, box, []) };
}

function angleOf({ rotationMaxAngleDegrees }: SpecGate, sense: number): number {
  return Math.max(-180, Math.min(180, rotationMaxAngleDegrees)) * (sense < 0 ? -1 : 1) + 0;
}

function plainLeaves(entity: SpecGate, blocks: LeafBlock[], anchor: Vec3): Leaves {
  const placed = blocks.map((block) => ({ block, pos: add(blockPos(...anchor), block.at) }));
  const parts =
    entity.gateType === 'DOUBLE_DOORS' ? splitDoors(placed, entity.faceDirection, []).leaves : [placed];
  return parts.map((part, index) => {
    const own = part.map(({ block }) => block);
    return { anchor, blocks: own, motion: plainMotion(entity, own, sideOf(index)) };
  });
}

function plainMotion(entity: SpecGate, blocks: readonly LeafBlock[], side: Side): Motion {
  const { motionType, faceDirection, gateType } = entity;
  if (motionType !== 'ROTATION') {
    const step = motionType === 'VERTICAL' ? UP : FACING_STEPS[faceDirection];
    return { kind: 'slide', step, distance: entity.geometryDepth, clip: false };
  }
  const cells = blocks.map(({ at }) => at);
  const swing = defaultMotion(
    gateType === 'DOUBLE_DOORS' ? gateType : 'DRAWBRIDGE',
    faceDirection,
    cells,
    side,
  );
  if (swing.kind !== 'swing') return swing;
  // Only an axis along the default hinge tells which way the first leaf turns. The entity does not place any other.
  const given = readJsonText(pointSchema, entity.hingeAxis);
  const step = given && latticeStep([Math.sign(given.x), Math.sign(given.y), Math.sign(given.z)]);
  const firstSense = scale(swing.axis, side === 'left' ? swing.degrees : -swing.degrees);
  const isReversed = step !== undefined && isGateStep(step) && dot(step, firstSense) < 0;
  return { ...swing, degrees: angleOf(entity, isReversed ? -swing.degrees : swing.degrees) };
}
