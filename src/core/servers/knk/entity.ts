// Structures and doors as the Knights and Kings API returns them, and the fields of a design that they become.
import { z } from 'zod';
import { nameOf, type BlockState } from '../../blocks/block-state.ts';
import type { Vec3 } from '../../blocks/position.ts';
import { omit, type Design } from '../dialect.ts';
import { pointSchema } from '../json-text.ts';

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
];

export const locationSchema = pointSchema.extend({ world: z.string().nullish() }).loose();

// Newer servers have further fields, which a PUT must send back.
export const doorSchema = z.looseObject({
  id: z.int(),
  name: z.string(),
  anchorPoint: locationSchema.nullish(),
  isActive: z.boolean(),
  isInvincible: z.boolean(),
  isDestroyed: z.boolean(),
  healthCurrent: z.number(),
  healthMax: z.number(),
  openedState: z.enum(['CLOSED', 'OPENING', 'OPEN', 'CLOSING', 'JAMMED']),
});

export const structureSchema = z.looseObject({
  id: z.int(),
  name: z.string(),
  description: z.string().nullish(),
  createdAt: z.string().nullish(),
  worldName: z.string().nullish(),
  currentSiegeId: z.int().nullish(),
  gateDoors: z.array(doorSchema).nullish(),
});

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

export type Door = z.infer<typeof doorSchema>;
export type Structure = z.infer<typeof structureSchema>;
type Snapshot = z.infer<typeof snapshotSchema>;

export interface DoorParts {
  readonly body: object;
  /** Left out of a listing. */
  readonly snapshots?: readonly Snapshot[];
  readonly openedSnapshots?: readonly Snapshot[];
}

const NOT_DOOR_DESIGN =
  /^(id|gateStructureId|createdAt|updatedAt|isActive|isDestroyed|healthCurrent|openedState|.*[bB]lockSnapshots)$/;
const NOT_STRUCTURE_DESIGN =
  /^(id|name|description|createdAt|updatedAt|gateDoors|currentSiegeId|locationId|guardSpawnLocationIds|.+Override)$/;

export function doorField(slot: number, key: string): string {
  return `door${slot + 1}.${key}`;
}

/** The fields of one door, under their own names. */
export function doorFields(design: Design, slot: number): Design {
  const prefix = doorField(slot, '');
  const own = Object.entries(design).filter(([field]) => field.startsWith(prefix));
  return Object.fromEntries(own.map(([field, value]) => [field.slice(prefix.length), value]));
}

export function doorDesign(slot: number, door: DoorParts | undefined): Design {
  if (!door) return { [doorField(slot, 'exists')]: null };
  const body = omit(
    { ...door.body },
    (key) => NOT_DOOR_DESIGN.test(key) || DOOR_POINTS.includes(key.replace(/Id$/, '')),
  );
  const points = Object.entries(door.body).filter(([key]) => DOOR_POINTS.includes(key));
  const fields = {
    exists: true,
    ...body,
    ...Object.fromEntries(points.map(([key, value]) => [key, bareLocation(value)])),
    ...(door.snapshots && { blocks: designBlocks(door.snapshots) }),
    ...(door.openedSnapshots && { openBlocks: designBlocks(door.openedSnapshots) }),
  };
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [doorField(slot, key), value]));
}

export function structureDesign(structure: Structure): Design {
  const spawns = z.array(locationSchema).safeParse(structure.guardSpawnLocations).data ?? [];
  return {
    ...omit(structure, (key) => NOT_STRUCTURE_DESIGN.test(key)),
    structure: structure.name,
    location: bareLocation(structure.location),
    guardSpawnLocations: spawns.map((spawn) => ({
      ...bareLocation(spawn),
      yaw: spawn.yaw ?? 0,
      pitch: spawn.pitch ?? 0,
    })),
  };
}

/** A location without its row's id and name, which say nothing about the gate. */
function bareLocation(value: unknown): Design | null {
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
export function snapshotRows(blocks: readonly KnkBlock[]): object[] {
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
 * An object with some fields changed, for a PUT, which replaces everything.
 * A changed location becomes a new row, since other objects may point to the old one.
 */
export function withChanges(entity: Design, changes: Design): Design {
  const merged: Record<string, unknown> = { ...entity, ...changes };
  for (const [key, value] of Object.entries(changes)) {
    if (key === 'guardSpawnLocations') {
      merged[key] = (value as object[]).map((spawn, index) => ({ name: `Guard ${index + 1}`, ...spawn }));
      delete merged.guardSpawnLocationIds;
    } else if (key === 'location' || DOOR_POINTS.includes(key)) {
      merged[key] = value && { name: key, ...value };
      delete merged[`${key}Id`];
    }
  }
  return merged;
}
