import type { PlacedBlock } from '../blocks/block-state.ts';
import { blockPos, compareCells, equals } from '../blocks/position.ts';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import { frameTick } from '../motion/clock.ts';
import { perGate, playersOf, stageOf } from './players.ts';

export type FrameBlock = PlacedBlock & { readonly leaf: number };

export interface Frame {
  /** In the source's coordinates and the game's order, one for each cell. Where leaves overlap, the first wins. */
  readonly blocks: readonly FrameBlock[];
}

/** Only the latest is kept: drawing is cheap, and a hundred open gates must stay small. */
const latestOf = perGate((): { stage?: string; frame?: Frame } => ({}));

/** What stands in the world `tick` ticks from closed. */
export function frameAt(gate: Gate, tick: number, playback: PlaybackName = gate.playback): Frame {
  const players = playersOf(gate, playback);
  const shownTick = frameTick(gate.timing, tick);
  const stage = stageOf(players, shownTick);
  const latest = latestOf(gate, playback);
  if (latest.frame && latest.stage === stage) return latest.frame;

  const blocks: FrameBlock[] = [];
  players.forEach((player, leaf) =>
    player.draw(shownTick, (x, y, z, state) => blocks.push({ pos: blockPos(x, y, z), state, leaf })),
  );
  blocks.sort((a, b) => compareCells(a.pos, b.pos));
  latest.stage = stage;
  latest.frame = {
    blocks: blocks.filter(({ pos }, index) => index === 0 || !equals(pos, blocks[index - 1]!.pos)),
  };
  return latest.frame;
}
