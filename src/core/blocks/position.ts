/** A direction, a size or a point that belongs to no particular frame. */
export type Vec3 = readonly [x: number, y: number, z: number];

/** A cell in a world or schematic. Integers are cell centres. */
export type BlockPos = Vec3 & { readonly frame: 'world' };

/** A place relative to a leaf's anchor. */
export type Offset = Vec3 & { readonly frame: 'leaf' };

export const UP: Vec3 = [0, 1, 0];
export const DOWN: Vec3 = [0, -1, 0];

// Throughout, adding 0 turns -0 into 0, which would otherwise compare as another cell.

export function blockPos(x: number, y: number, z: number): BlockPos {
  return [x + 0, y + 0, z + 0] as Vec3 as BlockPos;
}

export function offset(x: number, y: number, z: number): Offset {
  return [x + 0, y + 0, z + 0] as Vec3 as Offset;
}

export function toWorld(anchor: BlockPos, at: Offset): BlockPos {
  return add(anchor, at);
}

export function toOffset(anchor: BlockPos, pos: BlockPos): Offset {
  return subtract(pos, anchor) as Offset;
}

/** Moves a point, which stays in its frame. */
export function add<T extends Vec3>(a: T, b: Vec3): T {
  return [a[0] + b[0] + 0, a[1] + b[1] + 0, a[2] + b[2] + 0] as Vec3 as T;
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0] + 0, a[1] - b[1] + 0, a[2] - b[2] + 0];
}

export function scale(v: Vec3, factor: number): Vec3 {
  return [v[0] * factor + 0, v[1] * factor + 0, v[2] * factor + 0];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + 0;
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1] + 0, a[2] * b[0] - a[0] * b[2] + 0, a[0] * b[1] - a[1] * b[0] + 0];
}

export function length(v: Vec3): number {
  return Math.sqrt(dot(v, v));
}

export function normalize(v: Vec3): Vec3 {
  return scale(v, 1 / length(v));
}

export function equals(a: Vec3, b: Vec3): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

/** The shortest whole-number step in the direction of a whole-number vector. */
export function latticeStep(v: Vec3): Vec3 {
  const divisor = v.reduce(greatestCommonDivisor) || 1;
  return [v[0] / divisor + 0, v[1] / divisor + 0, v[2] / divisor + 0];
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
}

/** The game's order: by y, then z, then x. */
export function compareCells(a: Vec3, b: Vec3): number {
  return a[1] - b[1] || a[2] - b[2] || a[0] - b[0];
}

/** "x,y,z": a key for maps, and the way that positions are typed and shown. */
export function cellKey(v: Vec3): string {
  return `${v[0]},${v[1]},${v[2]}`;
}

/** Reads "1,2,3" or "1 2 3", as the game's debug screen and commands write it too. */
export function parseVec3(text: string): Vec3 | undefined {
  const parts = text.trim().split(/\s*[,/;]\s*|\s+/);
  if (parts.length !== 3 || !parts.every((part) => /^[+-]?(\d+\.?\d*|\.\d+)$/.test(part))) return undefined;
  return [Number(parts[0]) + 0, Number(parts[1]) + 0, Number(parts[2]) + 0];
}

export const FACE_STEPS: readonly Vec3[] = [[1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1], UP, DOWN];

const EDGE_STEPS = [1, -1].flatMap((a) =>
  [1, -1].flatMap((b): Vec3[] => [
    [a, 0, b],
    [a, b, 0],
    [0, a, b],
  ]),
);

const FACE_AND_EDGE_STEPS = [...FACE_STEPS, ...EDGE_STEPS];

export function neighbourSteps(diagonal: boolean): readonly Vec3[] {
  return diagonal ? FACE_AND_EDGE_STEPS : FACE_STEPS;
}

export function bothWays(step: Vec3): Vec3[] {
  return [step, scale(step, -1)];
}
