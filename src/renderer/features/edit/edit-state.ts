// What is in hand in Edit mode. None of it is part of the work.
import { create } from 'zustand';
import type { BlockState } from '../../../core/blocks/block-state.ts';
import type { BlockPos } from '../../../core/blocks/position.ts';
import { withoutEntities, type Clip } from '../../../core/edit/clipboard.ts';
import type { MagicOptions, Selection } from '../../../core/edit/selection.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { watched } from '../../state/app-state.ts';
import { useWorld } from '../../state/world.ts';

export type ToolId = 'select' | 'magic' | 'place' | 'remove' | 'pick';

/** What follows the pointer until a click sets it down. */
type Carried = { readonly clip: Clip } | { readonly gate: Gate; readonly quarters: number };

interface EditState {
  readonly tool: ToolId;
  /** Edits the gate's own blocks although a world is open. */
  readonly prefersGate: boolean;
  readonly brush: BlockState;
  readonly selection: Selection | null;
  /** The first corner of a box that waits for its second. */
  readonly corner: BlockPos | null;
  readonly match: NonNullable<MagicOptions['match']>;
  readonly diagonal: boolean;
  readonly skipAir: boolean;
  readonly clipboard: Clip | null;
  readonly carried: Carried | null;
}

export const useEdit = watched(
  create<EditState>(() => ({
    tool: 'select',
    prefersGate: false,
    brush: 'minecraft:stone_bricks',
    selection: null,
    corner: null,
    match: 'block',
    diagonal: false,
    skipAir: true,
    clipboard: null,
    carried: null,
  })),
);

export function select(selection: Selection | null): void {
  useEdit.setState({ selection, corner: null, carried: null });
}

export function chooseTool(tool: ToolId): void {
  useEdit.setState({ tool, corner: null, carried: null });
}

export function preferGate(prefersGate: boolean): void {
  useEdit.setState({ prefersGate });
  select(null);
}

useWorld.subscribe(({ world, saves }, before) => {
  if (world === before.world && saves === before.saves) return;
  useEdit.setState(({ clipboard }) => ({
    clipboard: clipboard && withoutEntities(clipboard),
    carried: null,
  }));
  if (world?.info.path !== before.world?.info.path || world?.dimension !== before.world?.dimension)
    preferGate(false);
});
