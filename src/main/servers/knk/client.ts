// Nothing on this API is transactional: a bulk POST appends, a PUT replaces everything, and a POST always creates.
import { pick } from 'es-toolkit';
import { z } from 'zod';
import { GatewrightError } from '../../../core/base/errors.ts';
import {
  isSameRemote,
  type KnownGate,
  type RemoteGate,
  type RemoteRef,
} from '../../../core/servers/dialect.ts';
import {
  DOOR_SLOTS,
  doorFields,
  doorSchema,
  GENERATED_REGION,
  snapshotRows,
  structureBody,
  structureSchema,
  structureSettings,
  type KnkDesign,
  type Structure,
} from '../../../core/servers/knk/entity.ts';
import { groupDoors, remoteGateOf, stampOf } from '../../../core/servers/knk/grouping.ts';
import { KNK } from '../../../core/servers/knk/knk.ts';
import { readDescription, writeDescription, type KnkTag } from '../../../core/servers/knk/tags.ts';
import type { GateCommand } from '../../../core/servers/live.ts';
import type { Place, Places } from '../../../core/servers/places.ts';
import { allPages, ANY_REPLY, pageOf, type Client, type OnMade } from '../client.ts';
import { unlessMissing, type Http } from '../http.ts';
import { isRefusal, TakenError } from '../server-error.ts';
import { sendCommand } from './commands.ts';
import { createDoor, doorSettings, isCalled, putDoor, replaceRows, snapshotsSchema } from './doors.ts';

const PAGE_SIZE = 100;
const summariesSchema = pageOf(z.object({ id: z.int(), name: z.string(), townName: z.string().nullish() }));

const BLOCK_ROUTES = [
  ['blocks', 'snapshots'],
  ['openBlocks', 'openedSnapshots'],
] as const;

type Remote = RemoteGate<KnkDesign>;

export class KnkClient implements Client<KnkDesign> {
  readonly dialect = KNK;
  readonly http: Http;

  constructor(http: Http) {
    this.http = http;
  }

  async places(): Promise<Places> {
    return {
      domain: [],
      district: await this.#search('Districts'),
      street: await this.#search('Streets'),
      npcTemplate: [],
    };
  }

  async list(known: readonly KnownGate[]): Promise<Remote[]> {
    const byStructure = Map.groupBy(known, ({ ref }) => ref.id);
    const gates: Remote[] = [];
    for (const listed of await this.http.get(z.array(structureSchema), 'GateStructures')) {
      const structure = await this.#withDoors(listed);
      gates.push(
        ...groupDoors(structure, byStructure.get(structure.id) ?? []).map((group) =>
          remoteGateOf(structure, group),
        ),
      );
    }
    return gates;
  }

