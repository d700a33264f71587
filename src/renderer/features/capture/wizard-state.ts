// Where the user is in the wizard. None of it is part of the undo history.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { BlockPos } from '../../../core/blocks/position.ts';
import { runScan, type Scanned } from '../../../core/capture/scan/run-scan.ts';
import type { Scan } from '../../../core/gate/scan.ts';
import { useWork } from '../../state/work.ts';
import { useEditedWorld } from '../../state/world.ts';

export const STEPS = ['Blocks', 'Type', 'Basics', 'Motion', 'Advanced', 'Review'] as const;
export type WizardStep = (typeof STEPS)[number];

export interface WizardState {
  readonly step: WizardStep;
  /** How the next selection is begun. */
  readonly method: Scan['mode'];
  /** The points of a grid that have been clicked so far. */
  readonly points: readonly BlockPos[];
  readonly warnings: readonly string[];
  /** The names of other gates, which a suggested name avoids. */
  readonly takenNames: ReadonlySet<string>;
}

const FRESH_WIZARD = { step: 'Blocks', points: [], warnings: [] } as const;

export const useWizard = create<WizardState>(() => ({
  ...FRESH_WIZARD,
  method: 'flood',
  takenNames: new Set(),
}));

export function resetWizard(): void {
  useWizard.setState(FRESH_WIZARD);
}

export function useScanned(): Scanned | null {
  const capture = useWork(({ wizard }) => wizard?.capture);
  const source = useEditedWorld();
  return useMemo(() => (source && capture ? runScan(source, capture) : null), [source, capture]);
}
