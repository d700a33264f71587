// The unit of a search, which gives the same answer on whichever thread it runs.
import { AIR, type BlockState } from '../../core/blocks/block-state.ts';
import type { Chunk, ChunkPos, ReadyChunk, Section } from '../../core/blocks/chunk.ts';
import { isGateLead } from '../../core/capture/finder/find-seeds.ts';
import { GateFinder, type FoundGate } from '../../core/capture/finder/find.ts';
import { applyPatch, Overlay, type SectionPatch } from '../../core/edit/overlay.ts';
import { lazyBlocks, type Source } from '../blocks/source.ts';

export interface Searched {
  readonly source: Source;
  readonly dimension: string;
  readonly patches: readonly SectionPatch[];
}

export interface PartResult {
  readonly gates: FoundGate[];
  readonly damagedChunks: number;
}

/** Searches chunks that lie together, in as many turns as the caller likes. */
export class PartSearch {
  readonly result: { gates: FoundGate[]; damagedChunks: number } = { gates: [], damagedChunks: 0 };
  readonly #searched: Searched;
  readonly #finder: GateFinder;

  constructor(searched: Searched) {
    const { source, dimension, patches } = (this.#searched = searched);
    // Chunks that were read earlier may be older than the file times that the result is cached under.
    this.#finder = new GateFinder(Overlay.of(patches).over(lazyBlocks(source, dimension)));
  }

  search(chunks: readonly ChunkPos[]): PartResult {
    for (const at of chunks) {
      const chunk = this.#read(at);
      if (chunk.status === 'damaged') this.result.damagedChunks++;
      if (chunk.status === 'ready') this.result.gates.push(...this.#finder.findIn(chunk));
    }
    return this.result;
  }

  #read({ x, z }: ChunkPos): Chunk {
    const { source, dimension, patches } = this.#searched;
    const own = patches.filter(({ at }) => at[0] === x && at[2] === z);
    if (own.length === 0) return source.readChunk(dimension, x, z, { wanted: isGateLead });
    const chunk = source.readChunk(dimension, x, z);
    return chunk.status === 'ready' ? patched(chunk, own) : chunk;
  }
}

function patched(chunk: ReadyChunk, patches: readonly SectionPatch[]): ReadyChunk {
  const sections = new Map<number, Section>(chunk.sections.map((section) => [section.y, section]));
  for (const patch of patches) {
    const y = patch.at[1];
    const { palette, indices } = applyPatch(sections.get(y) ?? { palette: [AIR], indices: null }, patch);
    sections.set(y, { y, palette: palette as readonly BlockState[], indices });
  }
  return { ...chunk, sections: [...sections.values()] };
}
