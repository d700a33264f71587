// A fingerprint of the blocks under each edited section, to tell after a crash whether they changed on disk.
import { cellAt, type BlockSource } from '../../core/blocks/block-source.ts';
import { cellKey } from '../../core/blocks/position.ts';
import { Overlay, type SectionPatch } from '../../core/edit/overlay.ts';

/** By the section's `cellKey`. One whose land has not been in memory is left out. */
export type LandPrints = Record<string, number>;

const known = new WeakMap<BlockSource, WeakMap<SectionPatch, number>>();
const FNV = { basis: 0x811c9dc5, prime: 0x01000193 };

export function landPrints({ patches }: Overlay, land: BlockSource): LandPrints {
  const cache = known.get(land) ?? new WeakMap<SectionPatch, number>();
  known.set(land, cache);
  const prints: LandPrints = {};
  for (const patch of patches) {
    const print = cache.get(patch) ?? printUnder(patch, land);
    if (print === undefined) continue;
    cache.set(patch, print);
    prints[cellKey(patch.at)] = print;
  }
  return prints;
}

/** The edited sections whose land is not as it was. */
export function changedUnder(edits: Overlay, land: BlockSource, before: LandPrints): SectionPatch[] {
  return edits.patches.filter((patch) => {
    const print = before[cellKey(patch.at)];
    return print !== undefined && print !== printUnder(patch, land);
  });
}

function printUnder(patch: SectionPatch, land: BlockSource): number | undefined {
  const hashes = new Map<string, number>();
  let print = FNV.basis;
  for (const { pos } of Overlay.of([patch]).blocks()) {
    const cell = cellAt(land, pos);
    if (cell === 'not-loaded') return undefined;
    if (!hashes.has(cell))
      hashes.set(
        cell,
        [...cell].reduce((hash, char) => mix(hash, char.charCodeAt(0)), FNV.basis),
      );
    print = mix(print, hashes.get(cell)!);
  }
  return print;
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, FNV.prime);
}
