import type { PlacedBlock } from '../blocks/block-state.ts';
import { blockPos, compareCells, equals } from '../blocks/position.ts';
import { GatewrightError } from '../errors.ts';
import type { Gate, Playback } from '../gate/gate.ts';
import { frameTick } from './clock.ts';
import { solidPlayer } from './solid.ts';

export type FrameBlock = PlacedBlock & { readonly leaf: number };

export interface Frame {
  /** In the source's coordinates and the game's order, one for each cell. Where leaves overlap, the first wins. */
  readonly blocks: readonly FrameBlock[];
}

/** What stands in the world `tick` ticks from closed. */
export function frameAt(gate: Gate, tick: number, playback: Playback = gate.playback): Frame {
  if (playback !== 'solid') throw new GatewrightError(`The ${playback} playback is not available.`);
  const blocks: FrameBlock[] = [];
  gate.leaves.forEach((each, leaf) => {
    solidPlayer(each, gate.facing, gate.timing.durationTicks).draw(
      frameTick(gate.timing, tick),
      (x, y, z, state) => blocks.push({ pos: blockPos(x, y, z), state, leaf }),
    );
  });
  blocks.sort((a, b) => compareCells(a.pos, b.pos));
  return { blocks: blocks.filter(({ pos }, index) => index === 0 || !equals(pos, blocks[index - 1]!.pos)) };
}
