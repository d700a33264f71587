// Where a gate's attachments, ropes and contents are at a tick.
import { range, uniqBy } from 'es-toolkit';
import type { BlockSource } from '../blocks/block-source.ts';
import { nameOf, type PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import type { Contents } from '../blocks/contents.ts';
import { add, blockPos } from '../blocks/position.ts';
import { isObstacle } from '../blocks/replaceable.ts';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import { carriedBlocks, isRigged } from '../gate/rigging.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { asPlayed } from '../gate/targets.ts';
import { moveOf, WAYS, type Way } from '../gate/timing.ts';
import { drawnProgress } from '../motion/clock.ts';
import { riggedLeaf } from '../motion/solid/solid.ts';
import { frameAt } from './frame.ts';

export type FilledBlock = PlacedBlock & { readonly contents?: Contents };

/** The blocks of a gate's ropes at any progress, in the source's coordinates. */
export function ropeBlocksAt(gate: Gate, progress: number): PlacedBlock[] {
  return gate.leaves.flatMap((leaf) =>
    (leaf.ropes ? riggedLeaf(gate, leaf).riggingAt(progress).ropes.flat() : []).map(({ at, state }) => ({
      pos: add(leaf.anchor, at),
      state,
    })),
  );
}

/** A frame's blocks, with the contents of its signs, banners and heads. */
export function filledFrame(
  gate: Gate,
  tick: number,
  playback?: PlaybackName,
  way: Way = 'opening',
): readonly FilledBlock[] {
  const { blocks } = frameAt(gate, tick, playback, way);
  const progress = drawnProgress(asPlayed(gate, playback).timing, way, tick);
  const filled = gate.leaves.flatMap((leaf) => {
    if (!carriedBlocks(leaf).some(({ contents }) => contents)) return [];
    const { attached, cellOf } = riggedLeaf(gate, leaf).riggingAt(progress);
    return [
      ...leaf.blocks.map((block) => ({ block, cell: block.contents && cellOf(block.at) })),
      ...(leaf.attachments ?? []).map((block, index) => ({ block, cell: attached[index]?.at })),
    ].flatMap(({ block, cell }) =>
      cell && block.contents ? [{ ...block, pos: add(leaf.anchor, cell) }] : [],
    );
  });
  if (filled.length === 0) return blocks;
  const byCell = CellMap.of(filled, ({ pos }) => pos);
  return blocks.map((block) => {
    const found = byCell.at(block.pos);
    return found && nameOf(found.state) === nameOf(block.state)
      ? { ...block, contents: found.contents! }
      : block;
  });
}

/** The blocks around a gate that its rigging hides behind or bends round: all that its frames need of the world. */
export function coverOf(gate: Gate): PlacedBlock[] {
  const stored = surroundingsSource(gate.surroundings);
  const cover = new CellMap<PlacedBlock>();
  const noting: BlockSource = {
    blockAt(x, y, z) {
      const state = stored.blockAt(x, y, z);
      if (isObstacle(state)) cover.set(x, y, z, { pos: blockPos(x, y, z), state });
      return state;
    },
  };
  const drawn = WAYS.flatMap((way) =>
    range(moveOf(gate.timing, way).ticks + 1).map((tick) => drawnProgress(gate.timing, way, tick)),
  );
  for (const leaf of gate.leaves.filter(isRigged)) {
    const mover = riggedLeaf(gate, leaf, noting);
    for (const progress of uniqBy(drawn, (each) => mover.stage(each))) mover.riggingAt(progress);
  }
  return cover.values();
}
