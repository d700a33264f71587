// What an edit changes in a chunk's stored light. The blocks are lit as they were and as they will be, and only the
// cells that differ are written, so the game's own light stays wherever the edit does not reach.
import { nibbleAt, SECTION_VOLUME, type ReadyChunk } from '../blocks/chunk.ts';
import type { LightField, LightKind } from './light-field.ts';
import { MAX_LIGHT, opticsOf } from './optics.ts';

/** By section y, four bits for each cell, as the game stores them. */
export type LightArrays = ReadonlyMap<number, Uint8Array>;

export const LIGHT_BYTES = SECTION_VOLUME / 2;
const LAYER_CELLS = 16 * 16;
const DARK = new Uint8Array(LIGHT_BYTES);

export interface Fields {
  readonly before: LightField;
  readonly after: LightField;
}

/** The arrays that differ from those stored. Any that is not stored is taken as the game takes it. */
export function relight(
  kind: LightKind,
  chunk: ReadyChunk,
  stored: LightArrays,
  { before, after }: Fields,
): LightArrays {
  const arrays = new Map<number, Uint8Array>();
  /** The nearest section above that has an array, if that array is new. */
  let above: Uint8Array | undefined;
  const [old, now] = [new Uint8Array(SECTION_VOLUME), new Uint8Array(SECTION_VOLUME)];
  for (const y of heightsOf(chunk, after)) {
    before.section(kind, chunk, y, old);
    after.section(kind, chunk, y, now);
    // Block light that is not stored is none. Sky light goes on down from the lowest layer of the array above.
    const base = stored.get(y) ?? (kind === 'block' ? DARK : undefined);
    if (differ(old, now) || (!base && above && differ(now, above, LAYER_CELLS))) {
      above = base ? merged(base, old, now) : now.slice();
      arrays.set(y, packed(above));
    } else if (base) {
      above = undefined;
    }
  }
  return arrays;
}

/** Every array, for a chunk that has none. */
export function lightAfresh(kind: LightKind, chunk: ReadyChunk, field: LightField): LightArrays {
  return new Map(heightsOf(chunk, field).map((y) => [y, packed(field.section(kind, chunk, y))]));
}

/** From the top down. Light is stored for one section past each end of the world. */
function heightsOf({ minY, maxY }: ReadyChunk, { area }: LightField): number[] {
  const top = Math.min(area.top, (maxY >> 4) + 1);
  const bottom = Math.max(area.bottom + 1, (minY >> 4) - 1);
  return Array.from({ length: top - bottom + 1 }, (_, down) => top - down);
}

/** The lowest section whose light can depend on the blocks of one above it, whose shadow falls until it meets something. */
export function lowestReached({ sections, minY, dataVersion }: ReadyChunk, from: number): number {
  const isMet = new Uint8Array(LAYER_CELLS);
  let y = from;
  while (isMet.includes(0) && y >= minY >> 4) {
    y--;
    const { palette = [], indices } = sections.find((section) => section.y === y) ?? {};
    const dims = palette.map((state) => opticsOf(state, dataVersion ?? 0) & MAX_LIGHT);
    if (!dims.some(Boolean)) continue;
    for (let cell = 0; cell < SECTION_VOLUME; cell++)
      if (dims[indices ? indices[cell]! : 0]) isMet[cell % LAYER_CELLS] = 1;
  }
  return y - 1;
}

/** Compares with the first cells of `other`, repeated, four at a time. */
function differ(levels: Uint8Array, other: Uint8Array, period: number = SECTION_VOLUME): boolean {
  const [words, others] = [new Int32Array(levels.buffer), new Int32Array(other.buffer)];
  for (let at = 0; at < words.length; at++) if (words[at] !== others[at & (period / 4 - 1)]) return true;
  return false;
}

function merged(stored: Uint8Array, old: Uint8Array, now: Uint8Array): Uint8Array {
  const levels = new Uint8Array(SECTION_VOLUME);
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    const [kept, level] = [nibbleAt(stored, cell), now[cell]!];
    // More light never darkens a cell, which a lamp that is not known may have lit.
    levels[cell] = level === old[cell] ? kept : level > old[cell]! ? Math.max(kept, level) : level;
  }
  return levels;
}

function packed(levels: Uint8Array): Uint8Array {
  const nibbles = new Uint8Array(LIGHT_BYTES);
  for (let at = 0; at < LIGHT_BYTES; at++) nibbles[at] = levels[2 * at]! | (levels[2 * at + 1]! << 4);
  return nibbles;
}
