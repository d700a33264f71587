// How the closed blocks of two versions of a gate differ.
import type { PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import type { Gate } from '../gate/gate.ts';
import { closedBlocksOf } from '../gate/rigging.ts';

export const BLOCK_CHANGES = ['added', 'removed', 'changed'] as const;

/** A changed block has its new state. */
export type BlockChanges = Record<(typeof BLOCK_CHANGES)[number] | 'kept', PlacedBlock[]>;

export function blockChanges(before: Gate, after: Gate): BlockChanges {
  const [old, fresh] = [closedBlocksOf(before), closedBlocksOf(after)];
  const [was, is] = [CellMap.of(old, ({ pos }) => pos), CellMap.of(fresh, ({ pos }) => pos)];
  return {
    added: fresh.filter(({ pos }) => !was.at(pos)),
    removed: old.filter(({ pos }) => !is.at(pos)),
    changed: fresh.filter(({ pos, state }) => (was.at(pos)?.state ?? state) !== state),
    kept: fresh.filter(({ pos, state }) => was.at(pos)?.state === state),
  };
}
