import { omit, pick } from 'es-toolkit';
import { z } from 'zod';
import { openObject } from '../../../core/gate/fields.ts';
import { namedSchema } from '../../../core/servers/community.ts';
import {
  reachOf,
  type DesignBlock,
  type KnownGate,
  type RemoteGate,
  type RemoteRef,
} from '../../../core/servers/dialect.ts';
import type { GateCommand } from '../../../core/servers/live.ts';
import type { Place, PlaceKind, Places } from '../../../core/servers/places.ts';
import { specAnchor } from '../../../core/servers/spec/download.ts';
import {
  FEATURE_FIELDS,
  LIVE_FIELDS,
  type SpecDesign,
  type SpecGate,
} from '../../../core/servers/spec/entity.ts';
import { SPEC } from '../../../core/servers/spec/spec.ts';
import { allPages, ANY_REPLY, pageOf, type Client, type CommunityClient, type OnMade } from '../client.ts';
import { unlessMissing, type Http } from '../http.ts';
import { isRefusal, TakenError } from '../server-error.ts';
import { communityClient } from './community.ts';
import { References } from './references.ts';
import { ensureNamed, listAll } from './resources.ts';

const PAGE_SIZE = 100;

/** The fields that are not checked here are only compared and sent back. A download checks them. */
const checkedSchema = openObject({
  id: z.int(),
  name: z.string(),
  createdAt: z.string().nullish(),
  isActive: z.boolean().default(false),
  isOpened: z.boolean().default(false),
  isDestroyed: z.boolean().default(false),
  healthCurrent: z.number().default(0),
  currentSiegeId: z.int().nullish(),
  fallbackMaterialRefId: z.int().nullish(),
  gatewright: z.looseObject({ id: z.string() }).nullish(),
});

type Entity = Partial<SpecGate> &
  z.infer<typeof checkedSchema> & {
    readonly updatedAt?: string;
    readonly siegeOrder?: number | null;
    readonly snapshotCount?: number;
  };

const entitySchema: z.ZodType<Entity> = checkedSchema;

const extrasSchema = z.object({ world: z.string().optional(), structure: z.string().optional() });
const slidesSchema = z.object({
  leaves: z.array(z.object({ motion: z.object({ distance: z.number().default(0) }) })),
});

const snapshotSchema = z.object({
  relativeX: z.int(),
  relativeY: z.int(),
  relativeZ: z.int(),
  minecraftBlockRefId: z.int().nullish(),
});

type SnapshotBody = z.infer<typeof snapshotSchema> & { readonly sortOrder: number };

/** What a PUT may change. */
type Changes = SpecDesign & Partial<Pick<SpecGate, 'isActive'>>;

const NOT_DESIGN = [
  ...LIVE_FIELDS,
  'id',
  'createdAt',
  'updatedAt',
  'siegeOrder',
  'snapshotCount',
  'fallbackMaterialRefId',
] as const;

type Remote = RemoteGate<SpecDesign>;

export class SpecClient implements Client<SpecDesign> {
  readonly dialect = SPEC;
  readonly http: Http;
  readonly community: CommunityClient;
  readonly #blocks: References;
  readonly #materials: References;

  constructor(http: Http) {
    this.http = http;
    this.community = communityClient(http, () => this.#entities());
    this.#blocks = new References(http, 'MinecraftBlockRefs');
    this.#materials = new References(http, 'MinecraftMaterialRefs');
  }

  async places(): Promise<Places> {
    const list = (path: string): Promise<Place[]> => listAll(this.http, namedSchema, path);
    return {
      domain: await list('domains'),
      district: await list('districts'),
      street: await list('streets'),
      npcTemplate: await list('npc-templates'),
    };
  }

  ensurePlace(kind: PlaceKind, name: string, parentId: number | null): Promise<number> {
    const parent = { domain: {}, district: { domainId: parentId }, street: { districtId: parentId } }[kind];
    return ensureNamed(this.http, `${kind}s`, name, parent);
  }

  async list(): Promise<Remote[]> {
    const gates: Remote[] = [];
    for (const entity of await this.#entities()) gates.push(await this.#remoteOf(entity));
    return gates;
  }

  async read({ ref }: KnownGate): Promise<Remote | undefined> {
    const entity = await unlessMissing(this.http.get(entitySchema, `gates/${ref.id}`));
    if (!entity || refOf(entity).stamp !== ref.stamp) return undefined;
    const rows = await this.http.get(z.array(snapshotSchema), `gates/${ref.id}/snapshots`);
    const states = await this.#blocks.statesOf([
      ...new Set(rows.flatMap((row) => row.minecraftBlockRefId ?? [])),
    ]);
    const blocks = rows.map((row): DesignBlock => [
      row.relativeX,
      row.relativeY,
      row.relativeZ,
      states.get(row.minecraftBlockRefId ?? 0) ?? '',
    ]);
    const remote = await this.#remoteOf(entity);
    const isWhole = blocks.length > 0;
    return { ...remote, isWhole, design: { ...remote.design, blocks: isWhole ? blocks : null } };
  }

