// What is in hand in Edit mode. None of it is part of the work.
import { create } from 'zustand';
import type { BlockState } from '../../../core/blocks/block-state.ts';
import type { BlockPos } from '../../../core/blocks/position.ts';
import { withoutEntities, type Clip } from '../../../core/edit/clipboard.ts';
import type { MagicOptions, Selection } from '../../../core/edit/selection.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { useBlockSelection } from '../../state/block-selection.ts';

export type ToolId = 'select' | 'magic' | 'place' | 'remove' | 'pick';

/** What follows the pointer until a click sets it down. */
type Carried = { readonly clip: Clip } | { readonly gate: Gate; readonly quarters: number };

export interface EditState {
  readonly tool: ToolId;
  readonly brush: BlockState;
  /** The first corner of a box that waits for its second. */
  readonly corner: BlockPos | null;
  readonly match: NonNullable<MagicOptions['match']>;
  readonly diagonal: boolean;
  readonly skipAir: boolean;
  readonly clipboard: Clip | null;
  readonly carried: Carried | null;
}

export const useEdit = create<EditState>(() => ({
  tool: 'select',
  brush: 'minecraft:stone_bricks',
  corner: null,
  match: 'block',
  diagonal: false,
  skipAir: true,
  clipboard: null,
  carried: null,
}));

export function select(selection: Selection | null): void {
  useBlockSelection.setState({ selection });
  useEdit.setState({ corner: null, carried: null });
}

export function chooseTool(tool: ToolId): void {
  useEdit.setState({ tool, corner: null, carried: null });
}

export function preferGate(prefersGate: boolean): void {
  useBlockSelection.setState({ prefersGate });
  select(null);
}

/** The clipboard only points at block entities, and they are not where they were once the world's files change. */
export function releaseWorld(): void {
  useEdit.setState(({ clipboard }) => ({
    clipboard: clipboard && withoutEntities(clipboard),
    carried: null,
  }));
}
