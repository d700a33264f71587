// Which neighbour holds a block up, judged by its name and properties so that modded blocks count too.
import { isKnown, type Cell } from './block-source.ts';
import { pathOf, propertiesOf, type BlockState } from './block-state.ts';
import { DIRECTION_STEPS, isDirection } from './direction.ts';
import { DOWN, scale, UP, type Vec3 } from './position.ts';

const ON_A_WALL = /(^|_)wall_(torch|sign|banner|head|skull|fan)$|(ladder|^tripwire_hook)$/;
const ON_A_FACE = /(_button|^lever)$/;
const ON_THE_FLOOR =
  /(torch|(^|_)sign|_banner|_skull|(?<!piston)_head|_carpet|_pressure_plate|(^|_)rail|candle|^redstone_wire)$/;

const steps = new Map<Cell, Vec3 | null>();

/** The step from a torch, ladder, sign or the like to the block that holds it. Null for one that needs none. */
export function supportStep(cell: Cell): Vec3 | null {
  let step = steps.get(cell);
  if (step === undefined) steps.set(cell, (step = isKnown(cell) ? stepOf(cell) : null));
  return step;
}

function stepOf(state: BlockState): Vec3 | null {
  const path = pathOf(state);
  const { facing = 'north', face, hanging } = propertiesOf(state);
  const behind = isDirection(facing) ? scale(DIRECTION_STEPS[facing], -1) : null;
  // Its bracket is fixed at either end, and it stays when both are gone.
  if (path.endsWith('_wall_hanging_sign')) return null;
  if (path.endsWith('_hanging_sign')) return UP;
  if (ON_A_WALL.test(path)) return behind;
  if (ON_A_FACE.test(path)) return face === 'floor' ? DOWN : face === 'ceiling' ? UP : behind;
  if (/(?<!sea_|jack_o_)lantern$/.test(path)) return hanging === 'true' ? UP : DOWN;
  return ON_THE_FLOOR.test(path) ? DOWN : null;
}
