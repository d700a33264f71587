// A gate from the doors of a Knights and Kings structure.
import { pick } from 'es-toolkit';
import { z } from 'zod';
import { GatewrightError } from '../../base/errors.ts';
import { latticeStep, scale, subtract, UP, type Vec3 } from '../../blocks/position.ts';
import { spanAlong } from '../../gate/extent.ts';
import { isGateStep, type Facing } from '../../gate/facing.ts';
import { createGate } from '../../gate/gate-json.ts';
import type { GateDraft } from '../../gate/gate.ts';
import type { LeafBlock } from '../../gate/leaf.ts';
import { PASS_THROUGH_METHODS, PASS_THROUGH_WAYS } from '../../gate/settings.ts';
import {
  KNK_DATA_VERSION,
  KNK_DOOR_SETTINGS,
  KNK_FALLBACK,
  KNK_GAME_VERSION,
} from '../../motion/knk/door.ts';
import { isReadableState, storedBlocks, type Download } from '../dialect.ts';
import { conditionsSchema, guardSpawnsSchema, readJsonText } from '../json-text.ts';
import { placeName, type Places } from '../places.ts';
import {
  DOOR_SLOTS,
  doorFields,
  GENERATED_REGION,
  locationSchema,
  STRUCTURE_SETTINGS,
  type DoorDesign,
  type KnkDesign,
  type Location,
} from './entity.ts';

type LeafDraft = GateDraft['leaves'][number];

const LEFT = / \(left\)$/;

/** A door's name, or what two leaves' names have in common, or else the structure's. */
export function gateNameOf(structure: string, doors: readonly string[]): string {
  if (doors.length === 1) return doors[0]!;
  return doors[0] && LEFT.test(doors[0]) ? doors[0].replace(LEFT, '') : structure;
}

export function knkGateOf(design: KnkDesign, id: string, places: Places): Download {
  const doors = DOOR_SLOTS.map((slot) => doorFields(design, slot)).filter(({ exists }) => exists);
  const [door] = doors;
  if (!door) throw new GatewrightError('It has no door on the server.');
  const structure = String(design.structure);
  const name = gateNameOf(
    structure,
    doors.map((each) => String(each.name)),
  ).trim();
  const usualNames = doors.length === 1 ? [name] : [`${name} (left)`, `${name} (right)`];
  const region = design.wgRegionId ?? '';

  // The document's schema checks each value, and names any that a gate cannot have.
  const gate = createGate({
    id,
    name,
    description: design.description,
    type: door.gateType!,
    facing: String(door.faceDirection).toLowerCase().replace('_', '-') as Facing,
    source: {
      kind: 'server',
      world: locationSchema.safeParse(door.anchorPoint).data?.world ?? '',
      dataVersion: KNK_DATA_VERSION,
      gameVersion: KNK_GAME_VERSION,
    },
    place: {
      district: placeName(places.district, design.districtId),
      street: placeName(places.street, design.streetId),
      structure: structure === name ? '' : structure,
    },
    timing: {
      durationTicks: door.animationDurationTicks,
      tickRate: Math.max(1, Number(door.animationTickRate)),
    },
    playback: 'knk',
    mirrored: door.mirrorRotation,
    settings: {
      ...pick(door, [...KNK_DOOR_SETTINGS, ...PASS_THROUGH_WAYS, 'tileEntityPolicy']),
      defaultPassThroughMethod: PASS_THROUGH_METHODS.find(
        (method) => method === door.defaultPassThroughMethod,
      ),
      ...pick(design, STRUCTURE_SETTINGS),
      regionClosedId: region.startsWith(GENERATED_REGION) ? '' : region,
      passThroughConditions: readJsonText(conditionsSchema, door.passThroughConditionsJson),
      guardSpawnLocations: guardSpawnsSchema
        .safeParse(design.guardSpawnLocations)
        .data?.map((spawn) => pick(spawn, ['x', 'y', 'z', 'yaw', 'pitch'])),
    },
    leaves: doors.map((each, index) => ({
      ...(each.name !== usualNames[index] && { name: each.name }),
      ...leafOf(each),
    })),
  });

  const isUnreadable = doors.some((each) => each.blocks?.some(([, , , state]) => !isReadableState(state)));
  return {
    gate,
    notes: isUnreadable ? ['Some blocks have no readable state, so they are stone, as in game.'] : [],
  };
}

function cellOf(location: Location | null | undefined): Vec3 | undefined {
  const point = locationSchema.safeParse(location).data;
  return point && [Math.floor(point.x) + 0, Math.floor(point.y) + 0, Math.floor(point.z) + 0];
}

function leafOf(door: DoorDesign): LeafDraft {
  const anchor = cellOf(door.anchorPoint);
  const blocks = storedBlocks(door.blocks ?? [], KNK_FALLBACK);
  if (!anchor) throw new GatewrightError(`The door "${door.name}" has no anchor point on the server.`);
  if (blocks.length === 0) throw new GatewrightError(`The door "${door.name}" has no blocks on the server.`);
  const openShift = subtract(cellOf(door.openAnchorPoint) ?? anchor, anchor);
  const openBlocks = storedBlocks(door.openBlocks ?? [], KNK_FALLBACK, openShift);
  return {
    anchor,
    motion: motionOf(door, anchor, blocks),
    blocks,
    ...(openBlocks.length > 0 && { openBlocks }),
  };
}

const measuresSchema = z.object({
  geometryWidth: z.int(),
  geometryHeight: z.int(),
  motionDistanceBlocks: z.int(),
  rotationMaxAngleDegrees: z.int(),
  clipToGeometryBounds: z.boolean(),
});

/** As the plugin derives it from the reference points. */
function motionOf(door: DoorDesign, anchor: Vec3, blocks: readonly LeafBlock[]): LeafDraft['motion'] {
  const {
    geometryWidth,
    geometryHeight,
    motionDistanceBlocks: distance,
    ...rest
  } = measuresSchema.parse(door);
  const stepToward = (location: Location | null | undefined, otherwise: Vec3): Vec3 => {
    const cell = cellOf(location);
    const step = cell ? latticeStep(subtract(cell, anchor)) : otherwise;
    if (isGateStep(step)) return step;
    throw new GatewrightError(
      `The door "${door.name}" is neither straight nor at 45°. Check its reference points.`,
    );
  };
  const across = (): Vec3 => stepToward(door.referencePoint1, [1, 0, 0]);

  if (door.motionType !== 'ROTATION') {
    const isVertical = door.motionType === 'VERTICAL';
    const travel = distance || (isVertical ? geometryHeight : geometryWidth);
    const step = scale(isVertical ? UP : across(), travel < 0 ? -1 : 1);
    return { kind: 'slide', step, distance: Math.abs(travel), clip: rest.clipToGeometryBounds };
  }
  const swing = { kind: 'swing', pivot: [0, 0, 0], degrees: rest.rotationMaxAngleDegrees } as const;
  if (door.gateType === 'DOUBLE_DOORS') return { ...swing, axis: stepToward(door.referencePoint2, UP) };
  const rows =
    spanAlong(
      blocks.map(({ at }) => at),
      UP,
    ).max + 1;
  const deckLength =
    distance > 0 ? distance : geometryHeight > 0 && geometryHeight !== rows && geometryHeight;
  return { ...swing, axis: across(), ...(deckLength && { deckLength }) };
}
