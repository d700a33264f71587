// Which doors of a structure make up one gate.
import { isNil, omitBy } from 'es-toolkit';
import { foldName } from '../../base/text.ts';
import { isMoving, type Position } from '../../rehearsal/status.ts';
import { reachOf, type KnownGate, type RemoteGate } from '../dialect.ts';
import type { LiveState } from '../live.ts';
import { trimmed } from './as-stored.ts';
import { gateNameOf } from './download.ts';
import {
  DOOR_SLOTS,
  doorsDesign,
  structureDesign,
  type Door,
  type DoorParts,
  type KnkDesign,
  type Structure,
} from './entity.ts';
import { readDescription, type KnkTag } from './tags.ts';

export interface DoorGroup {
  readonly tag: KnkTag | null;
  /** Undefined for a door that an upload did not get to make. */
  readonly doors: readonly (Door | undefined)[];
}

export function stampOf({ createdAt }: Structure): string {
  // The reply to a POST has more digits than the database keeps, and a time zone.
  return createdAt?.slice(0, 19) ?? '';
}

/** Tags come first, then the library's records. What is left is a gate for each door, or for a pair of leaves. */
export function groupDoors(structure: Structure, known: readonly KnownGate[]): DoorGroup[] {
  const free = new Set(structure.gateDoors);
  const take = (isWanted: (door: Door) => boolean): Door | undefined => {
    const door = [...free].find(isWanted);
    if (door) free.delete(door);
    return door;
  };
  const recorded = known.filter(({ ref }) => ref.id === structure.id && ref.stamp === stampOf(structure));

  const groups: DoorGroup[] = readDescription(structure.description ?? '').tags.map((tag) => {
    const ids = recorded.find((each) => each.tag === tag.id)?.ref.doors ?? [];
    const slots = DOOR_SLOTS.slice(0, Math.max(1, tag.doors.length, ids.length));
    const isNamed = (door: Door, slot: number): boolean =>
      foldName(door.name) === foldName(tag.doors[slot] ?? '');
    return {
      tag,
      doors: slots.map((slot) => take(({ id }) => id === ids[slot]) ?? take((door) => isNamed(door, slot))),
    };
  });
  for (const { ref } of recorded) {
    const doors = ref.doors.map((wanted) => take(({ id }) => id === wanted));
    if (doors.some(Boolean)) groups.push({ tag: null, doors });
  }
  for (const door of free) {
    free.delete(door);
    const partner = take((other) => areLeaves(door, other));
    groups.push({ tag: null, doors: partner ? [door, partner] : [door] });
  }
  return groups;
}

/** Two doors that meet, and swing opposite ways in the same time. */
function areLeaves(a: Door, b: Door): boolean {
  const [from, to] = [a, b].map(({ anchorPoint }) => anchorPoint);
  if (!from || !to || a.gateType !== 'DOUBLE_DOORS') return false;
  const gap = Math.max(Math.abs(from.x - to.x), Math.abs(from.z - to.z));
  return (
    (['gateType', 'motionType', 'animationDurationTicks', 'animationTickRate'] as const).every(
      (key) => a[key] === b[key],
    ) &&
    Number(a.rotationMaxAngleDegrees) * Number(b.rotationMaxAngleDegrees) < 0 &&
    from.y === to.y &&
    gap <= Number(a.geometryWidth) + Number(b.geometryWidth)
  );
}

/** @param blocks The rows of each door, where they were read. */
export function remoteGateOf(
  structure: Structure,
  { tag, doors }: DoorGroup,
  blocks: readonly (Omit<DoorParts, 'body'> | undefined)[] = [],
): RemoteGate<KnkDesign> {
  const present = doors.filter((door) => door !== undefined);
  const { text, tags, isKept } = readDescription(structure.description ?? '');
  const common = { ...structureDesign(structure), description: trimmed(text) };
  const isShared =
    isKept || tags.some(({ id }) => id !== tag?.id) || structure.gateDoors!.length > present.length;
  const parts = doors.map((door, slot) => door && { body: door, ...blocks[slot] });
  const anchor = present[0]?.anchorPoint;
  return {
    ref: { id: structure.id, stamp: stampOf(structure), doors: doors.map((door) => door?.id ?? null) },
    tag: tag?.id ?? null,
    name: gateNameOf(
      structure.name,
      present.map(({ name }) => name),
    ),
    structure: structure.name,
    world: present[0]?.anchorPoint?.world ?? structure.worldName ?? null,
    anchor: anchor ? [anchor.x, anchor.y, anchor.z] : null,
    reach: present.reduce((sum, door) => sum + reachOf(door), 0),
    travel: Math.max(0, ...present.map((door) => Math.abs(door.motionDistanceBlocks ?? 0))),
    design: { ...common, tag, ...doorsDesign(parts) },
    sharedFields: isShared ? Object.keys(common) : [],
    isWhole: doors.every((door, slot) => door && blocks[slot]?.snapshots?.length !== 0),
    live: liveStateOf(structure, present),
    overrides: overridesOf(structure),
  };
}

function overridesOf(structure: Structure): Partial<LiveState> {
  const overrides = {
    position: structure.openedStateOverride?.toLowerCase(),
    isActive: structure.isActiveOverride,
    isDestroyed: structure.isDestroyedOverride,
    isInvincible: structure.isInvincibleOverride,
  };
  return omitBy(overrides, isNil) as Partial<LiveState>;
}

function liveStateOf({ currentSiegeId }: Structure, doors: readonly Door[]): LiveState {
  const positions = doors.map(({ openedState }) => openedState.toLowerCase() as Position);
  const weakest = doors.toSorted((a, b) => a.healthCurrent - b.healthCurrent)[0];
  return {
    position: positions.find(isMoving) ?? (positions.includes('open') ? 'open' : 'closed'),
    isActive: doors.length > 0 && doors.every(({ isActive }) => isActive),
    isDestroyed: doors.some(({ isDestroyed }) => isDestroyed),
    isInvincible: doors.length > 0 && doors.every(({ isInvincible }) => isInvincible),
    isInSiege: typeof currentSiegeId === 'number',
    healthCurrent: weakest?.healthCurrent ?? 0,
    healthMax: weakest?.healthMax ?? 0,
  };
}
