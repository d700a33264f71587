// The checks, run once for each state of the gate and its world, for everything that shows them.
import { useDeferredValue, useEffect } from 'react';
import { create } from 'zustand';
import { grow, type Box } from '../../core/blocks/box.ts';
import { reachOf } from '../../core/capture/reach.ts';
import { checkGate } from '../../core/checks/check-gate.ts';
import type { Finding } from '../../core/findings/finding.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { attempt } from '../ui/notices.ts';
import { call } from './bridge.ts';
import { useLibraryVersion } from './library.ts';
import { useWork } from './work.ts';
import { standsIn, useWorld } from './world.ts';

/** A neighbour this far from the gate's reach may still swing into it. */
const NEIGHBOUR_MARGIN = 32;

/** What the checks need that has to be fetched. */
const useFetched = create<{ readonly neighbours: readonly Gate[] }>(() => ({ neighbours: [] }));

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
  const context = useFetched();
  const inputs = [gate, world, edits, context];
  if (!last?.inputs.every((input, index) => input === inputs[index])) {
    const source = world ? edits.over(world.store) : undefined;
    last = { inputs, findings: checkGate(gate, { world: source, neighbours: context.neighbours }) };
  }
  return last.findings;
}

/** Loads the terrain that the gate can reach, and its neighbours in the library. One component calls it. */
export function useCheckContext(gate: Gate): void {
  const world = useWorld((state) => state.world);
  const libraryVersion = useLibraryVersion();
  const wanted = JSON.stringify({
    reach: reachOf(gate),
    name: gate.source.world,
    worldId: gate.source.worldId,
  });
  useEffect(() => {
    const { reach, name, worldId } = JSON.parse(wanted) as { reach: Box; name: string; worldId?: string };
    let isCurrent = true;
    void attempt(async () => {
      await world?.loader.pin(reach);
      // A library that cannot be opened says so on its own page, and must not stop the checks.
      const neighbours = await call('gatesNear', {
        world: name,
        worldId,
        ...grow(reach, NEIGHBOUR_MARGIN),
      }).catch(() => []);
      if (isCurrent) useFetched.setState({ neighbours });
    });
    return () => {
      isCurrent = false;
    };
  }, [world, wanted, libraryVersion]);
}
