import type { BlockState } from '../../blocks/block-state.ts';
import { endingIn, type LeafPlayer } from '../leaf-player.ts';
import { knkSlide, knkSwing } from './blockwise.ts';
import type { KnkDoor } from './door.ts';
import { loadDoor } from './loaded-door.ts';
import { knkPlank, whyNotKeyframed } from './plank.ts';

/** Plays a door as the plugin does, in the world's coordinates. */
export function knkPlayer(sent: KnkDoor, spellings?: ReadonlyMap<BlockState, BlockState>): LeafPlayer {
  const door = loadDoor(sent, spellings);
  const swings = door.body.motionType === 'ROTATION';
  if (swings && !whyNotKeyframed(door)) return knkPlank(door);
  const moving = swings ? knkSwing(door) : knkSlide(door);
  return door.opened.length > 0
    ? endingIn(moving, door.body.animationDurationTicks, door.anchor, door.opened)
    : moving;
}
