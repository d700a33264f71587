// The mesher's input: a section's model ids, with one layer of its neighbours on every side.
import type { Cell } from '../blocks/block-source.ts';
import type { PlacedBlock } from '../blocks/block-state.ts';
import { cellIndex, SECTION_SIZE, sectionOf, type SectionCells } from '../blocks/chunk.ts';
import { cellKey, type Vec3 } from '../blocks/position.ts';
import { AIR_ID, CUT_ID, type ModelTable } from './model-table.ts';

export const PADDED = SECTION_SIZE + 2;

/** Takes coordinates from -1 to 16. */
export function paddedIndex(x: number, y: number, z: number): number {
  return ((y + 1) * PADDED + (z + 1)) * PADDED + (x + 1);
}

/** For the neighbour before, the section itself and the neighbour after: the first and last cell that is copied. */
const SPANS = [
  [-1, -1],
  [0, SECTION_SIZE - 1],
  [SECTION_SIZE, SECTION_SIZE],
] as const;

/**
 * @param at Counted in sections.
 * @param ceiling Blocks above this y are left out, for the cut-away.
 */
export function padSection(
  at: Vec3,
  sectionAt: (x: number, y: number, z: number) => SectionCells,
  table: ModelTable,
  ceiling: number = Infinity,
): Uint16Array {
  const ids = new Uint16Array(PADDED ** 3);
  for (let neighbour = 0; neighbour < 27; neighbour++) {
    const [dx, dy, dz] = [neighbour % 3, Math.floor(neighbour / 9), Math.floor(neighbour / 3) % 3];
    const { palette, indices } = sectionAt(at[0] + dx - 1, at[1] + dy - 1, at[2] + dz - 1);
    const modelIds = paletteIds(palette, table);
    const [[firstX, lastX], [firstY, lastY], [firstZ, lastZ]] = [SPANS[dx]!, SPANS[dy]!, SPANS[dz]!];
    for (let y = firstY; y <= Math.min(lastY, ceiling - at[1] * SECTION_SIZE); y++) {
      for (let z = firstZ; z <= lastZ; z++) {
        for (let x = firstX; x <= lastX; x++) {
          ids[paddedIndex(x, y, z)] = modelIds[indices ? indices[cellIndex(x, y, z)]! : 0] ?? AIR_ID;
        }
      }
    }
  }
  markCut(ids, ceiling - at[1] * SECTION_SIZE);
  return ids;
}

/** Darkens the top of the highest layer, so that a cut wall stands out from the floor beside it. */
function markCut(ids: Uint16Array, y: number): void {
  if (y < 0 || y >= SECTION_SIZE) return;
  const [first, layer] = [paddedIndex(-1, y, -1), PADDED * PADDED];
  ids.fill(CUT_ID, first + layer, first + 2 * layer);
}

const idsByPalette = new WeakMap<readonly Cell[], { table: ModelTable; ids: number[] }>();

/** Remembered, since each section is read again for each of its 26 neighbours. */
function paletteIds(palette: readonly Cell[], table: ModelTable): number[] {
  const known = idsByPalette.get(palette);
  if (known?.table === table && known.ids.length === palette.length) return known.ids;
  const ids = palette.map((cell) => table.idOf(cell));
  idsByPalette.set(palette, { table, ids });
  return ids;
}

/** Loose blocks, such as a gate's, as the padded sections that hold them. Each `at` is counted in sections. */
export function padBlocks(
  blocks: readonly PlacedBlock[],
  table: ModelTable,
): { at: Vec3; ids: Uint16Array }[] {
  const sections = new Map<string, { at: Vec3; ids: Uint16Array }>();
  for (const { pos } of blocks) {
    const at = sectionOf(pos);
    if (!sections.has(cellKey(at))) sections.set(cellKey(at), { at, ids: new Uint16Array(PADDED ** 3) });
  }
  for (const {
    pos: [x, y, z],
    state,
  } of blocks) {
    const id = table.idOf(state);
    for (let sectionY = (y - 1) >> 4; sectionY <= (y + 1) >> 4; sectionY++) {
      for (let sectionZ = (z - 1) >> 4; sectionZ <= (z + 1) >> 4; sectionZ++) {
        for (let sectionX = (x - 1) >> 4; sectionX <= (x + 1) >> 4; sectionX++) {
          const section = sections.get(cellKey([sectionX, sectionY, sectionZ]));
          if (section) section.ids[paddedIndex(x - sectionX * 16, y - sectionY * 16, z - sectionZ * 16)] = id;
        }
      }
    }
  }
  return [...sections.values()];
}
