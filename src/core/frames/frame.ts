// A gate's frames in any playback, cached for as long as the gate lives. Start with `frameAt` below. playbacks.ts
// lists the playbacks, and sweep.ts goes through every frame once, for the checks and the timeline.
import type { Gate, PlaybackName } from '../gate/gate.ts';
import { frameTick } from '../motion/clock.ts';
import { drawFrame, type Frame } from '../motion/leaf-player.ts';
import { perGate, playersOf, stageOf } from './players.ts';

/** Only the latest is kept: drawing is cheap, and a hundred open gates must stay small. */
const latestOf = perGate((): { stage?: string; frame?: Frame } => ({}));

/** What stands in the world `tick` ticks from closed. */
export function frameAt(gate: Gate, tick: number, playback: PlaybackName = gate.playback): Frame {
  const players = playersOf(gate, playback);
  const shownTick = frameTick(gate.timing, tick);
  const stage = stageOf(players, shownTick);
  const latest = latestOf(gate, playback);
  if (latest.frame && latest.stage === stage) return latest.frame;

  latest.frame = drawFrame(players, shownTick);
  latest.stage = stage;
  return latest.frame;
}
