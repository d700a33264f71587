// For each change of frame, one function looks for foreign blocks, and another moves if there are none.
import { GatewrightError } from '../base/errors.ts';
import { count } from '../base/text.ts';
import { isAir } from '../blocks/block-state.ts';
import { reelOf } from '../frames/reel.ts';
import { filledFrame, type FilledBlock } from '../frames/rigging.ts';
import type { Gate } from '../gate/gate.ts';
import { clickOf } from './click-boxes.ts';
import { is, set, when } from './commands.ts';
import { inWorld, type PackGate } from './pack-gate.ts';
import { STALE } from './scores.ts';
import { stepBetween } from './steps.ts';

/** The game abandons a function after 65,536 commands, and counts an `execute … run` as two. */
const MAX_COMMANDS_A_TICK = 30_000;
const MAX_COMMANDS = 2_000_000;
/** Steps are asked for in order, and all the frames of a large gate would not fit in memory. */
const KEPT_FRAMES = 8;

/** Gives the command that goes from one of the reel's frames to another, unless they are alike. */
export type StepWriter = (from: number, to: number) => string | undefined;

export function stepWriter(packed: PackGate): StepWriter {
  const { gate, folder, scores, version } = packed;
  const [frames, written] = [new Map<number, FilledBlock[]>(), new Map<string, string | undefined>()];
  let total = 0;

  function blocksOf(frame: number): FilledBlock[] {
    if (!frames.has(frame)) {
      if (frames.size === KEPT_FRAMES) frames.clear();
      frames.set(frame, spelledFrame(packed, frame));
    }
    return frames.get(frame)!;
  }

  function write(name: string, from: number, to: number): string | undefined {
    const { obstacles, changes } = stepBetween(blocksOf(from), blocksOf(to), version.hasStrictPlacing);
    const commands = obstacles.length + changes.length;
    total += commands;
    if (commands > MAX_COMMANDS_A_TICK) throw tooLarge(gate, MAX_COMMANDS_A_TICK, ' in one tick');
    if (total > MAX_COMMANDS) throw tooLarge(gate, MAX_COMMANDS, '');
    if (commands === 0) return undefined;
    const move = folder.define(
      `${name}_move`,
      clickOf(gate) ? [...changes, set(scores.boxes, STALE)] : changes,
    );
    return folder.define(name, [
      ...obstacles.map((obstacle) => when(obstacle, set(scores.jammed, 1))),
      when(is(scores.jammed, 0), move),
    ]);
  }

  return (from, to) => {
    const name = `steps/${from}_${to}`;
    if (from !== to && !written.has(name)) written.set(name, write(name, from, to));
    return written.get(name);
  };
}

function spelledFrame({ gate, spell, keeps }: PackGate, frame: number): FilledBlock[] {
  const { way, tick } = reelOf(gate).frames[frame]!;
  return filledFrame(gate, tick, gate.playback, way)
    .filter(({ state }) => !isAir(state))
    .map(({ pos, state, contents }) => ({
      pos: inWorld(gate, pos),
      state: spell(state),
      ...(contents && keeps(contents) && { contents }),
    }));
}

function tooLarge({ name }: Gate, limit: number, when: string): GatewrightError {
  return new GatewrightError(
    `"${name}" is too large for a data pack: it needs more than ${count(limit, 'command')}${when}.`,
  );
}
