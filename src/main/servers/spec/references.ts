// The specification's snapshots and gates name blocks by the ids of two tables.
import { z } from 'zod';
import { nameOf, type BlockState } from '../../../core/blocks/block-state.ts';
import { allPages, pageOf } from '../client.ts';
import type { Http } from '../http.ts';

const referenceSchema = z.object({
  id: z.int(),
  namespaceKey: z.string(),
  blockStateString: z.string().nullish(),
});
type Reference = z.infer<typeof referenceSchema>;

/** One of those tables, by block state. It is listed once, and rows are made as they are needed. */
export class References {
  readonly #http: Http;
  readonly #path: 'MinecraftBlockRefs' | 'MinecraftMaterialRefs';
  readonly #states = new Map<number, string>();
  readonly #ids = new Map<string, Promise<number>>();
  #listing: Promise<Reference[]> | undefined;

  constructor(http: Http, path: 'MinecraftBlockRefs' | 'MinecraftMaterialRefs') {
    this.#http = http;
    this.#path = path;
  }

  /** @returns The state of each id. An id that the server does not know is left out. */
  async statesOf(ids: readonly number[]): Promise<ReadonlyMap<number, string>> {
    const isLacking = (): boolean => ids.some((id) => !this.#states.has(id));
    if (isLacking()) await this.#listed();
    if (isLacking()) await this.#list();
    return this.#states;
  }

  idOf(state: string): Promise<number> {
    let id = this.#ids.get(state);
    if (!id) {
      id = this.#findOrCreate(state);
      this.#ids.set(state, id);
      id.catch(() => this.#ids.delete(state));
    }
    return id;
  }

  async #findOrCreate(state: string): Promise<number> {
    const namespaceKey = nameOf(state as BlockState);
    const body =
      this.#path === 'MinecraftBlockRefs'
        ? { namespaceKey, blockStateString: state.slice(namespaceKey.length + 1, -1) }
        : { namespaceKey, category: 'BLOCK' };
    const { id } = await this.#http.retrying(async (isRepeat) => {
      const rows = await (isRepeat ? this.#list() : this.#listed());
      return (
        rows.find((row) => stateOf(row) === state) ??
        this.#http.once(referenceSchema, 'POST', this.#path, body)
      );
    });
    this.#states.set(id, state);
    return id;
  }

  #listed(): Promise<Reference[]> {
    this.#listing ??= this.#list().catch((error: unknown) => {
      this.#listing = undefined;
      throw error;
    });
    return this.#listing;
  }

  async #list(): Promise<Reference[]> {
    const rows = await allPages((page) =>
      this.#http.get(pageOf(referenceSchema), page > 1 ? `${this.#path}?pageNumber=${page}` : this.#path),
    );
    for (const row of rows) this.#states.set(row.id, stateOf(row));
    return rows;
  }
}

/** Other clients write the properties bare, in brackets, or after the name. */
function stateOf({ namespaceKey, blockStateString }: Reference): string {
  const properties = /[^[\]]*=[^[\]]*/.exec(blockStateString ?? '')?.[0];
  return properties ? `${namespaceKey}[${properties}]` : namespaceKey;
}
