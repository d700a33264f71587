import type { BlockSource } from '../blocks/block-source.ts';
import type { BlockState, PlacedBlock } from '../blocks/block-state.ts';
import { cellIndex, SECTION_VOLUME, type SectionCells } from '../blocks/chunk.ts';
import { cellKey, type Vec3 } from '../blocks/position.ts';

const UNTOUCHED = 0;

/** The edited cells of one section. */
export interface SectionPatch {
  /** Counted in sections. */
  readonly at: Vec3;
  readonly palette: readonly BlockState[];
  /** For each `cellIndex`, 0 where the cell is untouched, and otherwise its palette index plus 1. */
  readonly indices: Uint16Array;
}

/** Blocks laid over a source. It never changes: `with` copies the sections that it touches, and shares the rest. */
export class Overlay {
  static readonly EMPTY: Overlay = new Overlay(new Map());

  readonly #patches: ReadonlyMap<string, SectionPatch>;

  private constructor(patches: ReadonlyMap<string, SectionPatch>) {
    this.#patches = patches;
  }

  get isEmpty(): boolean {
    return this.#patches.size === 0;
  }

  with(blocks: Iterable<PlacedBlock>): Overlay {
    const copies = new Map<string, SectionPatch & { palette: BlockState[] }>();
    for (const {
      pos: [x, y, z],
      state,
    } of blocks) {
      const at: Vec3 = [x >> 4, y >> 4, z >> 4];
      const key = cellKey(at);
      let patch = copies.get(key);
      if (!patch) {
        const old = this.#patches.get(key);
        patch = {
          at,
          palette: [...(old?.palette ?? [])],
          indices: old?.indices.slice() ?? new Uint16Array(SECTION_VOLUME),
        };
        copies.set(key, patch);
      }
      patch.indices[cellIndex(x, y, z)] = patch.palette.indexOf(state) + 1 || patch.palette.push(state);
    }
    return copies.size === 0 ? this : new Overlay(new Map([...this.#patches, ...copies]));
  }

  /** Counted in sections. */
  patchAt(x: number, y: number, z: number): SectionPatch | undefined {
    return this.isEmpty ? undefined : this.#patches.get(cellKey([x, y, z]));
  }

  stateAt(x: number, y: number, z: number): BlockState | undefined {
    const patch = this.patchAt(x >> 4, y >> 4, z >> 4);
    return patch?.palette[patch.indices[cellIndex(x, y, z)]! - 1];
  }

  over(source: BlockSource): BlockSource {
    if (this.isEmpty) return source;
    return {
      blockAt: (x, y, z) => this.stateAt(x, y, z) ?? source.blockAt(x, y, z),
      blockEntityAt: (x, y, z) => (this.stateAt(x, y, z) ? undefined : source.blockEntityAt?.(x, y, z)),
    };
  }
}

const patched = new WeakMap<SectionPatch, { readonly base: SectionCells; readonly result: SectionCells }>();

/** The same object for the same two, which tells the viewport that nothing needs meshing again. */
export function applyPatch(base: SectionCells, patch: SectionPatch | undefined): SectionCells {
  if (!patch) return base;
  const known = patched.get(patch);
  if (known?.base === base) return known.result;
  const indices = patch.indices.map((entry, cell) =>
    entry === UNTOUCHED ? (base.indices?.[cell] ?? 0) : base.palette.length + entry - 1,
  );
  const result = { palette: [...base.palette, ...patch.palette], indices };
  patched.set(patch, { base, result });
  return result;
}
