// Copy, paste, move, rotate and mirror.
import { AIR, isAir, type BlockState } from '../blocks/block-state.ts';
import { boxAround, sizeOf, volumeOf, type Box } from '../blocks/box.ts';
import { add, blockPos, subtract, type BlockPos, type Vec3 } from '../blocks/position.ts';
import { hasTurnedForm, turnState } from '../blocks/rotate-state.ts';
import { turnVector, type Turn } from '../blocks/turn.ts';
import { editedCount } from './changes.ts';
import { Overlay, type EditedBlock } from './overlay.ts';
import { applyBlocks, type PlaceOptions, type EditSession } from './place.ts';
import { knownStateAt, selectedCells, type Selection } from './selection.ts';

export interface Clip {
  readonly size: Vec3;
  /** From 0,0,0 in the minimum corner. */
  readonly blocks: Overlay;
  /** Set once it has been turned off the upright, when its fences and walls must connect afresh. */
  readonly isTipped: boolean;
}

export interface PasteOptions extends PlaceOptions {
  /** Leaves what is there wherever the clip has air. */
  readonly skipAir?: boolean | undefined;
}

export interface Moved {
  readonly edits: Overlay;
  /** Where the blocks now are. */
  readonly selection: Selection;
}

const ZERO = blockPos(0, 0, 0);

export function copy({ source, edits }: EditSession, selection: Selection): Clip {
  const view = edits.over(source);
  const shift = subtract(ZERO, selection.box.min);
  const blocks = mapped(selectedCells(selection), (pos) => ({
    pos: add(pos, shift),
    state: knownStateAt(view, pos),
    entity: edits.entityAt(source, pos),
  }));
  return { size: sizeOf(selection.box), blocks: Overlay.EMPTY.with(blocks), isTipped: false };
}

/** A clip only points at its block entities, so it must let go of them when its source is saved or left. */
export function withoutEntities(clip: Clip): Clip {
  const patches = clip.blocks.patches.map((patch) => ({ ...patch, entities: new Map() }));
  return { ...clip, blocks: Overlay.of(patches) };
}

/** Rotates or mirrors, by `quarterTurns` or `mirrorAlong`. */
export function turnClip({ size, blocks, isTipped }: Clip, turn: Turn): Clip {
  const box = boxAround([ZERO, turnVector(turn, subtract(size, [1, 1, 1]))]);
  const shift = blockPos(...subtract(ZERO, box.min));
  const states = new Map(statesIn(blocks).map((state) => [state, turnState(state, turn)]));
  const turned = mapped(blocks.blocks(), ({ pos, state, entity }) => ({
    pos: add(shift, turnVector(turn, pos)),
    state: states.get(state)!,
    entity,
  }));
  return { size: sizeOf(box), blocks: Overlay.EMPTY.with(turned), isTipped: isTipped || turn[1][1] !== 1 };
}

/** The states that a turn would leave as they are, such as slabs turned on their side. */
export function statesWithoutForm({ blocks }: Clip, turn: Turn): BlockState[] {
  return statesIn(blocks).filter((state) => !hasTurnedForm(state, turn));
}

/** `min` is where the clip's minimum corner goes. */
export function paste(session: EditSession, clip: Clip, min: BlockPos, options: PasteOptions = {}): Overlay {
  return lay(session, [], clip, min, options);
}

export function move(
  session: EditSession,
  selection: Selection,
  by: Vec3,
  options: PasteOptions = {},
): Moved {
  return relocate(session, selection, copy(session, selection), add(selection.box.min, by), options);
}

/** Rotates or mirrors a selection about its middle. */
export function turnInPlace(
  session: EditSession,
  selection: Selection,
  turn: Turn,
  options: PasteOptions = {},
): Moved {
  const clip = turnClip(copy(session, selection), turn);
  return relocate(session, selection, clip, turnedMin(selection.box, clip), options);
}

/** Where a turned clip goes to share its middle with a box. */
export function turnedMin(box: Box, { size }: Clip): BlockPos {
  // Rounding toward zero means that the reverse turn puts everything back.
  const [x, y, z] = subtract(sizeOf(box), size).map((spare) => Math.trunc(spare / 2));
  return add(box.min, [x!, y!, z!]);
}

export function boxAt(min: BlockPos, size: Vec3): Box {
  return { min, max: add(min, subtract(size, [1, 1, 1])) };
}

/** The cells that a clip takes at `min`. */
export function selectionAt({ size, blocks }: Clip, min: BlockPos): Selection {
  const box = boxAt(min, size);
  if (editedCount(blocks) === volumeOf(box)) return { box };
  return { box, cells: Array.from(blocks.blocks(), ({ pos }) => add(pos, min)) };
}

function relocate(
  session: EditSession,
  from: Selection,
  clip: Clip,
  min: BlockPos,
  options: PasteOptions,
): Moved {
  return { edits: lay(session, selectedCells(from), clip, min, options), selection: selectionAt(clip, min) };
}

/** A block's shape depends on the cells beside and above it. */
const SHAPERS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, 1, 0],
];

/** Empties some cells, and puts a clip at `min`. */
export function lay(
  session: EditSession,
  vacated: Iterable<BlockPos>,
  clip: Clip,
  min: BlockPos,
  options: PasteOptions,
): Overlay {
  const isLaid = (state: BlockState | undefined): boolean =>
    state !== undefined && !(options.skipAir && isAir(state));
  function* blocks(): Generator<EditedBlock> {
    for (const pos of vacated) yield { pos, state: AIR };
    for (const { pos, state, entity } of clip.blocks.blocks())
      if (isLaid(state)) yield { pos: add(pos, min), state, entity };
  }
  const keepsShape = (pos: BlockPos): boolean =>
    !clip.isTipped && SHAPERS.every((step) => isLaid(clip.blocks.stateAt(...add(subtract(pos, min), step))));
  return applyBlocks(session, blocks(), { ...options, keepsShape });
}

function statesIn(blocks: Overlay): BlockState[] {
  return [...new Set(blocks.patches.flatMap(({ palette }) => palette))];
}

function* mapped<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}
