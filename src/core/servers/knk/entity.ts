// Structures and doors as the Knights and Kings API returns them, and the fields of a design that they become.
import { mapKeys, omit, omitBy } from 'es-toolkit';
import { z } from 'zod';
import { nameOf, type BlockState } from '../../blocks/block-state.ts';
import type { Vec3 } from '../../blocks/position.ts';
import { openObject } from '../../gate/fields.ts';
import type { GateSettings, PassThroughWays } from '../../gate/settings.ts';
import type { KnkDoorBody } from '../../motion/knk/door.ts';
import { pointSchema, type Point } from '../json-text.ts';
import { single } from './as-stored.ts';
import type { KnkTag } from './tags.ts';

/** A gate has at most two leaves. */
export const DOOR_SLOTS = [0, 1] as const;

export const STRUCTURE_SETTINGS = [
  'guardCount',
  'isOverridable',
  'animateDuringSiege',
  'isSiegeObjective',
] as const;

/** Starts the region id of a structure whose gate names none. The server wants one, and each only once. */
export const GENERATED_REGION = 'gatewright_';

const DOOR_POINTS = [
  'anchorPoint',
  'referencePoint1',
  'referencePoint2',
  'openAnchorPoint',
  'hingeAxis',
  'leftDoorSeedBlock',
  'rightDoorSeedBlock',
  'infoDisplayLocation',
] as const;

type DoorPoint = (typeof DOOR_POINTS)[number];

export interface Location extends Point {
  world?: string | null;
  name?: string;
  yaw?: number | null;
  pitch?: number | null;
}

type DoorSettings = Partial<Omit<KnkDoorBody, DoorPoint> & Record<DoorPoint, Location | null>> & {
  scanMaxRadius?: number;
} & Partial<Omit<PassThroughWays, 'defaultPassThroughMethod'>> & {
    /** As the server spells it, where null and `Default` both mean animated. */
    defaultPassThroughMethod?: string | null;
    /** The same in one spelling, for comparing. Only designs have it. */
    usualPassThrough?: string;
  };

interface StructureSettings extends Partial<Pick<GateSettings, (typeof STRUCTURE_SETTINGS)[number]>> {
  districtId?: number;
  streetId?: number;
  worldName?: string | null;
  wgRegionId?: string;
  houseNumber?: number;
  allowEntry?: boolean;
  allowExit?: boolean;
  location?: Location | null;
  guardSpawnLocations?: Location[];
}

export const locationSchema: z.ZodType<Location> = pointSchema
  .extend({ world: z.string().nullish() })
  .loose();

// Only what the client relies on is checked. The rest is compared and sent back, as are the fields of newer servers.
const openedStateSchema = z.enum(['CLOSED', 'OPENING', 'OPEN', 'CLOSING', 'JAMMED']);
const checkedDoorSchema = openObject({
  id: z.int(),
  name: z.string(),
  anchorPoint: locationSchema.nullish(),
  isActive: z.boolean(),
  isInvincible: z.boolean(),
  isDestroyed: z.boolean(),
  healthCurrent: z.number(),
  healthMax: z.number(),
  openedState: openedStateSchema,
});

export type Door = z.infer<typeof checkedDoorSchema> &
  DoorSettings &
  Partial<Record<'gateStructureId' | `${DoorPoint}Id`, number | null>>;

export const doorSchema: z.ZodType<Door> = checkedDoorSchema;

const checkedStructureSchema = openObject({
  id: z.int(),
  name: z.string(),
  description: z.string().nullish(),
  createdAt: z.string().nullish(),
  worldName: z.string().nullish(),
  currentSiegeId: z.int().nullish(),
  isActiveOverride: z.boolean().nullish(),
  isDestroyedOverride: z.boolean().nullish(),
  isInvincibleOverride: z.boolean().nullish(),
  openedStateOverride: openedStateSchema.nullish(),
  gateDoors: z.array(doorSchema).nullish(),
});

export type Structure = z.infer<typeof checkedStructureSchema> &
  StructureSettings & { locationId?: number | null; guardSpawnLocationIds?: number[] };

export const structureSchema: z.ZodType<Structure> = checkedStructureSchema;

export const snapshotSchema = z.object({
  relativeX: z.int(),
  relativeY: z.int(),
  relativeZ: z.int(),
  worldX: z.int(),
  worldY: z.int(),
  worldZ: z.int(),
  materialName: z.string(),
  blockDataJson: z.string().nullish(),
  tileEntityJson: z.string().nullish(),
});

type Snapshot = z.infer<typeof snapshotSchema>;

export type SnapshotBody = Snapshot & { readonly sortOrder: number };

export interface DoorParts {
  readonly body: DoorSettings;
  /** Left out of a listing. */
  readonly snapshots?: readonly Snapshot[];
  readonly openedSnapshots?: readonly Snapshot[];
}

export interface DoorDesign extends DoorSettings {
  /** Null for a slot with no door. */
  exists?: true | null;
  blocks?: readonly KnkBlock[] | null;
  openBlocks?: readonly KnkBlock[] | null;
}

/** Flat, as `door1.name`, so that each field of each door has a hash of its own. */
type DoorsDesign = { [Key in keyof DoorDesign as `door${1 | 2}.${Key}`]: DoorDesign[Key] };

export interface KnkDesign extends StructureSettings, DoorsDesign {
  /** The structure's name. */
  structure?: string;
  /** Without its tags. */
  description?: string;
  tag?: KnkTag | null;
}

const NOT_DOOR_DESIGN =
  /^(id|gateStructureId|createdAt|updatedAt|isActive|isDestroyed|healthCurrent|openedState|.*[bB]lockSnapshots)$/;
