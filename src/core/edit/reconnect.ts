// After an edit, fences, bars, walls and stairs take the shapes that the game would give them.
import { cellAt, isKnown, type BlockSource } from '../blocks/block-source.ts';
import { propertiesOf, withProperties, type BlockState } from '../blocks/block-state.ts';
import { CellSet } from '../blocks/cell-set.ts';
import { connectedState, takesShapeFromNeighbours } from '../blocks/connections.ts';
import { blockPos, type BlockPos } from '../blocks/position.ts';
import type { EditedBlock, Overlay } from './overlay.ts';

/** Whether a block that was just placed stays as it was given. */
export type KeepsShape = (pos: BlockPos) => boolean;

interface Edit {
  readonly source: BlockSource;
  readonly before: BlockSource;
  /** With `placed` in them. */
  readonly edits: Overlay;
  readonly placed: Overlay;
  readonly keepsShape: KeepsShape;
}

/** The cells whose shape can depend on a block: its own, those beside it, and a wall below. */
const DEPENDENTS = [
  [0, 0, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, -1, 0],
] as const;

export function reconnect(edit: Edit): Overlay {
  let { edits } = edit;
  // A change can pass on, as a post does down a wall. It only goes down or one cell aside, so this ends.
  for (let changed: Iterable<EditedBlock> = edit.placed.blocks(); ;) {
    const after = edits.over(edit.source);
    const reshaped: EditedBlock[] = [];
    for (const [pos, state] of shapedAround(changed, after)) {
      const shaped = shapeOf(pos, after, edit);
      if (shaped !== state) reshaped.push({ pos, state: shaped, entity: edits.entityAt(edit.source, pos) });
    }
    if (reshaped.length === 0) return edits;
    edits = edits.with((changed = reshaped));
  }
}

function* shapedAround(blocks: Iterable<EditedBlock>, view: BlockSource): Generator<[BlockPos, BlockState]> {
  const seen = new CellSet();
  for (const { pos } of blocks) {
    for (const step of DEPENDENTS) {
      const x = pos[0] + step[0];
      const y = pos[1] + step[1];
      const z = pos[2] + step[2];
      if (!seen.add(x, y, z)) continue;
      const cell = view.blockAt(x, y, z);
      if (isKnown(cell) && takesShapeFromNeighbours(cell)) yield [blockPos(x, y, z), cell];
    }
  }
}

function shapeOf(pos: BlockPos, after: BlockSource, { before, placed, keepsShape }: Edit): BlockState {
  const given = placed.stateAt(pos[0], pos[1], pos[2]);
  if (given) return keepsShape(pos) ? given : connectedState(after, pos, given);

  // Builders bend shapes on purpose, so a neighbour changes only in what this edit makes different.
  const state = cellAt(before, pos) as BlockState;
  const was = propertiesOf(connectedState(before, pos, state));
  const now = Object.entries(propertiesOf(connectedState(after, pos, state)));
  return withProperties(state, Object.fromEntries(now.filter(([key, value]) => was[key] !== value)));
}
