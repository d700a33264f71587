// The lane, the gates and the rider as three objects.
import {
  BoxGeometry,
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
} from 'three';
import { subtract, type Vec3 } from '../../../core/blocks/position.ts';
import type { Course } from '../../../core/course/course.ts';
import { laneOf, type Place } from '../../../core/course/lane.ts';
import { GATE_COLOURS, type GateState } from '../../../core/course/run.ts';
import { inScene } from '../../viewport/in-scene.ts';

export type Surface = (place: Place) => Vec3;

const POLE_HEIGHT = 2.9;
/** Below the gate, to reach ground that falls away to one side. */
const POLE_DEPTH = 3;
/** Markings lie just over a layer of snow. */
const LIFT = 0.15;

const materials = new Map<number, MeshBasicMaterial>();

function paint(color: number): MeshBasicMaterial {
  return (
    materials.get(color) ??
    materials.set(color, new MeshBasicMaterial({ color, side: DoubleSide })).get(color)!
  );
}

function box(size: Vec3, centre: Vec3, colour: number): Mesh {
  return new Mesh(new BoxGeometry(...size).translate(...centre), paint(colour));
}

/** The turn about y that points an object's z down the lane. */
export function headingOf({ start, finish }: Course): number {
  return Math.atan2(finish[0] - start[0], finish[2] - start[2]);
}

export function pose(object: Object3D, at: Vec3, heading: number): Object3D {
  object.position.set(...inScene(at));
  object.rotation.y = heading;
  return object;
}

export function gateObject(width: number, state: GateState, depth: number = POLE_DEPTH): Group {
  const colour = GATE_COLOURS[state];
  const pole = (side: number): Mesh =>
    box([0.22, POLE_HEIGHT + depth, 0.22], [(side * width) / 2, (POLE_HEIGHT - depth) / 2, 0], colour);
  // Flags point outward, to leave the view through the gate free.
  const flag = (side: number): Mesh =>
    box([0.9, 0.7, 0.06], [side * (width / 2 + 0.5), POLE_HEIGHT - 0.45, 0], colour);
  return new Group().add(...[-1, 1].flatMap((side) => [pole(side), flag(side)]));
}

/** Someone in a boat. */
export function riderObject(): Group {
  return new Group().add(
    box([1.1, 0.35, 1.7], [0, 0.3, 0], 0x9c6b35),
    box([0.86, 0.02, 1.46], [0, 0.48, 0], 0x5e3f1e),
    box([0.6, 0.6, 0.32], [0, 0.78, -0.2], 0x2f7fe0),
    box([0.42, 0.42, 0.42], [0, 1.3, -0.2], 0xf0ad4a),
  );
}

/** The edges, a start line and a chequered finish, which follow the ground. With no terrain, also a floor. */
export function laneObject(course: Course, surface: Surface, hasFloor: boolean): Object3D {
  const lane = laneOf(course);
  const half = course.laneWidth / 2;
  const triangles = new Map<number, number[]>();
  const patch = (
    colour: number,
    { along, across }: Place,
    long: number,
    wide: number,
    lift: number = LIFT,
  ): void => {
    const points = triangles.get(colour) ?? triangles.set(colour, []).get(colour)!;
    const middle = surface({ along, across })[1];
    for (const [ahead, right] of [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, -1],
      [1, 1],
      [-1, 1],
    ] as const) {
      const corner = { along: along + (ahead * long) / 2, across: across + (right * wide) / 2 };
      points.push(
        ...subtract(lane.pointAt(corner, (hasFloor ? surface(corner)[1] : middle) + lift), course.start),
      );
    }
  };
  for (let along = 1; along < lane.length; along += 2) {
    for (const across of [-half, half]) patch(0xffffff, { along, across }, 1, 0.25);
    if (hasFloor) patch(along % 4 === 1 ? 0x8fb4e8 : 0x86abe0, { along, across: 0 }, 2, course.laneWidth, 0);
  }
  for (let square = 0; square <= course.laneWidth; square++) {
    const across = square - half;
    patch(0xffffff, { along: 0, across }, 0.4, 1);
    for (const row of [0, 1])
      patch((square + row) % 2 ? 0xffffff : 0x14161b, { along: lane.length + row, across }, 1, 1);
  }
  const meshes = [...triangles].map(
    ([colour, points]) =>
      new Mesh(
        new BufferGeometry().setAttribute('position', new Float32BufferAttribute(points, 3)),
        paint(colour),
      ),
  );
  return pose(new Group().add(...meshes), course.start, 0);
}
