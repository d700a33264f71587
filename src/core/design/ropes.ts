// Adding and changing a gate's ropes by hand.
import { minBy } from 'es-toolkit';
import { GatewrightError } from '../base/errors.ts';
import { count } from '../base/text.ts';
import { AIR, type BlockState, type WorldEdit } from '../blocks/block-state.ts';
import { add, equals, length, subtract, toOffset, type BlockPos, type Offset } from '../blocks/position.ts';
import { GAME_VERSIONS, NEWEST_TABLE_VERSION } from '../blocks/registry.ts';
import { stateInVersion } from '../blocks/state-in-version.ts';
import { playedFrame } from '../frames/frame.ts';
import { MAX_REACH } from '../gate/fields.ts';
import type { Gate } from '../gate/gate.ts';
import { placedBlocks, type LeafBlock, type Rope } from '../gate/leaf.ts';
import { withoutRopes, withRigging } from '../gate/rigging.ts';
import { asPlayed } from '../gate/targets.ts';
import type { Instant } from '../gate/timing.ts';
import { drawnProgress } from '../motion/clock.ts';
import { riggedLeaf } from '../motion/solid/solid.ts';

/** A block of the closed gate. */
export interface Tied {
  readonly leaf: number;
  readonly at: Offset;
}

/** The block of the gate that shows in a cell at some instant. */
export function blockShownAt(gate: Gate, instant: Instant, pos: BlockPos): Tied | undefined {
  const leaf = playedFrame(withoutRopes(gate), instant).blocks.find((block) => equals(block.pos, pos))?.leaf;
  if (leaf === undefined) return undefined;
  const { anchor, blocks } = gate.leaves[leaf]!;
  const progress = drawnProgress(asPlayed(gate).timing, instant.way, instant.tick);
  const { cellOf } = riggedLeaf(gate, gate.leaves[leaf]!).riggingAt(progress);
  const distanceOf = ({ at }: LeafBlock): number => {
    const cell = cellOf(at);
    return cell ? length(subtract(add(anchor, cell), pos)) : Infinity;
  };
  return { leaf, at: minBy(blocks, distanceOf)!.at };
}

/** Of bars, which join where its cells meet face to face. Chain blocks join only in a straight line. */
export function withRope(gate: Gate, { leaf: index, at }: Tied, fixed: BlockPos): Gate {
  const leaf = gate.leaves[index]!;
  const from = toOffset(leaf.anchor, fixed);
  if (from.some((part) => Math.abs(part) > MAX_REACH))
    throw new GatewrightError(`A rope must be fixed within ${count(MAX_REACH, 'block')} of its gate.`);
  const state = ropeMaterials(gate)[0]!;
  return withRopes(gate, index, [...(leaf.ropes ?? []), { from, to: at, state, stepping: 'faces' }]);
}

/** Those that the gate's game version has, as it spells them. */
export function ropeMaterials({ source }: Gate): BlockState[] {
  const all: BlockState[] = [
    'minecraft:iron_bars',
    'minecraft:chain[axis=y]',
    'minecraft:oak_fence',
    'minecraft:spruce_fence',
  ];
  const version = Math.max(source.dataVersion ?? NEWEST_TABLE_VERSION, GAME_VERSIONS[0]!.dataVersion);
  return all.flatMap((state) => stateInVersion(state, version) ?? []);
}

/**
 * Removes a rope, or puts another in its place. The blocks of one that was built would stay in the world and in the
 * gate's way, so the edits take them down.
 */
export function replaceRope(
  gate: Gate,
  leaf: number,
  index: number,
  ...next: Rope[]
): { gate: Gate; edits: WorldEdit[] } {
  const { anchor, ropes = [] } = gate.leaves[leaf]!;
  const built = placedBlocks({ anchor, blocks: ropes[index]!.built?.blocks ?? [] });
  const edits = built.map(({ pos, state }) => ({ pos, from: state, to: AIR }));
  const changed = withRopes(gate, leaf, ropes.toSpliced(index, 1, ...next));
  return { gate: { ...changed, worldEdits: [...gate.worldEdits, ...edits] }, edits };
}

function withRopes(gate: Gate, index: number, ropes: readonly Rope[]): Gate {
  const leaf = gate.leaves[index]!;
  return { ...gate, leaves: gate.leaves.with(index, withRigging(leaf, leaf.attachments ?? [], ropes)) };
}
