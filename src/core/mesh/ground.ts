import { isKnown } from '../blocks/block-source.ts';
import { SECTION_SIZE, type Indices } from '../blocks/chunk.ts';
import type { Vec3 } from '../blocks/position.ts';
import type { ModelTable } from './model-table.ts';
import { ALL_FACES } from './model.ts';
import { cellInTerrain, type Column, type Terrain } from './terrain.ts';

const AREA = SECTION_SIZE ** 2;
const MOST_SOLID_IN_A_ROOM = AREA;
/** Columns this far apart are sampled, so that one wall or tower does not count as the ground. */
const SAMPLES = [-12, 0, 12].flatMap((x) => [-12, 0, 12].map((z) => [x, z] as const));
/** More than a roof has. */
const LEAST_COVER = 4;
const MOST_ROWS_SEARCHED = 96;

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

/** Whether an eye is in the rock or in a cave, and not merely indoors. What the cut-away hides covers nothing. */
export function isUnderground(terrain: Terrain, table: ModelTable, eye: Vec3, ceiling: number): boolean {
  const [x, y, z] = [Math.floor(eye[0]), Math.floor(eye[1]), Math.floor(eye[2])];
  const top = Math.min(ceiling, y + MOST_ROWS_SEARCHED);
  const isCovered = ([dx, dz]: (typeof SAMPLES)[number]): boolean => {
    for (let row = y, cover = 0; row <= top; row++) {
      const cell = cellInTerrain(terrain, x + dx, row, z + dz);
      if (!isKnown(cell) || table.modelOf(cell).covers !== ALL_FACES) continue;
      if (row === y || ++cover === LEAST_COVER) return true;
    }
    return false;
  };
  // One column may be a shaft or a ravine.
  let open = 0;
  return SAMPLES.every((sample) => isCovered(sample) || ++open <= 1);
}