const NOT_STRUCTURE_DESIGN =
  /^(id|name|description|createdAt|updatedAt|gateDoors|currentSiegeId|locationId|guardSpawnLocationIds|.+Override)$/;

/** The fields of one door, under their own names. */
export function doorFields(design: KnkDesign, slot: number): DoorDesign {
  const prefix = `door${slot + 1}.`;
  const own = Object.entries(design).filter(([field]) => field.startsWith(prefix));
  return Object.fromEntries(own.map(([field, value]) => [field.slice(prefix.length), value]));
}

export function doorsDesign(doors: readonly (DoorParts | undefined)[]): DoorsDesign {
  const [first, second] = DOOR_SLOTS.map((slot) =>
    mapKeys(doorDesign(doors[slot]), (_, key) => `door${slot + 1}.${key}`),
  );
  return { ...first, ...second };
}

function doorDesign(door: DoorParts | undefined): DoorDesign {
  if (!door) return { exists: null };
  const isPoint = (key: string): boolean => DOOR_POINTS.some((point) => point === key);
  const points = Object.entries(door.body).filter(([key]) => isPoint(key));
  return {
    exists: true,
    ...omitBy(door.body, (_, key) => NOT_DOOR_DESIGN.test(key) || isPoint(key.replace(/Id$/, ''))),
    ...Object.fromEntries(points.map(([key, value]) => [key, bareLocation(value)])),
    ...('defaultPassThroughMethod' in door.body && {
      usualPassThrough: door.body.defaultPassThroughMethod ?? 'Default',
    }),
    ...(door.snapshots && { blocks: designBlocks(door.snapshots) }),
    ...(door.openedSnapshots && { openBlocks: designBlocks(door.openedSnapshots) }),
  };
}

export function structureDesign(structure: Structure): KnkDesign {
  const spawns = z.array(locationSchema).safeParse(structure.guardSpawnLocations).data ?? [];
  const settings: StructureSettings = omitBy(structure, (_, key) => NOT_STRUCTURE_DESIGN.test(key));
  return {
    ...settings,
    structure: structure.name,
    location: bareLocation(structure.location),
    guardSpawnLocations: spawns.map((spawn) => ({
      ...bareLocation(spawn)!,
      yaw: single(spawn.yaw ?? 0),
      pitch: single(spawn.pitch ?? 0),
    })),
  };
}

/** The fields of a design that the structure stores under the same names. */
export function structureSettings(design: KnkDesign): StructureSettings {
  return omitBy(omit(design, ['structure', 'description', 'tag']), (_, key) => /^door\d\./.test(key));
}

/** A location without its row's id and name, which say nothing about the gate. */
function bareLocation(value: unknown): Location | null {
  const location = locationSchema.safeParse(value).data;
  return location ? { world: location.world, x: location.x, y: location.y, z: location.z } : null;
}

/**
 * A row repeats its world position, so it changes when the anchor moves.
 * The material and the block entity are there only where they say more than the state does.
 */
export type KnkBlock = readonly [
  x: number,
  y: number,
  z: number,
  state: string,
  world: Vec3,
  material?: string,
  tileEntity?: string,
];

function designBlocks(rows: readonly Snapshot[]): KnkBlock[] | null {
  if (rows.length === 0) return null;
  return rows.map(({ materialName, blockDataJson, tileEntityJson, ...row }) => {
    const state = blockDataJson?.trim() ? blockDataJson : materialName;
    const isPlain = materialName === nameOf(state as BlockState) && (tileEntityJson || '{}') === '{}';
    const block = [
      row.relativeX,
      row.relativeY,
      row.relativeZ,
      state,
      [row.worldX, row.worldY, row.worldZ],
    ] as const;
    return isPlain ? block : [...block, materialName, tileEntityJson ?? '{}'];
  });
}

/** The body of a bulk POST. */
export function snapshotRows(blocks: readonly KnkBlock[]): SnapshotBody[] {
  return blocks.map(([x, y, z, state, [worldX, worldY, worldZ], material, tileEntity], sortOrder) => ({
    relativeX: x,
    relativeY: y,
    relativeZ: z,
    worldX,
    worldY,
    worldZ,
    materialName: material ?? nameOf(state as BlockState),
    blockDataJson: state,
    tileEntityJson: tileEntity ?? '{}',
    sortOrder,
  }));
}

/**
 * A door with some fields changed, for a POST or for a PUT, which replaces everything.
 * A changed location becomes a new row, since other objects may point to the old one.
 */
export function doorBody(door: Partial<Door>, changes: Partial<Door>): Partial<Door> {
  const { usualPassThrough: usual, ...body } = { ...door, ...changes };
  if (usual) body.defaultPassThroughMethod = usual === 'Default' ? null : usual;
  for (const key of DOOR_POINTS.filter((point) => point in changes)) {
    const point = changes[key];
    body[key] = point && { name: key, ...point };
    delete body[`${key}Id`];
  }
  return body;
}

/** As `doorBody`, for a structure. */
export function structureBody(
  structure: Partial<Structure>,
  changes: Partial<Structure>,
): Partial<Structure> {
  const { location, guardSpawnLocations: spawns } = changes;
  const body = { ...structure, ...changes };
  if (location !== undefined) {
    body.location = location && { name: 'location', ...location };
    delete body.locationId;
  }
  if (spawns) {
    body.guardSpawnLocations = spawns.map((spawn, index) => ({ name: `Guard ${index + 1}`, ...spawn }));
    delete body.guardSpawnLocationIds;
  }
  return body;
}
