// Copied blocks, and turning them. lifted.ts puts them back in the world.
import type { BlockState } from '../blocks/block-state.ts';
import { boxAround, sizeOf } from '../blocks/box.ts';
import { add, blockPos, subtract, type Vec3 } from '../blocks/position.ts';
import { hasTurnedForm, turnState } from '../blocks/rotate-state.ts';
import { turnVector, type Turn } from '../blocks/turn.ts';
import { Overlay } from './overlay.ts';
import type { EditSession } from './place.ts';
import { knownStateAt, selectedCells, type Selection } from './selection.ts';

export interface Clip {
  readonly size: Vec3;
  /** From 0,0,0 in the minimum corner. */
  readonly blocks: Overlay;
  /** Set once it has been turned off the upright, when its fences and walls must connect afresh. */
  readonly isTipped: boolean;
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

/** A clip refers to block entities by their place in the source, so they must go when that is saved or closed. */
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

function statesIn(blocks: Overlay): BlockState[] {
  return [...new Set(blocks.patches.flatMap(({ palette }) => palette))];
}

function* mapped<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}
