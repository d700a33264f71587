// A hash of the blocks under each edited section, to tell after a crash whether they changed on disk.
import { cellAt, type BlockSource } from '../../../core/blocks/block-source.ts';
import { cellKey } from '../../../core/blocks/position.ts';
import { Overlay, type SectionPatch } from '../../../core/edit/overlay.ts';

/** By the section's `cellKey`. One whose terrain has not been in memory is left out. */
export type TerrainHashes = Record<string, number>;

const known = new WeakMap<BlockSource, WeakMap<SectionPatch, number>>();
const FNV = { basis: 0x811c9dc5, prime: 0x01000193 };

export function terrainHashes({ patches }: Overlay, terrain: BlockSource): TerrainHashes {
  const cache = known.get(terrain) ?? new WeakMap<SectionPatch, number>();
  known.set(terrain, cache);
  const hashes: TerrainHashes = {};
  for (const patch of patches) {
    const hash = cache.get(patch) ?? hashUnder(patch, terrain);
    if (hash === undefined) continue;
    cache.set(patch, hash);
    hashes[cellKey(patch.at)] = hash;
  }
  return hashes;
}

/** The edited sections whose terrain is not as it was. */
export function changedUnder(edits: Overlay, terrain: BlockSource, before: TerrainHashes): SectionPatch[] {
  return edits.patches.filter((patch) => {
    const hash = before[cellKey(patch.at)];
    return hash !== undefined && hash !== hashUnder(patch, terrain);
  });
}

function hashUnder(patch: SectionPatch, terrain: BlockSource): number | undefined {
  const byState = new Map<string, number>();
  let hash = FNV.basis;
  for (const { pos } of Overlay.of([patch]).blocks()) {
    const cell = cellAt(terrain, pos);
    if (cell === 'not-loaded') return undefined;
    if (!byState.has(cell))
      byState.set(
        cell,
        [...cell].reduce((hash, char) => mix(hash, char.charCodeAt(0)), FNV.basis),
      );
    hash = mix(hash, byState.get(cell)!);
  }
  return hash;
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, FNV.prime);
}
