import { SECTION_SIZE } from '../blocks/chunk.ts';
import type { Column, Land } from './land.ts';
import type { LookTable } from './look-table.ts';
import { ALL_FACES } from './look.ts';

const AREA = SECTION_SIZE ** 2;

/**
 * The section of a column below which the sky reaches nothing. Caves hold most of a world's faces, and need no
 * meshing until the camera comes near them.
 */
export function groundSection(
  land: Land,
  { x, z, bottom, top }: Column,
  table: LookTable,
  ceiling: number,
): number {
  const isRoofed = new Uint8Array(AREA);
  let open = AREA;
  for (let y = Math.min(top, Math.floor(ceiling / SECTION_SIZE)); y > bottom; y--) {
    const { palette, indices } = land.sectionAt(x, y, z);
    const isSolid = palette.map((cell) => table.lookOf(cell).covers === ALL_FACES);
    if (!isSolid.includes(true)) continue;
    if (!indices) return y;
    for (let cell = Math.min(SECTION_SIZE, ceiling - y * SECTION_SIZE + 1) * AREA - 1; cell >= 0; cell--) {
      if (isRoofed[cell % AREA] || !isSolid[indices[cell]!]) continue;
      isRoofed[cell % AREA] = 1;
      if (--open === 0) return y;
    }
  }
  return bottom;
}
