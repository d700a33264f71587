// One pass over every frame of a gate.
import { GatewrightError } from '../base/errors.ts';
import { count } from '../base/text.ts';
import { blockCount, type Gate, type PlaybackName, type TickRange } from '../gate/gate.ts';
import { perGate } from '../gate/per-gate.ts';
import { sweepTick, type Way } from '../gate/timing.ts';
import { SweptPath, type Sweep } from '../motion/swept-path.ts';
import { playersOf, stagesOf } from './players.ts';

/** These bound a sweep's time and its memory. docs/checks.md states them. */
const MAX_DRAWN_BLOCKS = 50_000_000;
const MAX_BRICKS = 250_000;

class SweepTooLarge extends GatewrightError {}

/** Goes through the opening, and then through the frames that only the closing has, whose ticks follow on. */
export function sweepOf(gate: Gate, playback: PlaybackName = gate.playback): Sweep {
  const stages = stagesOf(gate, playback, 'opening');
  const sweep = sweepThrough(gate, playback, 'opening', stages);
  const seen = new Set(stages.map(({ stage }) => stage));
  const unseen = stagesOf(gate, playback, 'closing').filter(({ stage }) => !seen.has(stage));
  const closing = sweepThrough(gate, playback, 'closing', unseen);
  const after = sweepTick(gate.timing, 'closing', 0);
  for (const kind of ['path', 'clashes'] as const)
    for (const { pos, leaf, state, first, last } of closing[kind])
      if (!sweep[kind].at(pos))
        sweep[kind].visit(pos[0], pos[1], pos[2], leaf, state, after + first, after + last);
  return sweep;
}

function sweepThrough(gate: Gate, playback: PlaybackName, way: Way, ranges: readonly TickRange[]): Sweep {
  const players = playersOf(gate, playback, way);
  const [path, clashes] = [new SweptPath(gate.leaves[0]!.anchor), new SweptPath(gate.leaves[0]!.anchor)];
  const changes: number[] = [];
  let [sizeBefore, drawn] = [0, 0];
  const stages = ranges.map(({ first, last }) => {
    // A knk deck can be drawn with more blocks than the gate has.
    refuseIfTooLarge(gate, Math.max(drawn, ranges.length * blockCount(gate)), path.bricks + clashes.bricks);
    let [size, unchanged] = [0, 0];
    const counts = players.map((player, leaf) => {
      let filled = 0;
      player.draw(first, (x, y, z, state) => {
        filled++;
        const visit = path.visit(x, y, z, leaf, state, first, last);
        if (visit === 'taken') clashes.visit(x, y, z, leaf, state, first, last);
        else size++;
        if (visit === 'unchanged') unchanged++;
      });
      return filled;
    });
    if (first > 0 && (unchanged !== size || size !== sizeBefore)) changes.push(first);
    sizeBefore = size;
    drawn += size;
    return { first, last, counts };
  });
  return {
    path,
    get cells() {
      return [...path];
    },
    clashes,
    changes,
    stages,
  };
}

function refuseIfTooLarge({ name }: Gate, drawn: number, bricks: number): void {
  const lead = `"${name}" is too large to follow through its motion`;
  if (drawn > MAX_DRAWN_BLOCKS)
    throw new SweepTooLarge(
      `${lead}: its frames hold more than ${count(MAX_DRAWN_BLOCKS, 'block')} in all. Give it fewer ticks, a higher tick rate or fewer blocks.`,
    );
  if (bricks > MAX_BRICKS)
    throw new SweepTooLarge(
      `${lead}: its path touches more than ${count(MAX_BRICKS, 'cube')} of 4×4×4 cells. Make it smaller, or move it less far.`,
    );
}

/** For callers that can go on without a sweep. */
export function unlessTooLarge<T>(work: () => T, otherwise: (why: string) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof SweepTooLarge) return otherwise(error.message);
    throw error;
  }
}

const knownChanges = perGate((): Partial<Record<Way, readonly number[]>> => ({}));

/** The ticks whose frame differs from the one before. A gate that is too large to sweep shows none. */
export function changeTicks(
  gate: Gate,
  playback: PlaybackName = gate.playback,
  way: Way = 'opening',
): readonly number[] {
  return (knownChanges(gate, playback)[way] ??= unlessTooLarge(
    () => sweepThrough(gate, playback, way, stagesOf(gate, playback, way)).changes,
    () => [],
  ));
}
