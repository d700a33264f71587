import { omit } from 'es-toolkit';
import { count } from '../../base/text.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { atCells, whenOpen } from '../../findings/describe.ts';
import type { Fix, Report } from '../../findings/finding.ts';
import { isDiagonal } from '../../gate/facing.ts';
import type { Gate } from '../../gate/gate.ts';
import { leafBlocks } from '../../gate/leaf.ts';
import { withoutRopes } from '../../gate/rigging.ts';
import { drawFrame, type FrameBlock } from '../leaf-player.ts';
import type { PlayedGate } from '../playback.ts';
import { SOLID_PLAYBACK, solidOpenPose } from '../solid/solid.ts';
import { MAX_EXACT_PAIRS } from './pairing.ts';
import { turnsBlockwise } from './plank.ts';
import { playedDoors } from './played-doors.ts';
import type { PlayedDoor } from './player.ts';

export function* checkOpenPose({ gate, frameAt }: PlayedGate): Iterable<Report> {
  const drawn = drawFrame(
    SOLID_PLAYBACK.players(withoutRopes(gate), 'opening'),
    gate.leaves.map(() => gate.timing.durationTicks),
  ).blocks;
  const played = frameAt(gate.timing.durationTicks).blocks;
  const [extra, missing] = [without(played, drawn), without(drawn, played)];
  if (extra.length + missing.length > 0) {
    const isLongDeck = gate.type === 'DRAWBRIDGE' && isDiagonal(gate.facing) && missing.length === 0;
    yield {
      severity: 'warning',
      message: isLongDeck
        ? `The server counts a diagonal deck in blocks, so it reaches ${count(extra.length, 'cell')} further than a rigid swing. Check where it lands.`
        : `The server's open gate differs from the design: it fills ${count(extra.length, 'other cell')} and leaves ${missing.length} empty.`,
      ...atCells([...extra, ...missing]),
      ticks: whenOpen(gate),
      fixes: openPoseFix(gate),
    };
  }

  if (gate.leaves.some(({ motion, openBlocks }) => openBlocks && motion.kind === 'slide')) {
    yield {
      severity: 'warning',
      message:
        'The slide has a stored open pose, so the server may move blocks across to other columns on the way.',
      key: 'slide',
      ticks: whenOpen(gate),
      fixes: dropPoseFix(gate),
    };
  }

  const isPaired = ({ door }: PlayedDoor): boolean => door.opened.length > 0 && turnsBlockwise(door);
  if (
    playedDoors(gate)
      .filter(isPaired)
      .some(({ door }) => Math.max(door.closed.length, door.opened.length) > MAX_EXACT_PAIRS)
  ) {
    const message = `With an open pose and more than ${count(MAX_EXACT_PAIRS, 'block')} in a leaf, the path that is shown and checked is only a guess at the server's.`;
    yield { severity: 'warning', message, key: 'unpaired', fixes: dropPoseFix(gate) };
  }
}

function without(blocks: readonly FrameBlock[], others: readonly FrameBlock[]): FrameBlock[] {
  const cells = CellMap.of(others, ({ pos }) => pos);
  return blocks.filter(({ pos }) => !cells.at(pos));
}

/** Makes the server end a swing where the design does. */
export function openPoseFix(gate: Gate): Fix[] {
  if (gate.leaves.some(({ motion, openBlocks }) => motion.kind === 'slide' || openBlocks)) return [];
  const leaves = gate.leaves.map((leaf) => ({
    ...leaf,
    openBlocks: leafBlocks(leaf.anchor, solidOpenPose(leaf, gate.facing)),
  }));
  const bends = playedDoors(gate).some(({ door }) => turnsBlockwise(door));
  const label = `Send the designed open pose${bends ? ', which bends its path' : ''}`;
  return [{ kind: 'gate', label, gate: { ...gate, leaves } }];
}

export function dropPoseFix(gate: Gate): Fix[] {
  if (!gate.leaves.some(({ openBlocks }) => openBlocks)) return [];
  const leaves = gate.leaves.map((leaf) => omit(leaf, ['openBlocks']));
  return [{ kind: 'gate', label: 'Drop the open pose', gate: { ...gate, leaves } }];
}
