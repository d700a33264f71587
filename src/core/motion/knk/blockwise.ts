// The plugin's other motions move each block by itself and floor its position, so blocks can merge.
import { nameOf, type BlockState } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, dot, scale, subtract, UP, type Vec3 } from '../../blocks/position.ts';
import { progressAt } from '../clock.ts';
import { putBlocks, type Block, type LeafPlayer, type PutBlock } from '../leaf-player.ts';
import { angleAt, BOUNDS_SLACK, hingeOf, indexAlong, isWithinSize, type LoadedDoor } from './loaded-door.ts';
import { closestPairs } from './pairing.ts';
import { knkRotation, knkStateTurner } from './rotation.ts';

const WORLD: Vec3 = [0, 0, 0];

export function knkSlide(door: LoadedDoor): LeafPlayer {
  const { body, anchor } = door;
  const travel =
    body.motionType === 'VERTICAL'
      ? scale(UP, body.motionDistanceBlocks || body.geometryHeight)
      : scale(door.u, body.motionDistanceBlocks || body.geometryWidth);
  const travels = travelsToOpened(door, travel);
  return {
    stage: (tick) => tick,
    draw(tick, put) {
      const progress = progressAt(tick, body.animationDurationTicks);
      place(door, put, (block, index) => {
        const way = travels.get(index) ?? travel;
        const x = anchor[0] + block.at[0] + way[0] * progress;
        const y = anchor[1] + block.at[1] + way[1] * progress;
        const z = anchor[2] + block.at[2] + way[2] * progress;
        return body.clipToGeometryBounds && !isInBounds(door, x, y, z) ? undefined : [x, y, z];
      });
    },
  };
}

/** Blocks with no opened block where the slide ends are paired with those left over. */
function travelsToOpened({ closed, opened }: LoadedDoor, usual: Vec3): Map<number, Vec3> {
  if (opened.length === 0) return new Map();
  const [openAt, arrivals] = [
    CellMap.of(opened, ({ at }) => at),
    CellMap.of(closed, ({ at }) => add(at, usual)),
  ];
  const from = [...closed.keys()].filter((index) => !openAt.at(add(closed[index]!.at, usual)));
  const to = opened.map(({ at }) => at).filter((at) => !arrivals.at(at));
  const starts = from.map((index) => closed[index]!.at);
  return new Map(
    closestPairs(starts, to).map(([start, end]) => [from[start]!, subtract(to[end]!, starts[start]!)]),
  );
}

function isInBounds({ body, anchor, u, v, n }: LoadedDoor, x: number, y: number, z: number): boolean {
  if (body.motionType === 'VERTICAL') return isWithinSize(Math.floor(y) - anchor[1], body.geometryHeight);
  const fits = (step: Vec3, size: number): boolean =>
    isWithinSize(indexAlong(step, x - anchor[0], y - anchor[1], z - anchor[2]), size);
  return fits(u, body.geometryWidth) && fits(v, body.geometryHeight) && fits(n, body.geometryDepth);
}

export function knkSwing(door: LoadedDoor): LeafPlayer {
  const { body, anchor, u, opened } = door;
  const isPatched = dot(u, u) > 1 && opened.length === 0;
  return {
    stage: (tick) => tick,
    draw(tick, put) {
      const degrees = angleAt(door, tick);
      const turn = knkStateTurner(hingeOf(door), degrees);
      const putTurned: PutBlock = (x, y, z, state) => put(x, y, z, turn(state));
      if (isPatched && (tick === 0 || tick === body.animationDurationTicks))
        return putBlocks(WORLD, patchedRest(door, degrees), putTurned);
      const rotate = knkRotation(hingeOf(door), degrees);
      place(door, putTurned, ({ at }) => add(anchor, rotate(at)));
    },
  };
}

/** A block only overwrites an earlier one of its own material. */
function place(
  { anchor, closed }: LoadedDoor,
  put: PutBlock,
  move: (block: Block, index: number) => Vec3 | undefined,
): void {
  const cells = new CellMap<{ at: Vec3; state: BlockState }>(anchor);
  closed.forEach((block, index) => {
    const point = move(block, index);
    if (!point) return;
    const at: Vec3 = [Math.floor(point[0]) | 0, Math.floor(point[1]) | 0, Math.floor(point[2]) | 0];
    const earlier = cells.at(at);
    if (!earlier) cells.set(at[0], at[1], at[2], { at, state: block.state });
    else if (nameOf(earlier.state) === nameOf(block.state)) earlier.state = block.state;
  });
  putBlocks(WORLD, cells.values(), put);
}

/** A diagonal door at rest: the farthest rows take their nearest free cells, and then the gaps are filled. */
function patchedRest(door: LoadedDoor, degrees: number): Block[] {
  const { body, anchor, u, v, n, closed } = door;
  const [rotate, rotateBack] = [knkRotation(hingeOf(door), degrees), knkRotation(hingeOf(door), -degrees)];
  const cells = new CellMap<Block>(anchor);
  const farthestFirst = closed
    .toSorted((a, b) => Math.abs(dot(b.at, v)) - Math.abs(dot(a.at, v)))
    .map(({ at, state }) => ({ state, corners: cornersByDistance(add(anchor, rotate(at))) }));
  for (const { state, corners } of farthestFirst) {
    const at = corners.find((corner) => !cells.at(corner));
    if (at) cells.set(...at, { at, state });
  }

  const gridIndex = (at: Vec3): Vec3 => [
    Math.round(indexAlong(u, ...at)),
    Math.round(indexAlong(v, ...at)),
    0,
  ];
  const byIndex = CellMap.of(closed.toReversed(), ({ at }) => gridIndex(at));
  for (const at of farthestFirst.flatMap(({ corners }) => corners)) {
    if (cells.at(at)) continue;
    const back = rotateBack(subtract(at, anchor));
    const isOnDoor =
      Math.abs(indexAlong(n, ...back)) <= BOUNDS_SLACK &&
      isWithinSize(indexAlong(u, ...back), body.geometryWidth) &&
      isWithinSize(indexAlong(v, ...back), body.geometryHeight);
    const source = isOnDoor && byIndex.at(gridIndex(back));
    if (source) cells.set(...at, { at, state: source.state });
  }
  return cells.values();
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
