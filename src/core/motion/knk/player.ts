// One door as the plugin plays it, in the world's coordinates.
import type { BlockState } from '../../blocks/block-state.ts';
import type { Way } from '../../gate/timing.ts';
import type { LeafPlayer } from '../leaf-player.ts';
import { BlockwiseDoor, isOneMaterial, type Meeting } from './blockwise.ts';
import type { KnkDoor } from './door.ts';
import { loadDoor, type LoadedDoor } from './loaded-door.ts';
import { knkPlank, turnsBlockwise } from './plank.ts';

/** So many blocked updates in a row stop the clock. */
export const JAM_UPDATES = 5;

export interface PlayedDoor {
  readonly door: LoadedDoor;
  player(way: Way): LeafPlayer;
  /** Missing where its blocks cannot get in each other's way. */
  readonly blockwise?: BlockwiseDoor | undefined;
}

export function playDoor(sent: KnkDoor, spellings?: ReadonlyMap<BlockState, BlockState>): PlayedDoor {
  const door = loadDoor(sent, spellings);
  const swings = door.body.motionType === 'ROTATION';
  if (swings && !turnsBlockwise(door)) return { door, player: knkPlank(door) };
  const blockwise = new BlockwiseDoor(door);
  const isMixed = [...door.closed, ...door.opened].some(
    (block) => !isOneMaterial(block, door.closed[0] ?? block),
  );
  const canClash = isMixed && (swings || door.opened.length > 0);
  return { door, player: (way) => blockwise.player(way), blockwise: canClash ? blockwise : undefined };
}

/** A block that finds another material in its cell counts as blocked, and each retry meets the same. */
export function jamOf({ blockwise }: PlayedDoor, way: Way): { tick: number; clashes: Meeting[] } | undefined {
  let blocked = 0;
  for (const { tick, meetings } of blockwise?.updates(way) ?? []) {
    const clashes = meetings.filter(({ blocks }) =>
      blocks.some((block) => !isOneMaterial(block, blocks[0]!)),
    );
    blocked = clashes.length > 0 ? blocked + 1 : 0;
    if (blocked === JAM_UPDATES) return { tick, clashes };
  }
  return undefined;
}
