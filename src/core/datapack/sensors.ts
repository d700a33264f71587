// Whether a player stands on a plate, or near a gate. A selector finds those who are close, and their feet are then
// measured as rehearsal does it, since a selector knows only boxes and balls.
import { boxAroundAll, grow, type Box } from '../blocks/box.ts';
import type { Trigger } from '../gate/triggers.ts';
import { boxesOf } from './cell-boxes.ts';
import { increase, is, operate, set, touching, when } from './commands.ts';
import { inDimension, inWorld, isLoaded, placeOfFrame, type PackGate } from './pack-gate.ts';
import { scratch } from './scores.ts';

/** To a block. At the world's border this still fits in a score. */
const UNITS = 64;
const AXES = [0, 1, 2] as const;
const FEET = AXES.map((axis) => scratch(`feet${axis}`));

/** Commands that set a score to whether a player is there. */
export function sense({ gate, folder }: PackGate, trigger: Trigger, sensed: string): string[] {
  const plate = 'pos' in trigger ? inWorld(gate, trigger.pos) : undefined;
  const range = trigger.kind === 'nearby' ? trigger.range : 0;
  const boxes = boxesOf(plate ? [plate] : placeOfFrame(gate, 0));
  const around = (box: Box): string => touching(grow(box, Math.ceil(range)));
  const measure = folder.share('sensors', [
    ...AXES.map(
      (axis) => `execute store result score ${FEET[axis]} run data get entity @s Pos[${axis}] ${UNITS}`,
    ),
    ...boxes.map((box) =>
      when(
        [is(sensed, 0), `if entity @s[${around(box)}]`],
        folder.share('sensors', within(box, range, sensed)),
      ),
    ),
  ]);
  const isThere = plate ? [isLoaded(plate), `if block ${plate.join(' ')} #minecraft:pressure_plates`] : [];
  const players = `as @a[${around(boxAroundAll(boxes))},gamemode=!spectator]`;
  return [set(sensed, 0), when([inDimension(gate), ...isThere, players], measure)];
}

function within({ min, max }: Box, range: number, sensed: string): string[] {
  const [sum, gap, beyond] = [scratch('sum'), scratch('gap'), scratch('beyond')];
  // With no range it asks for the cell, whose far faces belong to the next.
  const far = range > 0 ? UNITS : UNITS - 1;
  return [
    set(sum, 0),
    ...AXES.flatMap((axis) => [
      set(gap, min[axis] * UNITS),
      operate(gap, '-=', FEET[axis]!),
      operate(beyond, '=', FEET[axis]!),
      increase(beyond, -(max[axis] * UNITS + far)),
      operate(gap, '>', beyond),
      when(is(gap, '..0'), set(gap, 0)),
      operate(gap, '*=', gap),
      operate(sum, '+=', gap),
    ]),
    when(is(sum, `..${Math.floor((range * UNITS) ** 2)}`), set(sensed, 1)),
  ];
}