  async read(known: KnownGate): Promise<Remote | undefined> {
    const structure = await unlessMissing(this.#structure(known.ref.id));
    if (!structure || stampOf(structure) !== known.ref.stamp) return undefined;
    const groups = groupDoors(structure, [known]);
    const group =
      groups.find(({ tag }) => tag?.id === known.tag) ??
      groups.find((each) => isSameRemote(remoteGateOf(structure, each).ref, known.ref));
    if (!group) return undefined;
    const blocks = [];
    for (const door of group.doors) {
      blocks.push(
        door && {
          snapshots: await this.http.get(snapshotsSchema, `GateDoors/${door.id}/snapshots`),
          openedSnapshots: await this.http.get(snapshotsSchema, `GateDoors/${door.id}/openedSnapshots`),
        },
      );
    }
    return remoteGateOf(structure, group, blocks);
  }

  async create(draft: KnkDesign, gateId: string, joins: boolean, onMade?: OnMade): Promise<RemoteRef> {
    const names = DOOR_SLOTS.flatMap((slot) => doorFields(draft, slot).name ?? []);
    const tag: KnkTag = { id: gateId, doors: names };
    const design = { ...draft, tag };
    const body = structureBody(
      {
        name: draft.structure,
        description: writeDescription({ text: String(draft.description), tags: [tag], isKept: false }),
        wgRegionId: GENERATED_REGION + gateId.toLowerCase(),
        houseNumber: 0,
        createdAt: new Date().toISOString(),
        allowEntry: true,
        allowExit: true,
      },
      structureSettings(draft),
    );
    const structure = await this.http.retrying(async (isRepeat) => {
      const existing = joins || isRepeat ? await this.#findStructure(design, gateId, joins) : undefined;
      // Our tag can be there only from our own lost request, and then has no doors. Otherwise someone else made it.
      const group = existing && groupDoors(existing, []).find((each) => each.tag?.id === gateId);
      if (group && (!isRepeat || group.doors.some(Boolean))) throw new TakenError();
      if (existing) return existing;
      try {
        return { ...(await this.http.once(structureSchema, 'POST', 'GateStructures', body)), gateDoors: [] };
      } catch (error) {
        const isTaken = !isRepeat && isRefusal(error) && (await this.#findStructure(design, gateId, false));
        throw isTaken ? new TakenError() : error;
      }
    });
    return this.#write(
      structure,
      { doors: [], tag: gateId },
      design,
      hasTag(structure, gateId) ? [] : ['tag'],
      onMade,
    );
  }

  async update(
    { ref, tag }: Remote,
    design: KnkDesign,
    fields: readonly (keyof KnkDesign)[],
  ): Promise<RemoteRef> {
    return this.#write(await this.#structure(ref.id), { doors: ref.doors, tag }, design, fields);
  }

  async remove({ ref, tag }: Remote): Promise<void> {
    const structure = await this.#structure(ref.id);
    const { text, tags, isKept } = readDescription(structure.description ?? '');
    const others = tags.filter(({ id }) => id !== tag);
    const isAlone = others.length === 0 && structure.gateDoors!.every(({ id }) => ref.doors.includes(id));
    if (isAlone && !isKept) return this.http.delete(`GateStructures/${ref.id}`);
    for (const id of ref.doors) if (id !== null) await this.http.delete(`GateDoors/${id}`);
    if (tag === null) return;
    await this.#putStructure(structure, {
      description: writeDescription({ text, tags: others, isKept: isKept && !isAlone }),
    });
  }

  /** A full PUT, since the plugin hears nothing of the operational-settings route. */
  async setActive({ ref }: Remote, isActive: boolean): Promise<void> {
    for (const id of ref.doors) if (id !== null) await putDoor(this.http, id, { isActive });
  }

  command(remote: Remote, command: GateCommand): Promise<void> {
    return sendCommand(this.http, remote, command);
  }

  /** The tag goes in before any new door, so that whatever a killed run leaves is found again. */
  async #write(
    structure: Structure,
    own: { readonly doors: RemoteRef['doors']; readonly tag: string | null },
    design: KnkDesign,
    fields: readonly (keyof KnkDesign)[],
    onMade?: OnMade,
  ): Promise<RemoteRef> {
    const slots = DOOR_SLOTS.map((slot) => ({
      wanted: doorFields(design, slot),
      changes: doorFields(pick(design, fields), slot),
      door: structure.gateDoors!.find(({ id }) => id === own.doors[slot]),
    }));
    for (const { wanted, changes, door } of slots) {
      const name = (door ? changes : wanted).name;
      const clash = structure.gateDoors!.find((each) => !own.doors.includes(each.id) && isCalled(each, name));
      if (clash)
        throw new GatewrightError(
          `The structure "${structure.name}" already has a door called "${clash.name}".`,
        );
    }
    for (const { wanted, door } of slots)
      if (door && !wanted.exists) await this.http.delete(`GateDoors/${door.id}`);

    const changes = structureChanges(structure, own.tag, pick(design, fields));
    if (Object.keys(changes).length > 0) await this.#putStructure(structure, changes);

    const doors: number[] = [];
    const ref = { id: structure.id, stamp: stampOf(structure), doors };
    for (const { wanted, changes, door } of slots.filter(({ wanted }) => wanted.exists)) {
      const { id } = door ?? (await createDoor(this.http, structure.id, wanted));
      doors.push(id);
      onMade?.({ ...ref, doors: [...doors] });
      if (door) await putDoor(this.http, id, doorSettings(changes));
      for (const [field, route] of BLOCK_ROUTES) {
        if (door ? !(field in changes) : !wanted[field]) continue;
        const rows = snapshotRows(wanted[field] ?? []);
        await replaceRows(this.http, `GateDoors/${id}/${route}`, rows);
      }
    }
    return ref;
  }

  async #putStructure({ gateDoors: _, ...structure }: Structure, changes: Partial<Structure>): Promise<void> {
    await this.http.send(
      ANY_REPLY,
      'PUT',
      `GateStructures/${structure.id}`,
      structureBody(structure, changes),
    );
  }

  async #findStructure(design: KnkDesign, gateId: string, joins: boolean): Promise<Structure | undefined> {
    const namesakes: Structure[] = [];
    for (const summary of await this.#search('GateStructures', String(design.structure))) {
      if (isCalled(summary, design.structure)) namesakes.push(await this.#structure(summary.id));
    }
    const isSamePlace = ({ districtId, worldName }: Structure): boolean =>
      districtId === design.districtId && (!worldName || worldName === design.worldName);
    return (
      namesakes.find((each) => hasTag(each, gateId)) ?? (joins ? namesakes.find(isSamePlace) : undefined)
    );
  }

  async #structure(id: number): Promise<Structure> {
    return this.#withDoors(await this.http.get(structureSchema, `GateStructures/${id}`));
  }

  async #withDoors(structure: Structure): Promise<Structure> {
    if (structure.gateDoors?.length) return structure;
    return {
      ...structure,
      gateDoors: await this.http.get(z.array(doorSchema), `GateStructures/${structure.id}/doors`),
    };
  }

  async #search(resource: string, searchTerm?: string): Promise<Place[]> {
    const rows = await allPages((pageNumber) =>
      this.http.send(summariesSchema, 'POST', `${resource}/search`, {
        pageNumber,
        pageSize: PAGE_SIZE,
        searchTerm,
        // Names repeat, so pages in their order could skip a row.
        sortBy: 'id',
      }),
    );
    return rows.map(({ id, name, townName }) => ({ id, name, ...(townName && { within: townName }) }));
  }
}

function hasTag({ description }: Structure, gateId: string): boolean {
  return readDescription(description ?? '').tags.some(({ id }) => id === gateId);
}

function structureChanges(
  structure: Structure,
  ownTag: string | null,
  changes: KnkDesign,
): Partial<Structure> {
  const before = readDescription(structure.description ?? '');
  const { tag } = changes;
  const description = writeDescription({
    text: changes.description ?? before.text,
    tags:
      tag === undefined
        ? before.tags
        : [...before.tags.filter(({ id }) => id !== ownTag && id !== tag?.id), ...(tag ? [tag] : [])],
    isKept: before.isKept || (before.tags.length === 0 && structure.gateDoors!.length === 0),
  });
  return {
    ...structureSettings(changes),
    ...('structure' in changes && { name: changes.structure }),
    ...(('description' in changes || tag !== undefined) && { description }),
  };
}
