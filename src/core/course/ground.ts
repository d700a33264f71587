// Stands a course on the terrain, and builds its poles there.
import { cellAt, isKnown, type BlockSource, type Cell } from '../blocks/block-source.ts';
import { nameOf, type BlockName, type PlacedBlock } from '../blocks/block-state.ts';
import { chunkKey, type ChunkPos } from '../blocks/chunk.ts';
import { blockPos, type Vec3 } from '../blocks/position.ts';
import { withDefaults } from '../blocks/registry.ts';
import { substanceOf } from '../blocks/substance.ts';
import type { Course, CourseGate } from './course.ts';
import { laneOf, type Place } from './lane.ts';

const POST: BlockName = 'minecraft:birch_fence';
const FLAG: BlockName = 'minecraft:pink_wool';
const POLE = [POST, POST, FLAG];
/** The height of the overworld. */
const SEARCH_BLOCKS = 384;

/**
 * The height at which a rider stands, on land or water: up from a point that is buried, and down from one that is not,
 * so that a course stays in its tunnel or under its bridge. Undefined where the terrain is not known.
 */
export function groundAt(source: BlockSource, [x, near, z]: Vec3): number | undefined {
  const [cellX, first, cellZ] = [Math.floor(x), Math.floor(near), Math.floor(z)];
  const isOpen = (y: number): boolean =>
    source.blockAt(cellX, y, cellZ) === 'outside' || givesWay(source, cellX, y, cellZ);
  const direction = isOpen(first) ? -1 : 1;
  for (let y = first; Math.abs(y - first) <= SEARCH_BLOCKS; y += direction) {
    if (isOpen(y) && !isOpen(y - 1)) return isKnown(source.blockAt(cellX, y - 1, cellZ)) ? y : undefined;
  }
  return undefined;
}

/** Follows the ground from the start to each gate in turn. A gate over unknown terrain keeps its height, and is listed. */
export function standOnGround(course: Course, source: BlockSource): { course: Course; unknown: number[] } {
  const stand = (point: Vec3): Vec3 => [point[0], groundAt(source, point) ?? point[1], point[2]];
  const start = stand(course.start);
  const unknown: number[] = [];
  let last = start;
  const gates = course.gates.map((gate, index): CourseGate => {
    const [[fromX, , fromZ], [x, , z]] = [last, gate.at];
    const steps = Math.ceil(Math.hypot(x - fromX, z - fromZ));
    for (let step = 1; step < steps; step++)
      last = stand([fromX + ((x - fromX) * step) / steps, last[1], fromZ + ((z - fromZ) * step) / steps]);
    const y = groundAt(source, [x, last[1], z]);
    if (y === undefined) unknown.push(index);
    last = [x, y ?? gate.at[1], z];
    return { ...gate, at: last };
  });
  return { course: { ...course, start, finish: stand(course.finish), gates }, unknown };
}

/** Gives the point of the ground at any place in the lane. Where there is no terrain, it slopes from gate to gate. */
export function surfaceOf(course: Course, source: BlockSource | null): (place: Place) => Vec3 {
  const lane = laneOf(course);
  const marks = [course.start, ...course.gates.map(({ at }) => at), course.finish]
    .map(([x, y, z]) => ({ y, along: lane.placeOf(x, z).along }))
    .sort((a, b) => a.along - b.along);
  return (place) => {
    const after = marks.find(({ along }) => along > place.along) ?? marks.at(-1)!;
    const before = marks.findLast(({ along }) => along <= place.along) ?? after;
    const share = (place.along - before.along) / (after.along - before.along || 1);
    const point = lane.pointAt(place, before.y + (after.y - before.y) * share);
    return [point[0], (source && groundAt(source, point)) ?? point[1], point[2]];
  };
}

/** Left, then right, at the gate's height. */
export function polesOf(course: Course, { at, width }: CourseGate, outset: number = 0): Vec3[] {
  const lane = laneOf(course);
  const { along, across } = lane.placeOf(at[0], at[2]);
  return [-1, 1].map((side) => lane.pointAt({ along, across: across + side * (width / 2 + outset) }, at[1]));
}

/** The blocks that the world still lacks, and the gates with a pole that has no known ground or no room. */
export function poleBlocks(
  course: Course,
  source: BlockSource,
): { blocks: PlacedBlock[]; blocked: number[] } {
  const blocks: PlacedBlock[] = [];
  const blocked = new Set<number>();
  for (const [index, gate] of course.gates.entries()) {
    // Half a block outward, so that snapping to a cell does not narrow the gate.
    for (const point of polesOf(course, gate, 0.5)) {
      const ground = groundAt(source, point);
      const pole = POLE.map((name, up) => ({
        pos: blockPos(Math.floor(point[0]), (ground ?? 0) + up, Math.floor(point[2])),
        state: withDefaults(name),
      }));
      const hasRoom = pole.every(
        ({ pos: [x, y, z] }) => givesWay(source, x, y, z) && !source.blockEntityAt?.(x, y, z),
      );
      if (ground === undefined || !hasRoom) blocked.add(index);
      else blocks.push(...pole.filter(({ pos, state }) => !isNamed(cellAt(source, pos), nameOf(state))));
    }
  }
  return { blocks, blocked: [...blocked] };
}

/** What has to be loaded to stand the course on the ground. */
export function chunksUnder(course: Course): ChunkPos[] {
  const lane = laneOf(course);
  const reach = course.laneWidth / 2 + 8;
  const chunks = new Map<number, ChunkPos>();
  for (let along = -8; along <= lane.length + 8; along += 4) {
    for (let across = -reach; across <= reach; across += 4) {
      const [x, , z] = lane.pointAt({ along, across });
      const chunk = { x: Math.floor(x) >> 4, z: Math.floor(z) >> 4 };
      chunks.set(chunkKey(chunk.x, chunk.z), chunk);
    }
  }
  return [...chunks.values()];
}

/** Air, plants, leaves and poles that were built before: nothing that a gate should stand on. */
function givesWay(source: BlockSource, x: number, y: number, z: number): boolean {
  const cell = source.blockAt(x, y, z);
  if (!isKnown(cell)) return false;
  if (isNamed(cell, FLAG)) return isNamed(source.blockAt(x, y - 1, z), POST);
  return (
    ['air', 'trifle'].includes(substanceOf(cell)) || isNamed(cell, POST) || nameOf(cell).endsWith('_leaves')
  );
}

function isNamed(cell: Cell, name: BlockName): boolean {
  return isKnown(cell) && nameOf(cell) === name;
}
