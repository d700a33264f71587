// The block in hand. It spells out only the properties that were chosen, and placing decides the rest.
import {
  blockState,
  nameOf,
  pathOf,
  propertiesOf,
  type BlockName,
  type BlockState,
} from '../blocks/block-state.ts';
import { directionOf, reverse } from '../blocks/direction.ts';
import type { Vec3 } from '../blocks/position.ts';
import { definitionOf, vanillaBlocks } from '../blocks/registry.ts';
import { axisOf } from '../blocks/turn.ts';
import { SHAPE_PROPERTIES } from './place.ts';

const CONNECTS = /(_fence|_fence_gate|_pane|_bars|_wall|_stairs)$/;
const FACES_AWAY = /(_stairs|_door|_bed|_fence_gate)$/;
const HANGS_ON_WALL = /(^|_)wall_|^(ladder|tripwire_hook)$|_trapdoor$|_rod$|_button$|^lever$/;

/** The horizontal step that is nearest to a direction. */
export function levelStep([x, , z]: Vec3): Vec3 {
  return Math.abs(x) > Math.abs(z) ? [Math.sign(x), 0, 0] : [0, 0, Math.sign(z) || 1];
}

/** Turns a block as the game does for a player who looks along `gaze` and clicks the face with that `normal`. */
export function oriented(
  brush: BlockState,
  normal: Vec3,
  gaze: Vec3,
  dataVersion?: number | null,
): BlockState {
  const path = pathOf(brush);
  const ahead = directionOf(levelStep(gaze));
  const isOnWall = normal[1] === 0 && normal.some(Boolean);
  const end = normal[1] < 0 ? 'top' : 'bottom';
  const wanted = {
    axis: axisOf(normal),
    facing:
      isOnWall && HANGS_ON_WALL.test(path)
        ? directionOf(normal)
        : FACES_AWAY.test(path)
          ? ahead
          : reverse(ahead),
    face: isOnWall ? 'wall' : normal[1] < 0 ? 'ceiling' : 'floor',
    hanging: String(normal[1] < 0),
    half: end,
    type: end,
    // Leaves that are not persistent would decay.
    persistent: 'true',
  };
  const definition = definitionOf(nameOf(brush), dataVersion) ?? {};
  const fitting = Object.entries(wanted).filter(([key, value]) => definition[key]?.includes(value));
  return blockState(nameOf(brush), { ...Object.fromEntries(fitting), ...propertiesOf(brush) });
}

/** Picking a block drops its connection properties, and gives the first half of a door or bed. */
export function pickedBrush(state: BlockState): BlockState {
  const connects = CONNECTS.test(pathOf(state));
  const kept = Object.entries(propertiesOf(state)).filter(
    ([key, value]) =>
      !(connects && SHAPE_PROPERTIES.includes(key)) &&
      !['half=upper', 'part=head'].includes(`${key}=${value}`),
  );
  return blockState(nameOf(state), Object.fromEntries(kept));
}

/** The blocks of a version whose names hold every word, the shortest names first. */
export function searchBlocks(query: string, dataVersion?: number | null): BlockName[] {
  const words = query
    .toLowerCase()
    .replace(/\[.*|minecraft:/g, '')
    .split(/[\s_]+/)
    .filter(Boolean);
  const found = vanillaBlocks(dataVersion).filter((name) =>
    words.every((word) => pathOf(name).includes(word)),
  );
  return words.length > 0 ? found.sort((a, b) => a.length - b.length) : found;
}
