// Writing one door and its blocks, in ways that are safe to try again.
import { omit } from 'es-toolkit';
import { z } from 'zod';
import { GatewrightError } from '../../../core/base/errors.ts';
import { foldName } from '../../../core/base/text.ts';
import {
  doorBody,
  doorSchema,
  snapshotSchema,
  type Door,
  type DoorDesign,
  type SnapshotBody,
} from '../../../core/servers/knk/entity.ts';
import { ANY_REPLY } from '../client.ts';
import type { Http } from '../http.ts';

export const snapshotsSchema = z.array(snapshotSchema);

export function createDoor(http: Http, gateStructureId: number, wanted: DoorDesign): Promise<Door> {
  const path = `GateStructures/${gateStructureId}/doors`;
  const body = doorBody(
    { gateStructureId, isActive: false, healthCurrent: wanted.healthMax },
    doorSettings(wanted),
  );
  return http.retrying(async (isRepeat) => {
    const doors = isRepeat ? await http.get(z.array(doorSchema), path) : [];
    const earlier = doors.find((door) => isCalled(door, wanted.name));
    if (earlier && (await http.get(snapshotsSchema, `GateDoors/${earlier.id}/snapshots`)).length > 0)
      throw new GatewrightError(`Someone else has just made the door "${earlier.name}". Plan again.`);
    return earlier ?? http.once(doorSchema, 'POST', path, body);
  });
}

/** Read afresh for each attempt, because the PUT carries the door's live state too. */
export async function putDoor(http: Http, id: number, changes: Partial<Door>): Promise<void> {
  if (Object.keys(changes).length === 0) return;
  await http.retrying(async () => {
    const door = await http.once(doorSchema, 'GET', `GateDoors/${id}`);
    const healthCurrent = Math.min(door.healthCurrent, changes.healthMax ?? door.healthMax);
    await http.once(ANY_REPLY, 'PUT', `GateDoors/${id}`, doorBody(door, { ...changes, healthCurrent }));
  });
}

export function replaceRows(http: Http, path: string, rows: readonly SnapshotBody[]): Promise<void> {
  return http.retrying(async () => {
    await http.once(ANY_REPLY, 'DELETE', path);
    if (rows.length > 0) await http.once(ANY_REPLY, 'POST', `${path}/bulk`, rows);
  });
}

export function isCalled({ name }: { name: string }, wanted: string | undefined): boolean {
  return wanted !== undefined && foldName(name) === foldName(wanted);
}

export function doorSettings(fields: DoorDesign): Partial<Door> {
  return omit(fields, ['exists', 'blocks', 'openBlocks']);
}
