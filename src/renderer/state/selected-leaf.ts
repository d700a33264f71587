import { create } from 'zustand';
import type { Gate } from '../../core/gate/gate.ts';

/** Which leaf of double doors the panel's fields edit. */
export const useSelectedLeaf = create<number>(() => 0);

export function currentLeaf({ leaves }: Gate, selected: number): number {
  return Math.min(selected, leaves.length - 1);
}
