// A diagonal door that turns block by block would rest as a checkerboard, so the plugin patches it.
import { maxBy } from 'es-toolkit';
import { boxAround, cellsOf, type Box } from '../../blocks/box.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, dot, scale, subtract, type Vec3 } from '../../blocks/position.ts';
import { AXIS_STEPS } from '../../blocks/turn.ts';
import type { Block } from '../leaf-player.ts';
import { BOUNDS_SLACK, hingeOf, indexAlong, isWithinSize, type LoadedDoor } from './loaded-door.ts';
import { knkRotation } from './rotation.ts';

/** A block of the door in a cell of the world. */
export interface Landing {
  readonly at: Vec3;
  readonly block: Block;
}

/** The farthest rows take their nearest free cells, and then the gaps are filled. */
export function patchedRest(door: LoadedDoor, degrees: number): Landing[] {
  const { body, anchor, u, v, n, closed } = door;
  const [rotate, rotateBack] = [knkRotation(hingeOf(door), degrees), knkRotation(hingeOf(door), -degrees)];
  const cells = new CellMap<Landing>(anchor);
  for (const block of closed.toSorted((a, b) => Math.abs(dot(b.at, v)) - Math.abs(dot(a.at, v)))) {
    const at = cornersByDistance(add(anchor, rotate(block.at))).find((corner) => !cells.at(corner));
    if (at) cells.set(...at, { at, block });
  }

  const gridIndex = (at: Vec3): Vec3 => [
    Math.round(indexAlong(u, ...at)),
    Math.round(indexAlong(v, ...at)),
    0,
  ];
  const byIndex = CellMap.of(closed.toReversed(), ({ at }) => gridIndex(at));
  const [width, height] = [scale(u, body.geometryWidth - 1), scale(v, body.geometryHeight - 1)];
  const corners = [scale(u, 0), width, height, add(width, height)].map((corner) =>
    add(anchor, rotate(corner)),
  );
  for (const at of cellsOnPlane(boxAround(corners.flatMap(cornersByDistance)), anchor, rotate(n))) {
    const back = rotateBack(subtract(at, anchor));
    const isOnDoor =
      Math.abs(indexAlong(n, ...back)) <= BOUNDS_SLACK &&
      isWithinSize(indexAlong(u, ...back), body.geometryWidth) &&
      isWithinSize(indexAlong(v, ...back), body.geometryHeight);
    const block = isOnDoor && !cells.at(at) && byIndex.at(gridIndex(back));
    if (block) cells.set(...at, { at, block });
  }
  return cells.values();
}

/** The plugin tries every cell of the box. Only the one nearest the plane in each line can pass. */
function* cellsOnPlane(box: Box<Vec3>, point: Vec3, normal: Vec3): Generator<Vec3> {
  const steep = maxBy(Object.values(AXIS_STEPS), (step) => Math.abs(dot(step, normal)))!;
  const depth = dot(subtract(box.max, box.min), steep);
  for (const start of cellsOf({ min: box.min, max: subtract(box.max, scale(steep, depth)) } as Box)) {
    const steps = Math.round(dot(subtract(point, start), normal) / dot(steep, normal));
    if (steps >= 0 && steps <= depth) yield add(start, scale(steep, steps));
  }
}

function cornersByDistance(point: Vec3): Vec3[] {
  const [xs, ys, zs] = point.map((part) => [...new Set([Math.floor(part), Math.ceil(part)])]) as [
    number[],
    number[],
    number[],
  ];
  const distance = (corner: Vec3): number => dot(subtract(point, corner), subtract(point, corner));
  return xs
    .flatMap((x) => ys.flatMap((y) => zs.map((z): Vec3 => [x, y, z])))
    .sort((a, b) => distance(a) - distance(b));
}
