// Copying a gate's surroundings from the world that it stands in.
import { maxBy } from 'es-toolkit';
import { cellAt, isKnown, type BlockSource } from '../blocks/block-source.ts';
import { nameOf, type PlacedBlock } from '../blocks/block-state.ts';
import type { Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';
import { copySurroundings } from '../gate/surroundings.ts';
import { solidOpenPose } from '../motion/solid/solid.ts';
import { reachOf } from './reach.ts';
import { runScan } from './scan/run-scan.ts';

/** Copies the gate's surroundings afresh, whether it stands closed or open in the source. */
export function attachWorld(gate: Gate, source: BlockSource): Gate {
  const poses = [
    gate.leaves.flatMap(placedBlocks),
    gate.leaves.flatMap((leaf) => solidOpenPose(leaf, gate.facing)),
  ];
  // Its motion may have been changed since it was captured open.
  const capture = gate.leaves[0]!.capture;
  const scanned = capture?.pose === 'open' ? runScan(source, capture) : undefined;
  if (scanned && !scanned.problem) poses.push(scanned.blocks);
  const standing = poses.map((blocks) => blocks.filter((block) => standsIn(source, block)));
  return withSurroundings(
    gate,
    source,
    maxBy(standing, (blocks) => blocks.length)!,
  );
}

export function withSurroundings(gate: Gate, source: BlockSource, own: readonly PlacedBlock[]): Gate {
  return {
    ...gate,
    surroundings: copySurroundings(
      source,
      reachOf(gate),
      own.map(({ pos }) => pos),
    ),
  };
}

export function standsIn(source: BlockSource, { pos, state }: PlacedBlock): boolean {
  const cell = cellAt(source, pos);
  return isKnown(cell) && nameOf(cell) === nameOf(state);
}
