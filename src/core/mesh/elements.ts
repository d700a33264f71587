// A pack's model as quads.
import {
  add,
  cross,
  dot,
  FACE_STEPS,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../blocks/position.ts';
import { boxFace, FACES, SLANTED, uvOn, type Quad, type Uv } from './model.ts';
import type { ElementFace, ModelElement, ModelUse } from './resource-pack.ts';

export interface ModelQuad extends Pick<Quad, 'corners' | 'uvs' | 'face' | 'culls'> {
  readonly source: ElementFace;
}

const CENTRE: Vec3 = [0.5, 0.5, 0.5];
/** Turning leaves errors far under this, and a face must lie exactly on its cell's side to be hidden. */
const PRECISION = 2 ** 16;

export function modelQuads(
  elements: readonly ModelElement[],
  { turn, uvlock }: Pick<ModelUse, 'turn' | 'uvlock'>,
): ModelQuad[] {
  const degrees = scale(turn, -1);
  const place = (point: Vec3): Vec3 => tidy(add(CENTRE, rotate(subtract(point, CENTRE), degrees)));
  return elements.flatMap((element) =>
    FACES.flatMap((name, side) => {
      const source = element.faces[name];
      if (!source) return [];
      const plain = boxFace({ min: scale(element.from, 1 / 16), max: scale(element.to, 1 / 16) }, side);
      const corners = plain.corners.map((corner) => place(tilt(corner, element)));
      const normal = cross(subtract(corners[1]!, corners[0]!), subtract(corners[3]!, corners[0]!));
      if (length(normal) === 0) return [];
      const face = faceToward(normal);
      const turnedSide = faceToward(rotate(FACE_STEPS[side]!, degrees));
      const uvs = uvsOf(source, plain.uvs).map((uv) =>
        uvlock && turnedSide !== SLANTED ? uvOn(turnedSide, place(pointOn(side, uv))) : uv,
      );
      return [{ corners, uvs, face, culls: liesOnSide(corners, face), source }];
    }),
  );
}

function uvsOf({ uv, rotation = 0 }: ElementFace, projected: readonly Uv[]): Uv[] {
  const uvs = uv
    ? (
        [
          [0, 3],
          [2, 3],
          [2, 1],
          [0, 1],
        ] as const
      ).map(([u, v]): Uv => [uv[u] / 16, uv[v] / 16])
    : projected;
  return uvs.map((_, corner) => uvs[(corner + rotation / 90) & 3]!);
}

/** The inverse of `uvOn`. */
function pointOn(face: number, [u, v]: Uv): Vec3 {
  const points: Vec3[] = [
    [1, 1 - v, 1 - u],
    [0, 1 - v, u],
    [u, 1 - v, 1],
    [1 - u, 1 - v, 0],
    [u, 1, v],
    [u, 0, 1 - v],
  ];
  return points[face]!;
}

function tilt(point: Vec3, { rotation }: ModelElement): Vec3 {
  if (!rotation) return point;
  const origin = scale(rotation.origin, 1 / 16);
  // Rescaling stretches each axis until it spans a whole block again, as a plant's crossed sheets do.
  const stretch = (axis: Vec3): number =>
    rotation.rescale ? 1 / Math.max(...rotate(axis, rotation.degrees).map(Math.abs)) : 1;
  const [x, y, z] = subtract(point, origin);
  const stretched: Vec3 = [x * stretch([1, 0, 0]), y * stretch([0, 1, 0]), z * stretch([0, 0, 1])];
  return add(origin, rotate(stretched, rotation.degrees));
}

function rotate([x, y, z]: Vec3, degrees: Vec3): Vec3 {
  const turn = (a: number, b: number, angle: number): [number, number] => {
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    return [a * cos - b * sin, a * sin + b * cos];
  };
  [y, z] = turn(y, z, degrees[0]);
  [z, x] = turn(z, x, degrees[1]);
  [x, y] = turn(x, y, degrees[2]);
  return [x, y, z];
}

function tidy(point: Vec3): Vec3 {
  const [x, y, z] = scale(point, PRECISION);
  return scale([Math.round(x), Math.round(y), Math.round(z)], 1 / PRECISION);
}

/** No face matches a slanted normal, and `SLANTED` is the index of none. */
function faceToward(normal: Vec3): number {
  return FACE_STEPS.findIndex((step) => dot(step, normalize(normal)) > 0.9999);
}

function liesOnSide(corners: readonly Vec3[], face: number): boolean {
  const step = FACE_STEPS[face];
  const isInCell = (corner: Vec3): boolean => corner.every((part) => part >= 0 && part <= 1);
  return !!step && corners.every((corner) => isInCell(corner) && dot(subtract(corner, CENTRE), step) === 0.5);
}
