import type { PlacedBlock } from '../blocks/block-state.ts';
import { blockPos, compareCells, equals } from '../blocks/position.ts';
import type { Gate, Playback } from '../gate/gate.ts';
import { frameTick } from './clock.ts';
import { perGate, playersOf, stageOf } from './players.ts';

export type FrameBlock = PlacedBlock & { readonly leaf: number };

export interface Frame {
  /** In the source's coordinates and the game's order, one for each cell. Where leaves overlap, the first wins. */
  readonly blocks: readonly FrameBlock[];
}

/** Enough for a frame and its onion skin. Drawing is cheap, and a hundred open gates must stay small. */
const FRAMES_KEPT = 3;
const recentFrames = perGate(() => new Map<string, Frame>());

/** What stands in the world `tick` ticks from closed. */
export function frameAt(gate: Gate, tick: number, playback: Playback = gate.playback): Frame {
  const players = playersOf(gate, playback);
  const shownTick = frameTick(gate.timing, tick);
  const stage = stageOf(players, shownTick);
  const recent = recentFrames(gate, playback);
  let frame = recent.get(stage);
  if (!frame) {
    const blocks: FrameBlock[] = [];
    players.forEach((player, leaf) =>
      player.draw(shownTick, (x, y, z, state) => blocks.push({ pos: blockPos(x, y, z), state, leaf })),
    );
    blocks.sort((a, b) => compareCells(a.pos, b.pos));
    frame = {
      blocks: blocks.filter(({ pos }, index) => index === 0 || !equals(pos, blocks[index - 1]!.pos)),
    };
  }
  recent.delete(stage);
  recent.set(stage, frame);
  if (recent.size > FRAMES_KEPT) recent.delete(recent.keys().next().value!);
  return frame;
}
