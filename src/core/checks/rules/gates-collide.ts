import { count } from '../../base/text.ts';
import { boxAround, moveBox, overlaps, type Box } from '../../blocks/box.ts';
import { add, cellKey, subtract, type BlockPos } from '../../blocks/position.ts';
import { hashOfAll } from '../../findings/describe.ts';
import type { Fix, Report } from '../../findings/finding.ts';
import { areInSequence, mayCollide } from '../../findings/neighbours.ts';
import { Tally } from '../../findings/tally.ts';
import { sequenceTicks } from '../../frames/sequence.ts';
import { sweepOf, unlessTooLarge } from '../../frames/sweep.ts';
import { originOf, type Gate, type PlaybackName } from '../../gate/gate.ts';
import { perGate } from '../../gate/per-gate.ts';
import { MAX_DURATION_TICKS, moveOf, WAYS, withMove } from '../../gate/timing.ts';
import { restsIn } from '../../motion/swept-path.ts';
import type { CheckContext } from './context.ts';
import { firstClash } from './sequence-clash.ts';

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
  if (areInSequence(gate, other, playback) && shared.size === shared.kept.length)
    return clashOf(gate, other, playback, where.cells);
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

function clashOf(gate: Gate, other: Gate, playback: PlaybackName, shared: readonly BlockPos[]): Report[] {
  const clash = firstClash(gate, other, playback, shared);
  if (!clash) return [];
  const { at, isAfterReversal, cells } = clash;
  const when = `${isAfterReversal ? 'If it is turned round on' : 'On'} tick ${at.tick} of the structure's ${at.way}`;
  return [
    {
      severity: 'error',
      message: `${when}, the gate runs into "${other.name}" in ${count(cells.length, 'cell')}.`,
      key: `${other.id}:${hashOfAll(shared.map(cellKey))}`,
      cells,
      inSequence: at,
      fixes: waitFix(gate, other, playback, shared),
    },
  ];
}

/** A fix changes one gate, so it can only make this one wait for the other. */
function waitFix(gate: Gate, other: Gate, playback: PlaybackName, shared: readonly BlockPos[]): Fix[] {
  return WAYS.flatMap((way): Fix[] => {
    const delay = Math.min(MAX_DURATION_TICKS, sequenceTicks([other], way, playback));
    const waiting = { ...gate, timing: withMove(gate.timing, way, { delay }) };
    const clash = firstClash(waiting, other, playback, shared);
    // The other gate may still have to wait on the way back, which is its own fix.
    const helps =
      delay !== moveOf(gate.timing, way).delay && (!clash || (clash.at.way !== way && way === 'opening'));
    return helps
      ? [
          {
            kind: 'gate',
            label: `${way === 'opening' ? 'Open' : 'Close'} after "${other.name}"`,
            gate: waiting,
          },
        ]
      : [];
  });
}
