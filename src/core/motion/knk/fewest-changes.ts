// The fewest blocks to change so that a gate no longer jams on itself. Blocks may still share cells on most
// updates: one clear update in every five is enough.
import { maxBy, minBy, partition, sumBy, uniq } from 'es-toolkit';
import { nameOf, type BlockState } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, blockPos, length, subtract, toOffset, toWorld, type BlockPos } from '../../blocks/position.ts';
import { originOf, type Gate } from '../../gate/gate.ts';
import { leafBlocks, type Leaf, type LeafBlock } from '../../gate/leaf.ts';
import { withRigging } from '../../gate/rigging.ts';
import { WAYS } from '../../gate/timing.ts';
import type { Block } from '../leaf-player.ts';
import { mirrorOf, mirrorPoint } from '../mirror.ts';
import { solidOpenPose } from '../solid/solid.ts';
import { isOneMaterial } from './blockwise.ts';
import { knkJams, playedDoors } from './played-doors.ts';
import { JAM_UPDATES } from './player.ts';

/** Changing blocks changes what the plugin pairs and leaves behind, so the result is played again. */
const MOST_ROUNDS = 4;

interface Piece {
  readonly leaf: number;
  readonly pos: BlockPos;
  readonly state: BlockState;
  readonly kind: 'closed' | 'opened' | 'attachment';
  /** The pieces that must have one material with it, itself included. */
  bound: Piece[];
  /** Null once it is removed. */
  becomes: BlockState | null;
}

/** For each update, the groups of pieces that share a cell. */
type Run = Piece[][][];

export function withFewestChanges(gate: Gate): Gate | undefined {
  let changed = gate;
  for (let round = 0; round < MOST_ROUNDS && knkJams(changed).length > 0; round++) changed = cleared(changed);
  return knkJams(changed).length > 0 ? undefined : changed;
}

function cleared(gate: Gate): Gate {
  const pieces = piecesOf(gate);
  const runs = playedDoors(gate).flatMap(({ blockwise }) =>
    WAYS.map((way): Run =>
      Array.from(blockwise?.updates(way) ?? [], ({ meetings }) =>
        meetings.map(({ blocks }) => blocks.map((block) => pieces.get(block)!)),
      ),
    ),
  );
  bindMirrorImages(gate, [...pieces.values()]);
  const firstJam = (): Run | undefined => runs.map(blockedRun).find(Boolean);
  for (let jam = firstJam(); jam; jam = firstJam()) {
    // Of equally cheap updates, the latest clears the most that follow.
    const cheapest = minBy(jam.toReversed(), (groups) => sumBy(groups.filter(clashes), costOf))!;
    for (const group of cheapest.filter(clashes)) settle(group);
  }
  const changes = [...pieces.values()].filter(({ state, becomes }) => becomes !== state);
  return {
    ...gate,
    leaves: gate.leaves.map((leaf, index) =>
      changedLeaf(
        gate,
        leaf,
        changes.filter((piece) => piece.leaf === index),
      ),
    ),
  };
}

function piecesOf(gate: Gate): Map<Block, Piece> {
  const pieces = new Map<Block, Piece>();
  playedDoors(gate).forEach(({ door }, leaf) => {
    const { anchor, attachments = [] } = gate.leaves[leaf]!;
    const attached = CellMap.of(attachments, ({ at }) => toWorld(anchor, at));
    const note = (block: Block, isOpened: boolean): void => {
      const pos = blockPos(...subtract(add(door.anchor, block.at), originOf(gate)));
      const kind = isOpened ? 'opened' : attached.at(pos) ? 'attachment' : 'closed';
      const piece: Piece = { leaf, pos, kind, state: block.state, becomes: block.state, bound: [] };
      piece.bound.push(piece);
      pieces.set(block, piece);
    };
    for (const block of door.closed) note(block, false);
    for (const block of door.opened) note(block, true);
  });
  return pieces;
}

/** The server's leaves merge in different places, but doors that looked alike should go on doing so. */
function bindMirrorImages(gate: Gate, pieces: readonly Piece[]): void {
  if (gate.leaves.length < 2 || !gate.mirrored) return;
  const closed = pieces.filter(({ kind }) => kind === 'closed');
  const [mirror, byCell] = [mirrorOf(closed, gate.facing), CellMap.of(closed, ({ pos }) => pos)];
  for (const piece of closed) {
    const image = byCell.at(mirrorPoint(mirror, piece.pos));
    if (image && isOneMaterial(piece, image)) settle([piece, image]);
  }
}

function clashes(group: readonly Piece[]): boolean {
  return uniq(group.flatMap(({ becomes }) => (becomes ? [nameOf(becomes)] : []))).length > 1;
}

/** The first updates that are blocked often enough in a row to jam. */
function blockedRun(run: Run): Run | undefined {
  let blocked = 0;
  const last = run.findIndex((groups) => (blocked = groups.some(clashes) ? blocked + 1 : 0) === JAM_UPDATES);
  return last < 0 ? undefined : run.slice(last + 1 - JAM_UPDATES, last + 1);
}

/** All that a group would bind, and those of them that have the commonest material. */
function vote(group: readonly Piece[]): { bound: Piece[]; kept: Piece[] } {
  const bound = uniq(group.filter(({ kind }) => kind !== 'attachment').flatMap((piece) => piece.bound));
  const byMaterial = Map.groupBy(bound, ({ state }) => nameOf(state));
  return { bound, kept: maxBy([...byMaterial.values()], ({ length }) => length) ?? [] };
}

function costOf(group: readonly Piece[]): number {
  const { bound, kept } = vote(group);
  const changedAlready = bound.filter(({ state, becomes }) => becomes !== state);
  return (
    bound.length -
    kept.length -
    changedAlready.length +
    group.filter(({ kind }) => kind === 'attachment').length
  );
}

/** A torch or a sign comes off. Any other block takes the state of the nearest one that is kept. */
function settle(group: readonly Piece[]): void {
  const { bound, kept } = vote(group);
  for (const piece of group) if (piece.kind === 'attachment') piece.becomes = null;
  for (const piece of bound) {
    piece.bound = bound;
    piece.becomes = isOneMaterial(piece, kept[0]!)
      ? piece.state
      : minBy(kept, ({ pos }) => length(subtract(pos, piece.pos)))!.state;
  }
}

function changedLeaf({ facing }: Gate, leaf: Leaf, changes: readonly Piece[]): Leaf {
  const [opened, closed] = partition(changes, ({ kind }) => kind === 'opened');
  const changed = <T extends LeafBlock>(blocks: readonly T[], pieces: readonly Piece[]): T[] => {
    const byCell = CellMap.of(pieces, ({ pos }) => toOffset(leaf.anchor, pos));
    return blocks.flatMap((block) => {
      const becomes = byCell.at(block.at)?.becomes;
      return becomes === undefined ? [block] : becomes ? [{ at: block.at, state: becomes } as T] : [];
    });
  };
  const open = leaf.openBlocks ?? (opened.length > 0 && leafBlocks(leaf.anchor, solidOpenPose(leaf, facing)));
  return withRigging(
    { ...leaf, blocks: changed(leaf.blocks, closed), ...(open && { openBlocks: changed(open, opened) }) },
    changed(leaf.attachments ?? [], closed),
    leaf.ropes ?? [],
  );
}
