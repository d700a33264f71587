// Where each block of a door is on its way, for the doors that the plugin moves block by block.
import { difference } from 'es-toolkit';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, dot, scale, subtract, UP, type Vec3 } from '../../blocks/position.ts';
import type { Block } from '../leaf-player.ts';
import { hingeOf, indexAlong, isWithinSize, type LoadedDoor } from './loaded-door.ts';
import { closestPairs } from './pairing.ts';
import { rigidFit } from './rigid-fit.ts';
import { knkRotation } from './rotation.ts';

export interface Paths {
  /** In the order in which they are placed: the closed blocks, then any opened ones that travel too. */
  readonly blocks: readonly Block[];
  /** Gives each block's position in the world, or nothing where it is hidden. */
  at(progress: number): (index: number) => Vec3 | undefined;
}

/** A block that comes this near to its opened partner jumps onto it. */
const SNAP = 0.5;

export function pathsOf(door: LoadedDoor): Paths {
  return door.body.motionType === 'ROTATION'
    ? (fittedPaths(door) ?? {
        blocks: door.closed,
        at: arcs(
          door,
          door.closed.map(({ at }) => at),
        ),
      })
    : slidePaths(door);
}

function slidePaths(door: LoadedDoor): Paths {
  const { body, anchor, closed } = door;
  const travel =
    body.motionType === 'VERTICAL'
      ? scale(UP, body.motionDistanceBlocks || body.geometryHeight)
      : scale(door.u, body.motionDistanceBlocks || body.geometryWidth);
  const travels = travelsToOpened(door, travel);
  return {
    blocks: closed,
    at: (progress) => (index) => {
      const { at } = closed[index]!;
      const way = travels.get(index) ?? travel;
      const x = anchor[0] + at[0] + way[0] * progress;
      const y = anchor[1] + at[1] + way[1] * progress;
      const z = anchor[2] + at[2] + way[2] * progress;
      return body.clipToGeometryBounds && !isInBounds(door, x, y, z) ? undefined : [x, y, z];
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

function arcs(door: LoadedDoor, arms: readonly Vec3[]): (progress: number) => (index: number) => Vec3 {
  return (progress) => {
    const rotate = knkRotation(hingeOf(door), door.body.rotationMaxAngleDegrees * progress);
    return (index) => add(door.anchor, rotate(arms[index]!));
  };
}

/**
 * A swing with an open pose pairs its blocks with the nearest opened ones, whatever the swing does. Each then drifts
 * from its arc toward the rigid fit of those pairs, and late in the move from there onto its partner.
 */
function fittedPaths(door: LoadedDoor): Paths | undefined {
  const { anchor, closed, opened } = door;
  const [starts, ends] = [closed, opened].map((blocks) => blocks.map(({ at }) => add(anchor, at))) as [
    Vec3[],
    Vec3[],
  ];
  const pairs = inHashOrder(closestPairs(starts, ends));
  const fit = rigidFit(
    pairs.map(([start]) => starts[start]!),
    pairs.map(([, end]) => ends[end]!),
  );
  if (!fit) return undefined;

  const partners = new Map(pairs);
  const [blocks, arms] = [[...closed], closed.map(({ at }) => at)];
  for (const end of difference([...ends.keys()], [...partners.values()])) {
    partners.set(blocks.length, end);
    blocks.push(opened[end]!);
    arms.push(subtract(fit.back(ends[end]!), anchor));
  }
  const arcAt = arcs(door, arms);
  const arcEnd = arcAt(1);
  const pulls = arms.map((at, index) => {
    const [fitted, partner] = [fit.forward(add(anchor, at)), ends[partners.get(index) ?? -1]];
    return { drift: subtract(fitted, arcEnd(index)), partner, rest: partner && subtract(partner, fitted) };
  });
  return {
    blocks,
    at(progress) {
      const onArc = arcAt(progress);
      const late = progress * progress * (progress * progress) * progress;
      return (index) => {
        const { drift, partner, rest } = pulls[index]!;
        if (!partner) return add(onArc(index), scale(drift, progress));
        const point = add(onArc(index), add(scale(drift, progress), scale(rest!, late)));
        const gap = subtract(point, partner);
        return dot(gap, gap) < SNAP * SNAP ? partner : point;
      };
    },
  };
}

/** The plugin sums over a Java hash table of the pairs, which is at most three quarters full. */
function inHashOrder(pairs: readonly [number, number][]): [number, number][] {
  const buckets = Math.max(16, 2 ** Math.ceil(Math.log2(pairs.length / 0.75)));
  return pairs.toSorted(([a], [b]) => (a % buckets) - (b % buckets) || a - b);
}
