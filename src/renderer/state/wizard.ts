// Where the user is in the wizard. None of it is part of the undo history.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { BlockPos } from '../../core/blocks/position.ts';
import { runScan, type Scanned } from '../../core/capture/scan/run-scan.ts';
import type { Scan } from '../../core/gate/scan.ts';
import { watched } from './app-state.ts';
import { useWork } from './work.ts';
import { useEditedWorld, useWorld } from './world.ts';

export const STEPS = ['Basics', 'Type', 'Blocks', 'Motion', 'Advanced', 'Review'] as const;
export type WizardStep = (typeof STEPS)[number];

interface WizardState {
  readonly step: WizardStep;
  /** How the next selection is begun. */
  readonly method: Scan['mode'];
  /** The points of a grid that have been clicked so far. */
  readonly points: readonly BlockPos[];
  readonly warnings: readonly string[];
}

export const FRESH_WIZARD = { step: 'Blocks', points: [], warnings: [] } as const;

export const useWizard = watched(create<WizardState>(() => ({ ...FRESH_WIZARD, method: 'flood' })));

// A grid's corners belong to the world that they were clicked in.
useWorld.subscribe(({ world }, before) => world !== before.world && useWizard.setState(FRESH_WIZARD));

export function useScanned(): Scanned | null {
  const capture = useWork(({ wizard }) => wizard?.capture);
  const source = useEditedWorld();
  return useMemo(() => (source && capture ? runScan(source, capture) : null), [source, capture]);
}
