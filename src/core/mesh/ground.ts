import { SECTION_SIZE, type Indices } from '../blocks/chunk.ts';
import type { ModelTable } from './model-table.ts';
import { ALL_FACES } from './model.ts';
import type { Column, Terrain } from './terrain.ts';

const AREA = SECTION_SIZE ** 2;
const MOST_SOLID_IN_A_ROOM = AREA;

/**
 * The section of a column below which the sky reaches nothing. Caves hold most of a world's faces, and need no
 * meshing until the camera comes near them.
 */
export function groundSection(terrain: Terrain, column: Column, table: ModelTable, ceiling: number): number {
  const isRoofed = new Uint8Array(AREA);
  const top = Math.min(column.top, Math.floor(ceiling / SECTION_SIZE));
  let [ground, open] = [column.bottom, AREA];
  for (let y = top; y >= column.bottom; y--) {
    const { palette, indices } = terrain.sectionAt(column.x, y, column.z);
    const isSolid = palette.map((cell) => table.modelOf(cell).covers === ALL_FACES);
    if (open === 0) {
      // Under a floating island or a great roof, the sky comes in from the side.
      if (!isRoomy(isSolid, indices)) continue;
      [ground, open] = [column.bottom, AREA];
      isRoofed.fill(0);
    }
    if (!isSolid.includes(true)) continue;
    const cells = Math.min(SECTION_SIZE, ceiling - y * SECTION_SIZE + 1) * AREA;
    for (let cell = cells - 1; cell >= 0 && open > 0; cell--) {
      if (isRoofed[cell % AREA] || !isSolid[indices ? indices[cell]! : 0]) continue;
      isRoofed[cell % AREA] = 1;
      if (--open === 0) ground = y;
    }
  }
  return ground;
}

function isRoomy(isSolid: readonly boolean[], indices: Indices | null): boolean {
  if (!indices) return !isSolid[0];
  let solid = 0;
  for (const index of indices) if (isSolid[index] && ++solid > MOST_SOLID_IN_A_ROOM) return false;
  return true;
}
