// Talking to gate servers. A `ServerKind` says how to sign in to one API and recognise it, and makes its
// `Client`: spec/ and knk/ hold one each, and upload/connect.ts lists them. http.ts sends the requests, with
// time-outs and retries.
import { z } from 'zod';
import type { Community, SiegeChange, Sieges } from '../../core/servers/community.ts';
import type { Design, Dialect, KnownGate, RemoteGate, RemoteRef } from '../../core/servers/dialect.ts';
import type { GateCommand } from '../../core/servers/live.ts';
import type { PlaceKind, Places } from '../../core/servers/places.ts';
import type { Credentials, Explain, Http } from './http.ts';

export type OnMade = (ref: RemoteRef) => void;

export interface ServerKind {
  readonly dialect: Dialect;
  /** A route that only this API has, to name in messages. */
  readonly route: string;
  /** The headers that carry a token. */
  readonly tokenHeaders: (token: string) => Record<string, string>;
  /** Where the API has accounts. It fails with a 404 on any other API. */
  readonly logIn?: (http: Http, login: string, password: string) => Promise<Credentials>;
  /** Whether this API answers there. It throws for a version of it that cannot be used. */
  readonly isAt: (http: Http) => Promise<boolean>;
  readonly explain?: Explain;
  readonly client: (http: Http) => Client;
}

/** The requests of one dialect. Each method gets over a lost reply without doing anything twice. */
export interface Client<D extends Design = Design> {
  readonly dialect: Dialect<D>;
  readonly http: Http;
  /** Where the dialect `hasCommunity`. */
  readonly community?: CommunityClient;
  places(): Promise<Places>;
  /**
   * Where the dialect `createsPlaces`. Gives the id of the place of that name, which it makes if there is none.
   * @param parentId The domain of a district, or the district of a street.
   */
  ensurePlace?(kind: PlaceKind, name: string, parentId: number | null): Promise<number>;
  /** Every gate, without its blocks. */
  list(known: readonly KnownGate[]): Promise<RemoteGate<D>[]>;
  read(gate: KnownGate): Promise<RemoteGate<D> | undefined>;
  /**
   * Makes an inactive gate.
   * @param joins Whether it goes into an existing structure of its structure's name.
   * @param onMade Called once the server has confirmed the gate, and before any blocks are sent.
   * @throws TakenError
   */
  create(design: D, gateId: string, joins: boolean, onMade?: OnMade): Promise<RemoteRef>;
  /** Writes some fields of a design, and leaves all else as it is. */
  update(remote: RemoteGate<D>, design: D, fields: readonly string[]): Promise<RemoteRef>;
  remove(remote: RemoteGate<D>): Promise<void>;
  setActive(remote: RemoteGate<D>, isActive: boolean): Promise<void>;
  /** Sent once, whatever becomes of it. */
  command(remote: RemoteGate<D>, command: GateCommand): Promise<void>;
}

export interface CommunityClient {
  people(): Promise<Community>;
  sieges(): Promise<Sieges>;
  changeSiege(change: SiegeChange): Promise<void>;
}

export const ANY_REPLY = z.unknown();

export interface Page<T> {
  readonly items: T[];
  readonly totalCount?: number;
}

/** A page, or a bare array, which is all there is. */
export function pageOf<T>(item: z.ZodType<T>): z.ZodType<Page<T>> {
  return z.preprocess(
    (reply) => (Array.isArray(reply) ? { items: reply, totalCount: reply.length } : reply),
    z.object({ items: z.array(item), totalCount: z.int().optional() }),
  );
}

/** Stops at the first page with nothing new, so a server that ignores paging is no endless loop. */
export async function allPages<T extends { id: number }>(
  fetchPage: (pageNumber: number) => Promise<Page<T>>,
): Promise<T[]> {
  const found = new Map<number, T>();
  for (let pageNumber = 1; ; pageNumber++) {
    const before = found.size;
    const { items, totalCount = Infinity } = await fetchPage(pageNumber);
    for (const item of items) found.set(item.id, item);
    if (found.size === before || found.size >= totalCount) return [...found.values()];
  }
}
