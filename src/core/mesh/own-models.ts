// The models that need no game installed: our shapes, in our patterns and colours.
import { isKnown, type Cell } from '../blocks/block-source.ts';
import { isAir, pathOf, propertiesOf, type BlockState } from '../blocks/block-state.ts';
import type { Box } from '../blocks/box.ts';
import { dot, FACE_STEPS, type Vec3 } from '../blocks/position.ts';
import {
  ALL_FACES,
  boxFace,
  FACES,
  modelFrom,
  NO_MODEL,
  SLANTED,
  type BlockModel,
  type ModelSet,
  type Quad,
} from './model.ts';
import type { Part } from './parts.ts';
import { patternLayer, patternTextures } from './patterns.ts';
import { shapeOf } from './shapes.ts';
import { surfacesOf, WATER_SURFACE, type Surface, type Surfaces } from './surfaces.ts';

const UNIT: Box<Vec3> = { min: [0, 0, 0], max: [1, 1, 1] };
const WATER_LINE = 14 / 16;
const ALWAYS_IN_WATER = /^(water|bubble_column|kelp|kelp_plant|seagrass|tall_seagrass)$/;
const DAMAGE: Surface = { pattern: 'hazard', tint: 0xe5484d, alpha: 'translucent', medium: 'damage' };

export function ownModels(): ModelSet {
  return { textures: patternTextures(), modelOf: ownModelOf };
}

export function ownModelOf(cell: Cell): BlockModel {
  // Nothing is drawn toward a chunk that is yet to load, so that no wall stands at the edge of the view.
  if (cell === 'not-loaded') return { ...NO_MODEL, covers: ALL_FACES };
  if (cell === 'damaged') return modelFrom(FACES.map((_, face) => paint(boxFace(UNIT, face), DAMAGE)));
  if (!isKnown(cell) || isAir(cell)) return NO_MODEL;
  const surfaces = surfacesOf(cell);
  const properties = propertiesOf(cell);
  const parts = surfaces.side === WATER_SURFACE ? [] : shapeOf(pathOf(cell), properties);
  const endAxis = properties.axis === 'x' ? 0 : properties.axis === 'z' ? 2 : 1;
  return modelFrom([...waterIn(cell), ...parts.flatMap((part) => partQuads(part, surfaces, endAxis))]);
}

/** The water in a cell, whether it fills the cell or floods another block. */
export function waterIn(state: BlockState): Quad[] {
  if (!ALWAYS_IN_WATER.test(pathOf(state)) && !state.includes('waterlogged=true')) return [];
  // Levels 1 to 7 run out ever shallower, and higher ones fall.
  const level = pathOf(state) === 'water' ? Number(propertiesOf(state).level) : 0;
  const line = level >= 1 && level <= 7 ? WATER_LINE * (1 - level / 8) : WATER_LINE;
  return FACES.flatMap((name, face) => {
    const below = paint({ ...boxFace({ ...UNIT, max: [1, line, 1] }, face), culls: true }, WATER_SURFACE);
    if (name === 'up' || name === 'down') return [below];
    return [
      below,
      { ...paint(boxFace({ ...UNIT, min: [0, line, 0] }, face), WATER_SURFACE), isSubmerged: true },
    ];
  });
}

function partQuads(part: Part, surfaces: Surfaces, endAxis: number): Quad[] {
  const { box: pixels, surface, crossed, climbs } = part;
  const [x0, y0, z0, x1, y1, z1] = pixels;
  const box: Box<Vec3> = { min: [x0 / 16, y0 / 16, z0 / 16], max: [x1 / 16, y1 / 16, z1 / 16] };
  if (crossed) return crossedSheets(box).map((sheet) => paint(sheet, { ...surfaces.side, ...surface }));

  const flatAxis = [0, 1, 2].find((axis) => box.min[axis] === box.max[axis]);
  return FACE_STEPS.flatMap((step, face) => {
    if (flatAxis !== undefined && step[flatAxis] === 0) return [];
    const shape = boxFace(box, face);
    const made = step[endAxis] === 0 ? surfaces.side : step[endAxis]! > 0 ? surfaces.top : surfaces.bottom;
    // The grain of a log that lies down runs along it.
    const isTurned = part.isTurned ?? (endAxis === 0 || (endAxis === 2 && step[0] !== 0));
    const uvs = isTurned ? shape.uvs.map(([u, v]) => [v, u] as const) : shape.uvs;
    return [paint(climbing({ ...shape, uvs }, climbs), { ...made, ...surface })];
  });
}

type Sheet = ReturnType<typeof boxFace>;

function climbing(sheet: Sheet, toward: string | undefined): Sheet {
  const step = FACE_STEPS[FACES.findIndex((name) => name === toward)];
  if (!step) return sheet;
  const corners = sheet.corners.map(([x, y, z]): Vec3 => [x, y + 0.5 + dot(step, [x - 0.5, 0, z - 0.5]), z]);
  return { ...sheet, corners, face: SLANTED };
}

function crossedSheets({ min, max }: Box<Vec3>): Sheet[] {
  const feet = [
    [min[0], min[2]],
    [max[0], min[2]],
    [max[0], max[2]],
    [min[0], max[2]],
  ] as const;
  return feet.map(([fromX, fromZ], index) => {
    const [toX, toZ] = feet[(index + 2) % 4]!;
    const [left, right] = index < 2 ? [0, 1] : [1, 0];
    return {
      corners: [
        [fromX, min[1], fromZ],
        [toX, min[1], toZ],
        [toX, max[1], toZ],
        [fromX, max[1], fromZ],
      ],
      uvs: [
        [left, 1],
        [right, 1],
        [right, 0],
        [left, 0],
      ],
      face: SLANTED,
      culls: false,
    };
  });
}

function paint(sheet: Sheet, { pattern, tint, alpha = 'opaque', medium, glows }: Surface): Quad {
  return { ...sheet, texture: patternLayer(pattern), tint, alpha, medium, glows };
}
