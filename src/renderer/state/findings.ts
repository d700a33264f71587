// The checks, run once for each state of the gate and its world, for everything that shows them.
import { useDeferredValue, useEffect } from 'react';
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Box } from '../../core/blocks/box.ts';
import { reachOf } from '../../core/capture/reach.ts';
import { checkGate } from '../../core/checks/check-gate.ts';
import type { Finding } from '../../core/findings/finding.ts';
import { neighboursOf } from '../../core/findings/neighbours.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { attempt } from '../ui/notices.ts';
import { chunksOf } from './chunk-loader.ts';
import { useGates } from './selected-gates.ts';
import { useWork } from './work.ts';
import { standsIn, useWorld } from './world.ts';

/** Goes up once the terrain that the gate can reach has loaded. */
const useLoads = create<number>(() => 0);

/** The rule and key of the finding that the user clicked. */
export const useChosenFinding = create<string | null>(() => null);

export function idOf({ rule, key }: Finding): string {
  return `${rule} ${key}`;
}

let last: { readonly inputs: readonly unknown[]; readonly findings: readonly Finding[] } | undefined;

export function useFindings(latest: Gate): readonly Finding[] {
  // During a drag, the gate is drawn first and checked when there is time.
  const gate = useDeferredValue(latest);
  const world = useWorld((state) => (standsIn(gate, state.world) ? state.world : null));
  const edits = useWork((work) => work.edits);
  const neighbours = useDeferredValue(useGates(({ gates }) => neighboursOf(gate, [...gates.values()])));
  const inputs = [gate, world, edits, useLoads(), ...neighbours];
  if (!last || !shallow<readonly unknown[]>(last.inputs, inputs)) {
    const source = world ? edits.over(world.store) : undefined;
    last = { inputs, findings: checkGate(gate, { world: source, neighbours }) };
  }
  return last.findings;
}

/** Loads the terrain that the gate can reach. One component calls it. */
export function useCheckContext(gate: Gate): void {
  const world = useWorld((state) => state.world);
  const wanted = JSON.stringify(reachOf(gate));
  useEffect(() => {
    const reach = JSON.parse(wanted) as Box;
    const wasLoaded = chunksOf(reach).every(({ x, z }) => world?.store.chunkAt(x, z));
    void attempt(async () => {
      await world?.loader.pin(reach);
      if (world && !wasLoaded) useLoads.setState((loads) => loads + 1);
    });
  }, [world, wanted]);
}
