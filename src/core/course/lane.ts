import type { Vec3 } from '../blocks/position.ts';

/** In blocks: down the lane from the start, and to the rider's right of its middle. */
export interface Place {
  readonly along: number;
  readonly across: number;
}

/** The straight line from start to finish, as seen from above. */
export interface Lane {
  readonly length: number;
  placeOf(x: number, z: number): Place;
  /** At the height of that line, unless another is given. */
  pointAt(place: Place, y?: number): Vec3;
}

export function laneOf({ start, finish }: { readonly start: Vec3; readonly finish: Vec3 }): Lane {
  const length = Math.hypot(finish[0] - start[0], finish[2] - start[2]);
  const [east, south] = [(finish[0] - start[0]) / length, (finish[2] - start[2]) / length];
  return {
    length,
    placeOf: (x, z) => ({
      along: (x - start[0]) * east + (z - start[2]) * south,
      across: (z - start[2]) * east - (x - start[0]) * south,
    }),
    pointAt: ({ along, across }, y = start[1] + ((finish[1] - start[1]) * along) / length) => [
      start[0] + along * east - across * south,
      y,
      start[2] + along * south + across * east,
    ],
  };
}
