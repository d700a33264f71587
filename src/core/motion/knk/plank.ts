// The plugin's keyframed drawbridge: a line of cells from the hinge to the tip, drawn out along the hinge.
import { CellMap } from '../../blocks/cell-map.ts';
import { cross, dot, equals, UP, type Vec3 } from '../../blocks/position.ts';
import { QUARTER_TURN } from '../../blocks/turn.ts';
import { spanAlong } from '../../gate/extent.ts';
import type { Way } from '../../gate/timing.ts';
import { putBlocks, type LeafPlayer } from '../leaf-player.ts';
import { radians } from '../rotation.ts';
import { angleAt, frameOn, hingeOf, type LoadedDoor } from './loaded-door.ts';
import { knkStateTurner } from './rotation.ts';

const TIP_SAMPLES = 9000;
const ANGLE_SLACK = 1e-9;
const STRIP_STEPS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];

interface Keyframe {
  readonly startDegrees: number;
  /** The tip, in strips out from the hinge and rows up. */
  readonly strips: number;
  readonly rows: number;
}

/** Why the plugin turns this door block by block, or undefined where it has keyframes. */
export function whyNotKeyframed(door: LoadedDoor): string | undefined {
  const { body, u, v, n, closed } = door;
  if (body.gateType === 'DOUBLE_DOORS') return 'its hinge is upright';
  if (body.rotationMaxAngleDegrees <= 0 || body.rotationMaxAngleDegrees > QUARTER_TURN)
    return 'its angle is not between 1° and 90°';
  if (!equals(v, UP) || u[1] !== 0 || !stripStep(door)) return 'its hinge does not follow the grid';
  if (closed.some(({ at }) => dot(at, n) !== 0))
    return 'it is not one block thick and upright over its hinge';
  if (closed.some(({ at }) => at[1] < 0)) return 'it has blocks below its hinge';
  if (closed.length === 0 || reachOf(door) < 1) return 'its deck is shorter than two blocks';
  return undefined;
}

export function turnsBlockwise(door: LoadedDoor): boolean {
  return door.body.motionType === 'ROTATION' && whyNotKeyframed(door) !== undefined;
}

/** The grid step from one strip of the deck to the next. */
function stripStep({ u, n }: LoadedDoor): Vec3 | undefined {
  return STRIP_STEPS.find((step) => Math.abs(cross(u, step)[1]) === 1 && dot(step, n) > 0);
}

/** How many strips the lowered deck reaches past the hinge. */
function reachOf({ body, u, n, opened }: LoadedDoor): number {
  if (opened.length > 0)
    return spanAlong(
      opened.map(({ at }) => at),
      n,
    ).max;
  return dot(u, u) * ((body.motionDistanceBlocks > 0 ? body.motionDistanceBlocks : body.geometryHeight) - 1);
}

function keyframesOf(reach: number, topRow: number, maxDegrees: number): Keyframe[] {
  const keyframes: Keyframe[] = [];
  for (let sample = 0; sample <= TIP_SAMPLES; sample++) {
    const startDegrees = (maxDegrees * sample) / TIP_SAMPLES;
    const strips = Math.floor(reach * Math.sin(radians(startDegrees)) + 0.5);
    const rows = Math.floor(topRow * Math.cos(radians(startDegrees)) + 0.5);
    const last = keyframes[keyframes.length - 1];
    if (last?.strips !== strips || last.rows !== rows) keyframes.push({ startDegrees, strips, rows });
  }
  return keyframes;
}

/** It changes on whichever tick its angle says, whatever the tick rate. */
export function knkPlank(door: LoadedDoor): (way: Way) => LeafPlayer {
  const { body, anchor, u, closed, opened } = door;
  const out = stripStep(door)!;
  const spacing = dot(u, u);
  const mask = CellMap.of(closed, ({ at }) => [dot(at, u) / spacing, at[1], 0]);
  const cells = closed.map(({ at }) => at);
  const width = spanAlong(cells, u);
  const topRow = spanAlong(cells, UP).max;
  const keyframes = keyframesOf(reachOf(door), topRow, body.rotationMaxAngleDegrees);

  const stageAt = (frame: number): number =>
    keyframes.findLastIndex(({ startDegrees }) => startDegrees <= angleAt(door, frame) + ANGLE_SLACK);

  return (way) => ({
    stage: (tick) => stageAt(frameOn(door, way, tick)),
    draw(tick, put) {
      const index = stageAt(frameOn(door, way, tick));
      if (index === keyframes.length - 1 && opened.length > 0) return putBlocks(anchor, opened, put);
      if (index === 0) return putBlocks(anchor, closed, put);

      const tip = keyframes[index]!;
      const turn = knkStateTurner(hingeOf(door), tip.startDegrees);
      const steps = Math.max(tip.strips, tip.rows);
      for (let step = 0; step <= steps; step++) {
        const share = (total: number): number => (steps === 0 ? 0 : Math.floor((total * step) / steps + 0.5));
        const [strip, y, row] = [share(tip.strips), share(tip.rows), share(topRow)];
        // On a 45° hinge each strip starts half a column further along.
        const drift = (dot(out, u) * strip) / spacing;
        for (let i = Math.ceil(width.min / spacing - drift); i + drift <= width.max / spacing; i++) {
          const block = mask.get(Math.floor(i + drift), row, 0);
          if (!block || !mask.get(Math.ceil(i + drift), row, 0)) continue;
          const state = strip === 0 && y === 0 ? block.state : turn(block.state);
          put(
            anchor[0] + i * u[0] + strip * out[0],
            anchor[1] + y,
            anchor[2] + i * u[2] + strip * out[2],
            state,
          );
        }
      }
    },
  });
}
