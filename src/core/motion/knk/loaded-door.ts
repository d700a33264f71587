// A door as the plugin holds it once loaded.
import { clamp } from 'es-toolkit';
import type { BlockState } from '../../blocks/block-state.ts';
import { add, cross, latticeStep, subtract, type Vec3 } from '../../blocks/position.ts';
import { isVanillaState } from '../../blocks/registry.ts';
import type { Way } from '../../gate/timing.ts';
import type { Block } from '../leaf-player.ts';
import {
  KNK_DATA_VERSION,
  KNK_FALLBACK,
  type KnkDoor,
  type KnkDoorBody,
  type KnkLocation,
  type KnkSnapshot,
} from './door.ts';
import { knkUnit } from './rotation.ts';

export interface LoadedDoor {
  readonly body: KnkDoorBody;
  readonly anchor: Vec3;
  /** The steps along the width, the height and the thickness. */
  readonly u: Vec3;
  readonly v: Vec3;
  readonly n: Vec3;
  /** Both relative to the anchor, in the order in which they are placed. */
  readonly closed: readonly Block[];
  readonly opened: readonly Block[];
}

/** The plugin's allowance when it asks whether a point lies within the door. */
export const BOUNDS_SLACK = 0.001;

/** @param spellings The states to show for those that were sent, where the save spells them otherwise. */
export function loadDoor(
  door: KnkDoor,
  spellings: ReadonlyMap<BlockState, BlockState> = new Map(),
): LoadedDoor {
  const { body } = door;
  const anchor = pointOf(body.anchorPoint);
  const u = latticeStep(subtract(pointOf(body.referencePoint1), anchor));
  const v = latticeStep(subtract(pointOf(body.referencePoint2), anchor));
  const shown = new Map<BlockState, BlockState>();
  const blocksOf = (rows: readonly KnkSnapshot[], from: Vec3): Block[] =>
    rows.map(({ relativeX, relativeY, relativeZ, blockDataJson: sent }) => {
      if (!shown.has(sent))
        shown.set(
          sent,
          isVanillaState(sent, KNK_DATA_VERSION) ? (spellings.get(sent) ?? sent) : KNK_FALLBACK,
        );
      return { at: add(from, [relativeX, relativeY, relativeZ]), state: shown.get(sent)! };
    });
  const openAnchor = subtract(pointOf(body.openAnchorPoint ?? body.anchorPoint), anchor);
  const [closed, opened] = [blocksOf(door.snapshots, [0, 0, 0]), blocksOf(door.openedSnapshots, openAnchor)];
  return { body, anchor, u, v, n: latticeStep(cross(u, v)), closed, opened };
}

function pointOf({ x, y, z }: KnkLocation): Vec3 {
  return [x, y, z];
}

/** On a 45° hinge its last bit depends on how far off the reference point is. */
export function hingeOf({ body, anchor }: LoadedDoor): Vec3 {
  const point = body.gateType === 'DOUBLE_DOORS' ? body.referencePoint2 : body.referencePoint1;
  return knkUnit(subtract(pointOf(point), anchor));
}

/** @param frame Ticks from closed. */
export function angleAt({ body }: LoadedDoor, frame: number): number {
  // The plugin divides first, and its rounding errors decide cells.
  return body.rotationMaxAngleDegrees * (frame / body.animationDurationTicks);
}

/** The plugin counts ticks from closed, and calls that the frame. */
export function frameOn(
  { body: { animationDurationTicks: duration } }: LoadedDoor,
  way: Way,
  tick: number,
): number {
  return clamp(way === 'opening' ? tick : duration - tick, 0, duration);
}

/** How many steps from the anchor a point lies, in one of the door's directions. */
export function indexAlong(step: Vec3, x: number, y: number, z: number): number {
  return (x * step[0] + y * step[1] + z * step[2]) / (step[0] ** 2 + step[1] ** 2 + step[2] ** 2);
}

/** A size of 0 is unlimited. */
export function isWithinSize(index: number, size: number): boolean {
  return size <= 0 || (index >= -BOUNDS_SLACK && index <= size - 1 + BOUNDS_SLACK);
}
