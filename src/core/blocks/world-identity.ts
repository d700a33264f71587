// Which world something stands in. A name is not enough, since the game calls every new save "New World".
import type { SourceInfo } from './source-info.ts';

export interface WorldIdentity {
  /** The name of the save, the schematic, or the server's world. */
  readonly world: string;
  /** `SourceInfo.id`. Schematics, servers and files from the first release have none, and go by name alone. */
  readonly worldId?: string | undefined;
  readonly dimension: string;
}

export function identityOf({ name, id }: Pick<SourceInfo, 'name' | 'id'>, dimension: string): WorldIdentity {
  return { world: name, worldId: id, dimension };
}

/** In any dimension. */
export function isSameSave(a: WorldIdentity, b: WorldIdentity): boolean {
  return a.world === b.world && (!a.worldId || !b.worldId || a.worldId === b.worldId);
}

export function isSameWorld(a: WorldIdentity, b: WorldIdentity): boolean {
  return isSameSave(a, b) && a.dimension === b.dimension;
}
