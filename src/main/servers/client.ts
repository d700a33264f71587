import { z } from 'zod';
import type { Design, Dialect, KnownGate, RemoteGate, RemoteRef } from '../../core/servers/dialect.ts';
import type { Places } from '../../core/servers/places.ts';
import type { Http } from './http.ts';

export type OnMade = (ref: RemoteRef) => void;

/** The requests of one dialect. Each method gets over a lost reply without doing anything twice. */
export interface Client {
  readonly dialect: Dialect;
  readonly http: Http;
  places(): Promise<Places>;
  /** Every gate, without its blocks. */
  list(known: readonly KnownGate[]): Promise<RemoteGate[]>;
  read(gate: KnownGate): Promise<RemoteGate | undefined>;
  /**
   * Makes an inactive gate.
   * @param joins Whether it goes into an existing structure of its structure's name.
   * @param onMade Called once the server has confirmed the gate, and before any blocks are sent.
   * @throws TakenError
   */
  create(design: Design, gateId: string, joins: boolean, onMade?: OnMade): Promise<RemoteRef>;
  /** Writes some fields of a design, and leaves all else as it is. */
  update(remote: RemoteGate, design: Design, fields: readonly string[]): Promise<RemoteRef>;
  remove(remote: RemoteGate): Promise<void>;
  setActive(remote: RemoteGate, isActive: boolean): Promise<void>;
  setOpen(remote: RemoteGate, isOpen: boolean): Promise<void>;
  respawn(remote: RemoteGate): Promise<void>;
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
