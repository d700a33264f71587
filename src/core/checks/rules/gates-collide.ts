import { count } from '../../base/text.ts';
import { boxAround, moveBox, overlaps, type Box } from '../../blocks/box.ts';
import { add, subtract } from '../../blocks/position.ts';
import type { Report } from '../../findings/finding.ts';
import { mayCollide } from '../../findings/neighbours.ts';
import { Tally } from '../../findings/tally.ts';
import { perGate } from '../../frames/players.ts';
import { sweepOf, unlessTooLarge } from '../../frames/sweep.ts';
import { originOf, type Gate, type PlaybackName } from '../../gate/gate.ts';
import type { SweptCell } from '../../motion/swept-path.ts';
import type { CheckContext } from './context.ts';

/** Kept, so that checking a hundred gates against each other sweeps each of them once. */
const pathBounds = perGate((gate: Gate, playback: PlaybackName): Box =>
  moveBox(boxAround(sweepOf(gate, playback).path.positions()), originOf(gate)),
);

export function gatesCollide(context: CheckContext): Report[] {
  return context.neighbours
    .filter((other) => mayCollide(context.gate, other))
    .flatMap((other) =>
      unlessTooLarge(
        () => collision(context, other),
        (why) => [
          {
            severity: 'warning',
            message: `The gate has not been checked against a neighbour. ${why}`,
            key: other.id,
          },
        ],
      ),
    );
}

function collision({ gate, playback: { name: playback }, sweep }: CheckContext, other: Gate): Report[] {
  // Gates that share a world share its server, and so its playback.
  if (!overlaps(pathBounds(gate, playback), pathBounds(other, playback))) return [];
  const shift = subtract(originOf(gate), originOf(other));
  const theirs = sweepOf(other, playback).path;
  const shared = new Tally();
  let isCertain = false;
  for (const cell of sweep.path) {
    const same = theirs.at(add(cell.pos, shift));
    if (!same) continue;
    shared.add(cell);
    isCertain ||= restsIn(gate, cell) || restsIn(other, same);
  }
  if (shared.size === 0) return [];
  const where = shared.where();
  const outcome = isCertain
    ? 'one of them can stand in the way of the other'
    : 'they collide if they move together';
  return [
    {
      severity: isCertain ? 'error' : 'warning',
      message: `The gate shares ${count(shared.size, 'cell')} with "${other.name}", so ${outcome}.`,
      ...where,
      key: `${other.id}:${where.key}`,
    },
  ];
}

function restsIn({ timing }: Gate, { first, last }: SweptCell): boolean {
  return first === 0 || last === timing.durationTicks;
}
