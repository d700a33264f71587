// How a block state is drawn, whether it comes from our own shapes or from a resource pack.
import type { Cell } from '../blocks/block-source.ts';
import { boxAround, type Box } from '../blocks/box.ts';
import { FACE_STEPS, type Vec3 } from '../blocks/position.ts';

/** In the order of `FACE_STEPS`, so that `face ^ 1` is the opposite face. */
export const FACES = ['east', 'west', 'south', 'north', 'up', 'down'] as const;
export const ALL_FACES = 0b111111;
export const SLANTED = -1;

export type Uv = readonly [u: number, v: number];

export interface Quad {
  /** Anticlockwise from outside, within the unit cube. */
  readonly corners: readonly Vec3[];
  readonly uvs: readonly Uv[];
  /** A layer of the texture set. */
  readonly texture: number;
  /** 0xRRGGBB, multiplied with the texture. */
  readonly tint: number;
  /** The way that it faces, as an index of `FACES`, or `SLANTED`. */
  readonly face: number;
  /** It is hidden when the neighbour at its face covers it. */
  readonly culls: boolean;
  readonly alpha: 'opaque' | 'cutout' | 'translucent';
  /** It is also hidden by a neighbour of the same medium, as water is by water. */
  readonly medium?: string;
  readonly glows?: boolean;
  /** It is drawn only under more of its medium: the strip of a side that lies above the water line. */
  readonly isSubmerged?: boolean;
}

export interface BlockModel {
  readonly quads: readonly Quad[];
  /** A bit for each face through which nothing can be seen. */
  readonly covers: number;
  readonly medium: string | undefined;
  /** What a pointer can hit. Air and water have none. */
  readonly outline: Box<Vec3> | null;
}

/** Square RGBA images of one size. Our own patterns always come first. */
export interface TextureSet {
  readonly size: number;
  readonly layers: readonly Uint8Array[];
}

/** Our own models, or those of the user's resource packs. */
export interface ModelSet {
  readonly textures: TextureSet;
  modelOf(cell: Cell): BlockModel;
}

export const NO_MODEL: BlockModel = { quads: [], covers: 0, medium: undefined, outline: null };

export function modelFrom(quads: readonly Quad[]): BlockModel {
  const corners = quads.filter(({ medium }) => medium !== 'water').flatMap((quad) => quad.corners);
  return {
    quads,
    covers: quads.reduce((mask, quad) => (coversFace(quad) ? mask | (1 << quad.face) : mask), 0),
    medium: quads.find(({ medium }) => medium)?.medium,
    outline: corners.length > 0 ? boxAround(corners) : null,
  };
}

function coversFace({ culls, alpha, corners }: Quad): boolean {
  return (
    culls && alpha === 'opaque' && corners.every((corner) => corner.every((part) => part === 0 || part === 1))
  );
}

/** Which end of a box, 0 or 1, each corner of each face takes on each axis. Bottom left comes first. */
const FACE_CORNERS = [
  '101 100 110 111',
  '000 001 011 010',
  '001 101 111 011',
  '100 000 010 110',
  '011 111 110 010',
  '000 100 101 001',
].map((face) => face.split(' ').map((corner) => [...corner].map(Number)));

/** Where a point lies in the texture of a whole block's face. As in the game, the top of the upper face is north. */
export function uvOn(face: number, [x, y, z]: Vec3): Uv {
  return [[1 - z, z, x, 1 - x, x, x][face]!, [1 - y, 1 - y, 1 - y, 1 - y, z, 1 - z][face]!];
}

/** One face of a box, with the texture laid on as if the box were cut from a whole block. */
export function boxFace(
  { min, max }: Box<Vec3>,
  face: number,
): Pick<Quad, 'corners' | 'uvs' | 'face' | 'culls'> {
  const ends = [min, max];
  const corners = FACE_CORNERS[face]!.map(([x, y, z]): Vec3 => [ends[x!]![0], ends[y!]![1], ends[z!]![2]]);
  const step = FACE_STEPS[face]!;
  const axis = step.findIndex(Boolean);
  return {
    corners,
    uvs: corners.map((corner) => uvOn(face, corner)),
    face,
    culls: corners[0]![axis] === (step[axis]! > 0 ? 1 : 0),
  };
}