  async create(design: SpecDesign, gateId: string, _joins: boolean, onMade?: OnMade): Promise<RemoteRef> {
    const rows = await this.#rowsOf(design);
    const body = { ...(await this.#bodyOf(design)), isActive: false };
    const isThisGate = (entity: Entity): boolean =>
      entity.gatewright
        ? entity.gatewright.id === gateId
        : entity.name === design.name && entity.anchorPoint === design.anchorPoint;
    const entity = await this.http.retrying(async (isRepeat) => {
      const search = `&searchTerm=${encodeURIComponent(String(design.name).toWellFormed())}`;
      const earlier = isRepeat ? (await this.#entities(search)).find(isThisGate) : undefined;
      // A gate that our lost request made has no blocks yet, so one with blocks is someone else's.
      if (earlier && (await this.read({ ref: refOf(earlier), tag: gateId }))?.isWhole) throw new TakenError();
      try {
        return earlier ?? (await this.http.once(entitySchema, 'POST', 'gates', body));
      } catch (error) {
        // After a repeat, the gate in the way may be our own first request, landing late.
        const isTaken = !isRepeat && isRefusal(error) && error.status === 409;
        throw isTaken && (await this.#entities()).some(isThisGate) ? new TakenError() : error;
      }
    });
    onMade?.(refOf(entity));
    await this.#sendFeatures(entity.id, entity, design);
    await this.#sendRows(entity.id, rows);
    return refOf(entity);
  }

  async update(
    remote: Remote,
    design: SpecDesign,
    fields: readonly (keyof SpecDesign)[],
  ): Promise<RemoteRef> {
    const rows = fields.includes('blocks') ? await this.#rowsOf(design) : undefined;
    if (fields.some((field) => field !== 'blocks')) {
      await this.#put(remote, pick(design, fields));
      await this.#sendFeatures(remote.ref.id, remote.design, design);
    }
    if (rows) await this.#sendRows(remote.ref.id, rows);
    return remote.ref;
  }

  remove({ ref }: Remote): Promise<void> {
    return this.http.delete(`gates/${ref.id}`);
  }

  setActive(remote: Remote, isActive: boolean): Promise<void> {
    return this.#put(remote, { isActive });
  }

  async command({ ref }: Remote, command: GateCommand): Promise<void> {
    if (command === 'respawn') await this.http.command(ANY_REPLY, 'POST', `gates/${ref.id}/trigger-respawn`);
    else await this.http.command(ANY_REPLY, 'PUT', `gates/${ref.id}/state`, { isOpened: command === 'open' });
  }

  #entities(filter: string = ''): Promise<Entity[]> {
    return allPages((page) =>
      this.http.get(pageOf(entitySchema), `gates?pageNumber=${page}&pageSize=${PAGE_SIZE}${filter}`),
    );
  }

  /** Every field goes along, since the specification's update resets the ones that are left out. */
  async #put({ ref, design, live }: Remote, changes: Changes): Promise<void> {
    const body = await this.#bodyOf({ ...design, isActive: live.isActive, ...changes });
    await this.http.send(ANY_REPLY, 'PUT', `gates/${ref.id}`, body);
  }

  /** A server with only the specification's slim DTOs takes these settings through their own routes. */
  async #sendFeatures(id: number, returned: SpecDesign, design: SpecDesign): Promise<void> {
    for (const [feature, fields] of Object.entries(FEATURE_FIELDS)) {
      if (fields[0] in returned || !(fields[0] in design)) continue;
      await unlessMissing(this.http.send(ANY_REPLY, 'PUT', `gates/${id}/${feature}`, pick(design, fields)));
    }
  }

  async #sendRows(id: number, rows: readonly SnapshotBody[]): Promise<void> {
    if (rows.length === 0) await this.http.delete(`gates/${id}/snapshots`);
    else await this.http.send(ANY_REPLY, 'POST', `gates/${id}/snapshots/bulk`, rows);
  }

  async #bodyOf({ blocks: _, fallbackMaterial, ...fields }: Changes): Promise<Partial<SpecGate>> {
    const fallbackMaterialRefId =
      typeof fallbackMaterial === 'string' ? await this.#materials.idOf(fallbackMaterial) : null;
    return { ...fields, fallbackMaterialRefId };
  }

  async #rowsOf(design: SpecDesign): Promise<SnapshotBody[]> {
    const blocks = design.blocks ?? [];
    const ids = new Map<string, number>();
    for (const [, , , state] of blocks)
      if (state && !ids.has(state)) ids.set(state, await this.#blocks.idOf(state));
    return blocks.map(([relativeX, relativeY, relativeZ, state], sortOrder) => ({
      relativeX,
      relativeY,
      relativeZ,
      minecraftBlockRefId: ids.get(state) ?? null,
      sortOrder,
    }));
  }

  async #remoteOf(entity: Entity): Promise<Remote> {
    const materialId = entity.fallbackMaterialRefId;
    const fallbackMaterial = materialId
      ? (await this.#materials.statesOf([materialId])).get(materialId)
      : undefined;
    const extras = extrasSchema.safeParse(entity.gatewright).data;
    const slides = slidesSchema.safeParse(entity.gatewright).data?.leaves ?? [];
    return {
      ref: refOf(entity),
      tag: entity.gatewright?.id ?? null,
      name: entity.name,
      structure: extras?.structure ?? '',
      world: extras?.world ?? null,
      anchor: specAnchor(entity),
      reach: reachOf(entity),
      travel: Math.max(0, ...slides.map(({ motion }) => motion.distance)),
      design: { ...omit(entity, NOT_DESIGN), fallbackMaterial: fallbackMaterial ?? null },
      sharedFields: [],
      isWhole: entity.snapshotCount !== 0,
      live: {
        ...pick(entity, ['isActive', 'isDestroyed', 'healthCurrent']),
        position: entity.isOpened ? 'open' : 'closed',
        isInvincible: entity.isInvincible === true,
        isInSiege: typeof entity.currentSiegeId === 'number',
        healthMax: Number(entity.healthMax) || 0,
      },
    };
  }
}

function refOf({ id, createdAt }: Entity): RemoteRef {
  // To the hundredth of a second: a database may keep fewer digits than the reply to a POST shows.
  return { id, stamp: createdAt?.slice(0, 22) ?? '', doors: [] };
}
