// A gate's different frames, numbered: those of its opening in order, then those that only its closing has.
import type { Gate, PlaybackName } from '../gate/gate.ts';
import { perGate } from '../gate/per-gate.ts';
import { WAYS, type Instant } from '../gate/timing.ts';
import type { Frame, PutBlock } from '../motion/leaf-player.ts';
import { frameAt } from './frame.ts';
import { playersOf, stagesOf } from './players.ts';

export interface Reel {
  /** Where each frame first shows. */
  readonly frames: readonly Instant[];
  numberAt(instant: Instant): number;
}

export const reelOf = perGate((gate, playback): Reel => {
  const frames: Instant[] = [];
  const byStage = new Map<string, number>();
  const [opening, closing] = WAYS.map((way) =>
    stagesOf(gate, playback, way).flatMap(({ stage, first, last }) => {
      if (!byStage.has(stage)) byStage.set(stage, frames.push({ way, tick: first }) - 1);
      return Array<number>(last - first + 1).fill(byStage.get(stage)!);
    }),
  ) as [number[], number[]];
  return {
    frames,
    numberAt({ way, tick }) {
      const numbers = way === 'opening' ? opening : closing;
      return numbers[Math.min(tick, numbers.length - 1)]!;
    },
  };
});

/** Puts each cell of one of a reel's frames, without the cost of making a `Frame`. */
export function drawInstant(gate: Gate, playback: PlaybackName, { way, tick }: Instant, put: PutBlock): void {
  for (const player of playersOf(gate, playback, way)) player.draw(tick, put);
}

export function numberedFrame(gate: Gate, number: number): Frame {
  const { way, tick } = reelOf(gate).frames[number]!;
  return frameAt(gate, tick, gate.playback, way);
}
